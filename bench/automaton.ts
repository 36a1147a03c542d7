import { median } from '../src/engine/bots/statistics.js';
import { seededSource } from '../src/engine/chance/dice.js';
import { applyOrder, startGame } from '../src/engine/play.js';
import { order } from '../src/engine/verb.js';
import { apocalypse } from '../src/games/apocalypse/game.js';
import type { State } from '../src/games/apocalypse/state.js';
import { range } from '../src/util/lists.js';

const SEATS = ['player-1', 'player-2', 'player-3'];
/** Twelve hordes: those at the middle of each side are close enough to charge. */
const GATHERINGS = ['x39', 'am24', 'x10', 'j24', 'h41', 'ao41', 'ao8', 'h8', 'p46', 'at33', 'ag3', 'c16'];
const WARM_UPS = 5;
const RUNS = 15;

/** Three ready-made armies, beset by so many grunts, with only the last seat still to end its sitting. */
function besieged(grunts: number): State {
  const options = apocalypse.options.parse({});
  const pieces = GATHERINGS.map((at) => ({ kind: 'grunt', at, count: grunts / GATHERINGS.length }));
  const scenario = apocalypse.scenario.schema(options).parse({ spawning: false, round: 3, pieces });
  const { state } = startGame(apocalypse, { options, scenario, seats: SEATS }, { chance: seededSource(1) });
  return { ...state, awaited: SEATS.slice(-1) };
}

/** The median time of the `end` that plays the automaton's whole turn: moves, overwatch, charges and fights. */
function timeTurn(grunts: number): number {
  const state = besieged(grunts);
  const times = range(WARM_UPS + RUNS).map((seed) => {
    const start = performance.now();
    const applied = applyOrder(apocalypse, state, 'player-3', order('end'), { chance: seededSource(seed) });
    if (!applied.ok) throw new Error(applied.reason);
    return performance.now() - start;
  });
  return median(times.slice(WARM_UPS));
}

/** In milliseconds. */
export function measureAutomaton(): { with60: number; with600: number } {
  const with600 = timeTurn(600);
  return { with60: timeTurn(60), with600 };
}
