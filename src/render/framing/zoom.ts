import type { Size, Square } from '../../engine/board/grid.js';
import { boxAround, centreOf, grown, intersection, keptWithin } from '../drawing/geometry.js';
import { capacityOf, type Frame, fitsIn, frameAround, isLarge, type Room, spanOf, wholeOf, ZOOMS } from './frame.js';

/** The fewest squares across. */
const LEAST = { small: 5, large: 11 };

/** The closest frame that holds the squares, with a margin. Nothing if only the whole board does. */
export function frameOfSquares(
  board: Size,
  squares: readonly Square[],
  room: Room,
  least = isLarge(board) ? LEAST.large : LEAST.small,
): Frame | undefined {
  if (squares.length === 0) return undefined;
  const marked = grown(spanOf(board, squares), 1);
  const wanted = boxAround(centreOf(marked), Math.max(least, marked.width), Math.max(least - 2, marked.height));
  const focus = intersection(keptWithin(wanted, wholeOf(board)), wholeOf(board));
  const cell = ZOOMS.find((zoom) => fitsIn(focus, capacityOf(board, room, zoom)));
  return cell === undefined ? undefined : frameAround(board, focus, room, cell);
}
