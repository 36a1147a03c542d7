import { pointOf, type Size, type Square, squareAt } from './grid.js';

/** A square as a number, counted by row and then column. Bots visit millions, and names would be too slow. */
export type Cell = number;

export const NOWHERE: Cell = -1;

export interface Numbering {
  /** How many cells there are, those of the border included. */
  readonly count: number;
  /** What a step north, east, south or west adds to a cell. */
  readonly strides: readonly [number, number, number, number];
  readonly xOf: (cell: Cell) => number;
  readonly yOf: (cell: Cell) => number;
  readonly cellAt: (x: number, y: number) => Cell;
  /** For a square on the board. */
  readonly cellOf: (square: Square) => Cell;
  readonly squareOf: (cell: Cell) => Square;
}

/** With a `border` of cells round the board, a step off its edge needs no check of its own. */
export function numberingOf({ columns, rows }: Size, border = 0): Numbering {
  const width = columns + 2 * border;
  const xOf = (cell: Cell): number => (cell % width) - border;
  const yOf = (cell: Cell): number => Math.floor(cell / width) - border;
  const cellAt = (x: number, y: number): Cell => (y + border) * width + x + border;
  return {
    count: width * (rows + 2 * border),
    strides: [width, 1, -width, -1],
    xOf,
    yOf,
    cellAt,
    cellOf(square) {
      const { x, y } = pointOf(square);
      return cellAt(x, y);
    },
    squareOf: (cell) => squareAt(xOf(cell), yOf(cell)),
  };
}
