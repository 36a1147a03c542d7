import type { Square } from '../../../engine/board/grid.js';
import { stepsTo, type Ways } from '../../../engine/board/ways.js';
import { leastBy } from '../../../util/lists.js';
import type { Play } from '../events.js';
import type { Piece, State } from '../state.js';
import { BITE_COST, lunge } from './bites.js';
import { allOfKind, neighbours, SQUARES, waysOverFreeSquares, waysPastTrees } from './board.js';
import { walk } from './moving.js';

export interface Chase {
  readonly zombie: Piece;
  readonly prey: Piece;
  /** As near as the zombie gets this turn. */
  readonly to: Square;
  /** Steps to a square beside the prey. A way that pieces block counts as longer than any free one. */
  readonly distance: number;
  readonly bites: boolean;
}

/** The free ways to one survivor, which every zombie's chase shares. */
interface Trail {
  readonly prey: Piece;
  readonly free: Ways;
}

function chaseAlong(state: State, zombie: Piece, reach: Ways, { prey, free }: Trail): Chase {
  const freeSteps = Math.min(...neighbours(zombie.at).map((square) => stepsTo(free, square)));
  const isBlocked = !Number.isFinite(freeSteps);
  const fromPrey = isBlocked ? waysPastTrees(state.trees, [prey.at]) : free;
  const stepsLeft = (square: Square): number =>
    square === zombie.at && !isBlocked ? freeSteps + 1 : stepsTo(fromPrey, square);
  const to = leastBy(reach.keys(), stepsLeft) ?? zombie.at;
  return {
    zombie,
    prey,
    to,
    distance: stepsLeft(zombie.at) - 1 + (isBlocked ? SQUARES.length : 0),
    bites: neighbours(to).includes(prey.at) && zombie.points - stepsTo(reach, to) >= BITE_COST,
  };
}

/**
 * The zombies that can close in on the survivor on `target`, or on the nearest if none is there, and how. None chases
 * a survivor of its own seat.
 */
export function chasesOf(state: State, zombies: readonly Piece[], target?: Square): Chase[] {
  const survivors = allOfKind(state, 'survivor');
  const named = survivors.filter(({ at }) => at === target);
  const trails = (named.length > 0 ? named : survivors).map((prey) => ({
    prey,
    free: waysOverFreeSquares(state, [prey.at]),
  }));
  return zombies.flatMap((zombie) => {
    if (zombie.points === 0) return [];
    const reach = waysOverFreeSquares(state, [zombie.at], zombie.stun > 0 ? 0 : zombie.points);
    const chases = trails
      .filter(({ prey }) => prey.seat !== zombie.seat)
      .map((trail) => chaseAlong(state, zombie, reach, trail));
    // Between two survivors who are equally near, it picks the one with more bites.
    const chase = leastBy(chases, ({ distance, prey }) => distance - prey.bites / 10);
    return chase && (chase.bites || chase.to !== zombie.at) ? chase : [];
  });
}

/** The nearest goes first, so that it does not block those behind it. */
export function nextChase(state: State, zombies: readonly Piece[], target?: Square): Chase | undefined {
  return leastBy(chasesOf(state, zombies, target), ({ distance }) => distance);
}

export function hunt(play: Play, zombies: readonly Piece[], target?: Square): void {
  for (let next = nextChase(play.state, zombies, target); next; next = nextChase(play.state, zombies, target)) {
    const { zombie, to, bites, prey } = next;
    if (to !== zombie.at) walk(play, zombie, to);
    if (bites) lunge(play, zombie, prey, { free: false });
  }
}
