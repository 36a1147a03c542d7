import { seededDice } from '../../engine/chance/dice.js';
import type { Game, Mission } from '../../engine/game.js';
import { optionHelp } from '../../engine/options.js';
import type { Scene } from '../../engine/scene.js';
import type { Settings, Table } from '../table.js';
import { playerCount, rulesOf } from './start.js';

/** What everyone would see of the smallest table, laid out with dice that are not the game's. */
function previewOf(game: Game, settings: Settings, players: number): unknown {
  const rules = rulesOf(game, settings, players);
  const seats = game.seats(rules).flatMap(({ seat, ifEmpty }) => (ifEmpty === 'left-out' ? [] : seat));
  return game.secrets.view(game.setUp({ ...rules, seats }, seededDice(1)), null);
}

export function missionAt(game: Game, table: Table, settings = table.settings): Mission | undefined {
  return game.mission?.(previewOf(game, settings, playerCount(table)));
}

/** The mission's board, without the sides' cards, since nobody knows yet who will play. */
export function missionMap(game: Game, table: Table): Scene | undefined {
  if (!game.mission) return undefined;
  const view = previewOf(game, table.settings, playerCount(table));
  const mission = game.mission(view);
  return mission && { ...game.scene(view, null), title: mission.title, status: 'The map', cards: [], marks: [] };
}

/** The values of the option `mission`. A scenario file brings its own. */
export function missionIds(game: Game, { scenario }: Settings): readonly string[] {
  if (!game.mission || scenario !== undefined) return [];
  return optionHelp(game).find(({ name }) => name === 'mission')?.values ?? [];
}

export function withMission(settings: Settings, mission: string): Settings {
  return { ...settings, options: { ...settings.options, mission } };
}

/** Those that the host can change to. */
export function otherMissions(game: Game, table: Table): (Mission & { readonly id: string })[] {
  const current = missionAt(game, table);
  return missionIds(game, table.settings).flatMap((id) => {
    const mission = missionAt(game, table, withMission(table.settings, id));
    return mission && mission.title !== current?.title ? { ...mission, id } : [];
  });
}
