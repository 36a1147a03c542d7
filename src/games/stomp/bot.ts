import { offerAfter } from '../../engine/choices.js';
import type { Dice } from '../../engine/dice.js';
import type { Square } from '../../engine/grid.js';
import { leastBy } from '../../engine/lists.js';
import { type Order, order } from '../../engine/verb.js';
import { stepsTo } from '../../engine/ways.js';
import { dashOf, ordersFor } from './advice.js';
import { allOfKind, EXITS, piecesOf, waysPastTrees } from './board.js';
import { chaseOf, isWorthwhile } from './chase.js';
import type { Position } from './events.js';
import { bestFlight } from './flight.js';
import { horde } from './horde.js';
import { spawn } from './spawn.js';
import { type Piece, type State, ZOMBIES } from './state.js';

function ordersOf(state: State, piece: Piece, dice: Dice): readonly Order[] {
  if (piece.kind === 'survivor') return dashOf(state, piece) ?? bestFlight(state, piece, dice);
  const chase = chaseOf(state, piece);
  return isWorthwhile(piece, chase) ? ordersFor(piece, chase) : [];
}

/** Close to the survivor who is nearest to escaping, and on that one's way. */
function bestSpawn(at: Position): Square | undefined {
  if (spawn.refuse?.(at)) return undefined;
  const { view } = at;
  const fromExit = waysPastTrees(view.trees, EXITS);
  const leader = leastBy(allOfKind(view, 'survivor'), (survivor) => stepsTo(fromExit, survivor.at));
  const fromLeader = waysPastTrees(view.trees, leader ? [leader.at] : []);
  const squares = offerAfter(at, spawn, []).choices.map(({ value }) => value);
  return leastBy(squares, (square) => stepsTo(fromLeader, square) + stepsTo(fromExit, square) / 2);
}

export function normalBot(at: Position, dice: Dice): readonly Order[] {
  const { view, seat } = at;
  if (view.stage !== 'play') return [order('end')];
  if (seat === ZOMBIES) {
    if (offerAfter(at, horde, []).complete) return [order('horde')];
    const square = bestSpawn(at);
    return [square ? order('spawn', square) : order('end')];
  }
  for (const piece of piecesOf(view, seat)) {
    const orders = piece.points > 0 ? ordersOf(view, piece, dice) : [];
    if (orders.length > 0) return orders;
  }
  return [order('end')];
}
