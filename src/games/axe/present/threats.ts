import type { Square } from '../../../engine/board/grid.js';
import { kingSteps, straightSteps } from '../../../engine/board/grid.js';
import type { Position } from '../events.js';
import { cellOf } from '../rules/house.js';
import { worldAt } from '../rules/world.js';
import { seatOf, TEAM_OF } from '../state.js';

export function enemies({ view, seat }: Position): Square[] {
  return view.pieces.filter(({ kind }) => seatOf(view, TEAM_OF[kind]) !== seat).map(({ at }) => at);
}

export function ownSquares({ view, seat }: Position): Square[] {
  return view.pieces.filter(({ kind }) => seatOf(view, TEAM_OF[kind]) === seat).map(({ at }) => at);
}

/** Next to it, diagonals too, unless a wall stands between them. */
export function isClose(position: Position, enemy: Square, used: Square): boolean {
  if (kingSteps(enemy, used) > 1) return false;
  const steps = straightSteps(enemy, used);
  return (
    worldAt(position)
      .board.walls.flood([cellOf(enemy)], undefined, steps)
      .stepsTo(cellOf(used)) <= steps
  );
}
