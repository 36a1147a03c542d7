import { median } from '../src/engine/bots/statistics.js';
import { range } from '../src/util/lists.js';
import { must } from '../src/util/result.js';
import type { Build } from './builds.js';
import { processorMsOf } from './figures.js';

const SEATS = ['player-1', 'player-2', 'player-3'];
/** Twelve hordes: those at the middle of each side are close enough to charge. */
const GATHERINGS = ['x39', 'am24', 'x10', 'j24', 'h41', 'ao41', 'ao8', 'h8', 'p46', 'at33', 'ag3', 'c16'];
const WARM_UPS = 5;
const RUNS = 15;

/**
 * The median time of the `end` that plays the automaton's whole turn: moves, overwatch, charges and fights. Three
 * ready-made armies are beset by so many grunts, and only the last seat is still to end its sitting.
 */
function timeTurn({ games, applyOrder, order, seededSource, startGame }: Build, grunts: number): number {
  const game = must(games.find(({ id }) => id === 'apocalypse'));
  const options = game.options.parse({});
  const pieces = GATHERINGS.map((at) => ({ kind: 'grunt', at, count: grunts / GATHERINGS.length }));
  const scenario = game.scenario.schema(options).parse({ spawning: false, round: 3, pieces });
  const started = startGame(game, { options, scenario, seats: SEATS }, { chance: seededSource(1) });
  const state = { ...(started.state as object), awaited: SEATS.slice(-1) };
  const times = range(WARM_UPS + RUNS).map((seed) =>
    processorMsOf(() => {
      const applied = applyOrder(game, state, 'player-3', order('end'), { chance: seededSource(seed) });
      if (!applied.ok) throw new Error(applied.reason);
    }),
  );
  return median(times.slice(WARM_UPS));
}

/** In milliseconds. */
export function measureAutomaton(build: Build): { with60: number; with600: number } {
  const with600 = timeTurn(build, 600);
  return { with60: timeTurn(build, 60), with600 };
}
