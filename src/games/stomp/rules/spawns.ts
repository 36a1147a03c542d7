import type { Square } from '../../../engine/board/grid.js';
import { EXITS, squaresOfRows } from './board.js';

const flank = (column: string): Square[] => squaresOfRows(4, 5, 6, 7, 8).filter((square) => square.startsWith(column));
const SPAWN_SIDES = [EXITS, flank('a'), flank('h')];
export const SPAWN_SQUARES = [...new Set(SPAWN_SIDES.flat())];

/** A corner lies on two sides, and counts for whichever is still unused. */
export function haveASideEach([first, ...rest]: readonly Square[], sides = SPAWN_SIDES): boolean {
  if (!first) return true;
  return sides.some(
    (side) =>
      side.includes(first) &&
      haveASideEach(
        rest,
        sides.filter((other) => other !== side),
      ),
  );
}
