import type { Dice } from '../../engine/dice.js';
import { sum } from '../../engine/lists.js';
import { type Order, order } from '../../engine/verb.js';
import { stepsTo, type Ways } from '../../engine/ways.js';
import { whyCannotStep } from './actors.js';
import { BITE_COST } from './bite.js';
import {
  allOfKind,
  EXITS,
  neighbours,
  pieceAt,
  pieceOn,
  relocate,
  waysOverFreeSquares,
  waysPastTrees,
} from './board.js';
import { landingOf, SHOVE_COST } from './shove.js';
import { type Piece, POINTS, type State } from './state.js';

/** One way to spend a survivor's points, and the board that it leaves. */
interface Flight {
  readonly orders: readonly Order[];
  readonly state: State;
  readonly survivor: Piece;
}

/** A lunge is as bad as this many steps lost. */
const LUNGE_WEIGHT = 1.5;
const HOLD_WEIGHT = 1;

function continued({ orders, state, survivor }: Flight, next: Order, cost: number): Flight {
  const copy = { ...state, pieces: state.pieces.map((piece) => ({ ...piece })) };
  const self = pieceOn(copy, survivor.at);
  self.points -= cost;
  return { orders: [...orders, next], state: copy, survivor: self };
}

function* flightsFrom(flight: Flight): Generator<Flight> {
  yield flight;
  const { state, survivor, orders } = flight;
  for (const square of survivor.points >= SHOVE_COST ? neighbours(survivor.at) : []) {
    const zombie = pieceAt(state, square);
    if (zombie?.kind !== 'zombie' || (survivor.heldBy.length > 0 && !survivor.heldBy.includes(zombie.id))) continue;
    const { to, stunned } = landingOf(state, survivor.at, zombie);
    const next = continued(flight, order('shove', survivor.at, square), SHOVE_COST);
    const shoved = pieceOn(next.state, square);
    relocate(next.state, shoved, to);
    if (stunned) shoved.stun = 1;
    yield* flightsFrom(next);
  }
  if (orders.at(-1)?.verb === 'move' || whyCannotStep(state, survivor)) return;
  for (const [to, { steps }] of waysOverFreeSquares(state, [survivor.at], survivor.points)) {
    if (steps === 0) continue;
    const next = continued(flight, order('move', survivor.at, to), steps);
    relocate(next.state, next.survivor, to);
    yield* flightsFrom(next);
  }
}

/** How many times the zombies could bite before the survivor acts again. */
function lungesAt({ state, survivor }: Flight): number {
  const near = waysOverFreeSquares(state, [survivor.at], POINTS - BITE_COST);
  const lunges = allOfKind(state, 'zombie').map((zombie) => {
    const steps = Math.min(...neighbours(zombie.at).map((square) => stepsTo(near, square)));
    return steps > (zombie.stun > 0 ? 0 : POINTS) ? 0 : Math.floor((POINTS - steps) / BITE_COST);
  });
  return sum(lunges);
}

function costOf(flight: Flight, fromExit: Ways): number {
  const { state, survivor } = flight;
  const steps = Math.min(stepsTo(fromExit, survivor.at), EXITS.length ** 2);
  if (steps === 0 && !whyCannotStep(state, survivor)) return Number.NEGATIVE_INFINITY;
  return steps + LUNGE_WEIGHT * lungesAt(flight) + HOLD_WEIGHT * survivor.heldBy.length;
}

/** The moves and shoves that best trade ground against danger. None, if standing still is as good. */
export function bestFlight(state: State, survivor: Piece, dice: Dice): readonly Order[] {
  const fromExit = waysPastTrees(state.trees, EXITS);
  const flights = Array.from(flightsFrom({ orders: [], state, survivor }), (flight) => ({
    orders: flight.orders,
    cost: costOf(flight, fromExit) + flight.orders.length / 100,
  }));
  const least = Math.min(...flights.map(({ cost }) => cost));
  return dice.pick(flights.filter(({ cost }) => cost === least)).orders;
}
