import { pointOf, type Square, squareAt } from '../../../engine/board/grid.js';
import { must } from '../../../util/result.js';
import { BOARD, SQUARES } from '../rules/board.js';

/** A square as a number, on a board with a border round it, so that a step is an addition. */
export type Cell = number;

const WIDTH = BOARD.columns + 2;
export const STEPS = [WIDTH, 1, -WIDTH, -1] as const;
export const UNREACHED = 99;

export function cellOf(square: Square): Cell {
  const { x, y } = pointOf(square);
  return (y + 1) * WIDTH + x + 1;
}

export function squareOf(cell: Cell): Square {
  return squareAt((cell % WIDTH) - 1, Math.floor(cell / WIDTH) - 1);
}

export const CELLS = SQUARES.map(cellOf);

export function everyCell<T>(value: T): T[] {
  return Array.from({ length: WIDTH * (BOARD.rows + 2) }, () => value);
}

/** Steps over an empty board. */
export function gapBetween(a: Cell, b: Cell): number {
  return Math.abs((a % WIDTH) - (b % WIDTH)) + Math.abs(Math.floor(a / WIDTH) - Math.floor(b / WIDTH));
}

export interface Reach {
  /** Nearest first. */
  readonly cells: readonly Cell[];
  /** By cell. */
  readonly steps: readonly number[];
}

const NONE_REACHED = everyCell(UNREACHED);

/** Breadth first over the cells that hold nothing. */
export function reachFrom(contents: readonly unknown[], starts: readonly Cell[], mostSteps = UNREACHED): Reach {
  const cells = starts.slice();
  const steps = NONE_REACHED.slice();
  for (const start of starts) steps[start] = 0;
  for (const cell of cells) {
    const further = must(steps[cell]) + 1;
    if (further > mostSteps) break;
    for (const step of STEPS) {
      if (contents[cell + step] !== null || steps[cell + step] !== UNREACHED) continue;
      steps[cell + step] = further;
      cells.push(cell + step);
    }
  }
  return { cells, steps };
}
