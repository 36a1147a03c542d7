import { must } from '../../util/result.js';
import { seatsFor } from '../bots/seating.js';
import { seededDice } from '../chance/dice.js';
import type { Game, Mission, SetUp } from '../game.js';
import { ORIGINAL } from '../options.js';
import type { Scenario } from '../scenarios/scenario.js';
import type { Scene } from '../scene.js';

/** For a scenario that has been accepted. It seats fewer or more than `players` if it must. */
export function setUpOf(game: Game, written: Scenario['written'], players: number, preset = ORIGINAL): SetUp {
  const options = game.options.parse({ ...game.balance.presets[preset]?.options(players), ...written.options });
  const table = { options, scenario: game.scenario.schema(options).parse(written.position) };
  return { ...table, seats: seatsFor(game.seats(table), players) };
}

export function publicViewOf(game: Game, written: Scenario['written']): unknown {
  return game.secrets.view(game.setUp(setUpOf(game, written, game.players.least), seededDice(1)), null);
}

/** What everyone may see of a mission before it starts. */
export function previewOf(game: Game, written: Scenario['written']): Mission & { readonly map: Scene } {
  const view = publicViewOf(game, written);
  const mission = must(game.mission?.(view), 'a mission');
  return { ...mission, map: { ...game.scene(view, null), status: 'The map', cards: [], marks: [] } };
}
