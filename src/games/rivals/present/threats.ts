import { kingSteps, type Square } from '../../../engine/board/grid.js';
import type { Position } from '../events.js';
import { hasZombies, heroesOf } from '../rules/board.js';
import { layoutOf } from '../rules/layout.js';
import { rivalsOf } from '../rules/rivalry.js';
import { ZOMBIES } from '../rules/sides.js';
export function enemies({ view, seat }: Position): Square[] {
  return (seat === ZOMBIES ? view.heroes : [...view.zombies, ...rivalsOf(view, seat)]).map(({ at }) => at);
}

export function ownSquares({ view, seat }: Position): Square[] {
  return (seat === ZOMBIES ? view.zombies : heroesOf(view, seat)).map(({ at }) => at);
}

/** A step away. Walls keep two heroes apart, but zombies go through them. */
export function isClose({ view, seat }: Position, enemy: Square, used: Square): boolean {
  if (seat === ZOMBIES || hasZombies(view, enemy)) return kingSteps(enemy, used) <= 1;
  return enemy === used || layoutOf(view).walksFrom(enemy).includes(used);
}
