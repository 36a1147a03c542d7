import type { Square } from '../../../engine/board/grid.js';
import { kingSteps } from '../../../engine/board/grid.js';
import type { Position } from '../events.js';
import { piecesOf } from '../rules/board.js';

export function enemies({ view, seat }: Position): Square[] {
  const kinds = piecesOf(view, seat).map(({ kind }) => kind);
  return view.pieces
    .filter((piece) => piece.seat !== seat && kinds.some((kind) => kind !== piece.kind))
    .map(({ at }) => at);
}

export function ownSquares({ view, seat }: Position): Square[] {
  return piecesOf(view, seat).map(({ at }) => at);
}

export function isClose(_: Position, enemy: Square, used: Square): boolean {
  return kingSteps(enemy, used) <= 1;
}
