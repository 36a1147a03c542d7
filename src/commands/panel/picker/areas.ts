// How squares become a pad of buttons that lie as they do: a button for each square, or for each block of squares.

import { type Point, pointOf, type Square, squareAt } from '../../../engine/board/grid.js';
import { range, unique } from '../../../util/lists.js';
import { BUTTONS_A_ROW } from '../../reply.js';

const PAD_SIDE = BUTTONS_A_ROW;
export const PAD_SIZE = PAD_SIDE * PAD_SIDE;

/** A rectangle, from its south-west corner to its north-east. */
export interface Area {
  readonly from: Square;
  readonly to: Square;
}

export function isIn({ from, to }: Area, square: Square): boolean {
  const [low, high, { x, y }] = [pointOf(from), pointOf(to), pointOf(square)];
  return x >= low.x && x <= high.x && y >= low.y && y <= high.y;
}

/** The different columns or rows of some squares, the lowest first. */
function linesOf(squares: readonly Square[], axis: keyof Point): number[] {
  return unique(squares.map((square) => pointOf(square)[axis])).sort((a, b) => a - b);
}

function withGapsFilled(lines: readonly number[]): number[] {
  const [first = 0] = lines;
  return range((lines.at(-1) ?? 0) - first + 1).map((step) => first + step);
}

/**
 * Rows of squares, the northmost first, that hold all of these, if a pad can. It is centred on `own`, or at least holds
 * it, where there is room. Empty columns and rows are left out only where there is not.
 */
export function mapOf(squares: readonly Square[], own?: Square): Square[][] | undefined {
  const linesAlong = (axis: keyof Point): number[] | undefined => {
    const lines = linesOf(squares, axis);
    const middle = own === undefined ? [] : [pointOf(own)[axis]];
    const mirrored = middle.flatMap((centre) => lines.map((line) => 2 * centre - line)).filter((line) => line >= 0);
    const spans = [[...lines, ...middle, ...mirrored], [...lines, ...middle], lines];
    return [...spans.map((span) => withGapsFilled(span.toSorted((a, b) => a - b))), lines].find(
      ({ length }) => length <= PAD_SIDE,
    );
  };
  const [columns, rows] = [linesAlong('x'), linesAlong('y')];
  return columns && rows?.toReversed().map((y) => columns.map((x) => squareAt(x, y)));
}

/** Cuts the rectangle round some squares into rows of equal areas, the northmost first, at most `most` each way. */
function cut(squares: readonly Square[], most: number): Area[][] {
  const stretches = (axis: keyof Point): [number, number][] => {
    const used = linesOf(squares, axis);
    const [first = 0] = used;
    const { length } = withGapsFilled(used);
    const count = Math.min(most, Math.ceil(length / PAD_SIDE));
    const edge = (index: number): number => first + Math.round((index * length) / count);
    return range(count)
      .map((index): [number, number] => [edge(index), edge(index + 1) - 1])
      .filter(([low, high]) => used.some((line) => line >= low && line <= high));
  };
  const columns = stretches('x');
  return stretches('y')
    .toReversed()
    .map(([south, north]) =>
      columns.map(([west, east]) => ({ from: squareAt(west, south), to: squareAt(east, north) })),
    );
}

/** Each is no larger than a pad, unless the squares spread over more than a pad of pads. */
export function blocksOf(squares: readonly Square[]): Area[][] {
  return cut(squares, PAD_SIDE);
}

/** If a block would hold more of these than a pad does, the quarters of them, each of which two taps can cover. */
export function quartersIfNeeded(squares: readonly Square[]): { name: string; area: Area }[] {
  const countIn = (area: Area): number => squares.filter((square) => isIn(area, square)).length;
  if (squares.length <= PAD_SIZE || blocksOf(squares).every((row) => row.every((area) => countIn(area) <= PAD_SIZE)))
    return [];
  const rows = cut(squares, 2);
  return rows
    .flatMap((row, y) =>
      row.map((area, x) => ({ name: `${rows.length > 1 ? 'NS'[y] : ''}${row.length > 1 ? 'WE'[x] : ''}`, area })),
    )
    .filter(({ area }) => countIn(area) > 0);
}

/** As a page is read: from the north, and in each row from the west. */
export function readingOrder(a: Square, b: Square): number {
  const [first, second] = [pointOf(a), pointOf(b)];
  return second.y - first.y || first.x - second.x;
}
