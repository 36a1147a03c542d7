import type { Cell } from '../../../engine/board/cells.js';
import { sortedBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { BITE_COST } from '../rules/bites.js';
import { SHOVE_COST } from '../rules/shoves.js';
import { POINTS } from '../state.js';
import { everyCell, gapBetween, reachFrom, STEPS } from './cells.js';
import { copyOf, type Pawn, type Plan, pawnAt, perform, rangeOf, type Sketch, walkTo } from './sketch.js';

/** A zombie can bite a survivor this many steps away. */
const BITING_RANGE = POINTS - BITE_COST + 1;
const SAFE = everyCell(0);

/** A search for flights: the ways in which a survivor can spend a turn's points on moves and shoves. */
interface Flights {
  /** Whether to keep every flight, and try shoving survivors too. If not, only one that beats the last is kept. */
  readonly thorough: boolean;
  readonly kept: { plan: Plan; hope: number }[];
  /** The hope that a flight must beat to be kept. */
  bar: number;
}

/** By cell within its range: how often zombies could go for this survivor there, in their next turn. */
function lungesAt(sketch: Sketch, survivor: Pawn): number[] {
  const lunges = SAFE.slice();
  // The survivor will have left its square, so zombies may cross it.
  sketch.contents[survivor.cell] = null;
  for (const { living, seat, cell: start, stun } of sketch.pawns) {
    if (living || seat === survivor.seat) continue;
    if (gapBetween(start, survivor.cell) > rangeOf(survivor) + BITING_RANGE) continue;
    const reach = reachFrom(sketch.contents, [start], stun > 0 ? 1 : BITING_RANGE);
    for (const cell of reach.cells) lunges[cell] = must(lunges[cell]) + (reach.stepsTo(cell) === 1 ? 2 : 1);
  }
  sketch.contents[survivor.cell] = survivor;
  return lunges;
}

function keep(flights: Flights, plan: Plan, hope: number): void {
  flights.kept.push({ plan, hope });
  if (!flights.thorough || hope === 1) flights.bar = hope;
}

function explore(sketch: Sketch, survivor: Pawn, before: Plan, flights: Flights): void {
  const reach = reachFrom(sketch.contents, [survivor.cell], rangeOf(survivor));
  const planTo = (cell: Cell): Plan => [...before, ...walkTo(survivor, cell, reach.stepsTo(cell))];
  const exit = reach.cells.find((cell) => sketch.toExit[cell] === 0 && reach.stepsTo(cell) < rangeOf(survivor));
  if (exit) return keep(flights, [...planTo(exit), { verb: 'escape', from: exit, to: exit, cost: 1 }], 1);

  const lunges = lungesAt(sketch, survivor);
  const lives = sketch.state.options.bites - survivor.bites;
  for (const cell of reach.cells) {
    const hope = sketch.hope(must(sketch.toExit[cell]) + 1, lives, must(lunges[cell]));
    if (hope > flights.bar) keep(flights, planTo(cell), hope);
  }
  for (const cell of reach.cells) {
    const left = survivor.points - reach.stepsTo(cell) - SHOVE_COST;
    if (left < 0) break;
    for (const step of STEPS) {
      const target = pawnAt(sketch, cell + step);
      if (!target || target === survivor || (target.living && !flights.thorough)) continue;
      if (survivor.heldFrom.length > 0 && !survivor.heldFrom.includes(target.cell)) continue;
      // Breaking through a sealed exit gains a step with the shove itself.
      const free = sketch.contents[target.cell + step] ? 1 : 0;
      const atBest = sketch.hope(Math.max(0, must(sketch.toExit[cell]) + 1 - left - free), lives, 0);
      if (atBest <= flights.bar) continue;
      const plan: Plan = [...planTo(cell), { verb: 'shove', from: cell, to: target.cell, cost: SHOVE_COST }];
      const after = copyOf(sketch);
      const runner = must(pawnAt(after, survivor.cell));
      perform(after, plan.slice(before.length));
      explore(after, runner, plan, flights);
    }
  }
}

function flightsOf(sketch: Sketch, survivor: Pawn, thorough: boolean): Flights['kept'] {
  const flights: Flights = { thorough, kept: [], bar: -1 };
  explore(sketch, survivor, [], flights);
  return flights.kept;
}

/** The moves and shoves that best trade ground against danger. None, if standing still is as good. */
export function bestFlight(sketch: Sketch, survivor: Pawn): Plan {
  return must(flightsOf(sketch, survivor, false).at(-1)).plan;
}

/** The most hopeful first. */
export function everyFlight(sketch: Sketch, survivor: Pawn): Plan[] {
  return sortedBy(flightsOf(sketch, survivor, true), ({ hope }) => -hope).map(({ plan }) => plan);
}
