// How squares become a pad of buttons that lie as they do: a button for each square, or for each block of squares.

import { kingSteps, type Point, pointOf, type Square, squareAt } from '../../../engine/board/grid.js';
import { range, unique } from '../../../util/lists.js';
import { BUTTONS_A_ROW } from '../../reply.js';

const PAD_SIDE = BUTTONS_A_ROW;
export const PAD_SIZE = PAD_SIDE * PAD_SIDE;
/** Fewer than one square in `sparseness` is scattered. A longer block could not be shown close up. */
const SCATTERED = { sparseness: 6, most: 12, longestSide: 13 };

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

function spanOf(squares: readonly Square[], axis: keyof Point): number {
  return withGapsFilled(linesOf(squares, axis)).length;
}

/**
 * Rows of squares, the northmost first, that hold all of these, if a pad can. Where there is room it holds `own` too,
 * in the middle if it is to be `centred`. Empty columns and rows are left out only where there is not.
 */
export function mapOf(squares: readonly Square[], own?: Square, centred = false): Square[][] | undefined {
  const linesAlong = (axis: keyof Point): number[] | undefined => {
    const lines = linesOf(squares, axis);
    const middle = own === undefined ? [] : [pointOf(own)[axis]];
    const mirrored = (centred ? middle : [])
      .flatMap((centre) => lines.map((line) => 2 * centre - line))
      .filter((line) => line >= 0);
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
    const length = spanOf(squares, axis);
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

function countIn(area: Area, squares: readonly Square[]): number {
  return squares.filter((square) => isIn(area, square)).length;
}

/**
 * Each is no larger than a pad, unless the squares spread over more than a pad of pads. Squares that lie far apart, as
 * pieces do, get fewer and larger blocks, each with a handful.
 */
export function blocksOf(squares: readonly Square[]): Area[][] {
  const isScattered =
    squares.length > 0 && squares.length * SCATTERED.sparseness < spanOf(squares, 'x') * spanOf(squares, 'y');
  const isHandy = (area: Area): boolean =>
    countIn(area, squares) <= SCATTERED.most && kingSteps(area.from, area.to) < SCATTERED.longestSide;
  const coarse = isScattered ? range(PAD_SIDE - 2).map((more) => cut(squares, 2 + more)) : [];
  return coarse.find((grid) => grid.flat().every(isHandy)) ?? cut(squares, PAD_SIDE);
}

/** If a block would hold more of these than a pad does, the quarters of them, each of which two taps can cover. */
export function quartersIfNeeded(squares: readonly Square[]): { name: string; area: Area }[] {
  if (
    squares.length <= PAD_SIZE ||
    blocksOf(squares).every((row) => row.every((area) => countIn(area, squares) <= PAD_SIZE))
  )
    return [];
  const rows = cut(squares, 2);
  return rows
    .flatMap((row, y) =>
      row.map((area, x) => ({ name: `${rows.length > 1 ? 'NS'[y] : ''}${row.length > 1 ? 'WE'[x] : ''}`, area })),
    )
    .filter(({ area }) => countIn(area, squares) > 0);
}

/** As a page is read: from the north, and in each row from the west. */
export function readingOrder(a: Square, b: Square): number {
  const [first, second] = [pointOf(a), pointOf(b)];
  return second.y - first.y || first.x - second.x;
}
