import type { Square } from '../../engine/grid.js';
import { leastBy } from '../../engine/lists.js';
import { stepsTo } from '../../engine/ways.js';
import { BITE_COST } from './bite.js';
import { allOfKind, neighbours, SQUARES, waysOverFreeSquares, waysPastTrees } from './board.js';
import type { Piece, State } from './state.js';

export interface Chase {
  readonly prey: Piece;
  /** As near as the zombie gets this turn. */
  readonly to: Square;
  /** Steps to a square beside the prey. A way that pieces block counts as longer than any free one. */
  readonly distance: number;
  readonly bites: boolean;
}

function chaseOne(state: State, zombie: Piece, prey: Piece): Chase {
  const without = { ...state, pieces: state.pieces.filter(({ id }) => id !== zombie.id) };
  const free = waysOverFreeSquares(without, [prey.at]);
  const fromPrey = free.has(zombie.at) ? free : waysPastTrees(state.trees, [prey.at]);
  const reach = waysOverFreeSquares(state, [zombie.at], zombie.stun > 0 ? 0 : zombie.points);
  const to = leastBy(reach.keys(), (square) => stepsTo(fromPrey, square)) ?? zombie.at;
  return {
    prey,
    to,
    distance: stepsTo(fromPrey, zombie.at) - 1 + (fromPrey === free ? 0 : SQUARES.length),
    bites: neighbours(to).includes(prey.at) && zombie.points - stepsTo(reach, to) >= BITE_COST,
  };
}

/** How a zombie goes for the survivor on `target`, or for the nearest if none is there. */
export function chaseOf(state: State, zombie: Piece, target?: Square): Chase | undefined {
  const survivors = allOfKind(state, 'survivor');
  const named = survivors.filter(({ at }) => at === target);
  const chases = (named.length > 0 ? named : survivors).map((prey) => chaseOne(state, zombie, prey));
  // Of two as near, the one closer to turning.
  return leastBy(chases, ({ distance, prey }) => distance - prey.bites / 10);
}

export function isWorthwhile(zombie: Piece, chase: Chase | undefined): chase is Chase {
  return chase !== undefined && (chase.bites || chase.to !== zombie.at);
}
