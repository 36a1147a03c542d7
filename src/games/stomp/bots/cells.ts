import { type Cell, NOWHERE, numberingOf } from '../../../engine/board/cells.js';
import { Flood, passagesOf } from '../../../engine/board/flood.js';
import { must } from '../../../util/result.js';
import { BOARD, SQUARES } from '../rules/board.js';

// With a border round the board, a step or a shove off its edge meets a cell that is not free, like any other.
const { count, strides, xOf, yOf, cellOf, squareOf } = numberingOf(BOARD, 1);

export { cellOf, squareOf };
export const STEPS = strides;
export const CELLS = SQUARES.map(cellOf);

const PASSAGES = passagesOf(count, (cell, heading) => {
  const next = cell + must(STEPS[heading]);
  return CELLS.includes(next) ? next : NOWHERE;
});

export function everyCell<T>(value: T): T[] {
  return Array.from({ length: count }, () => value);
}

/** Steps over an empty board. */
export function gapBetween(a: Cell, b: Cell): number {
  return Math.abs(xOf(a) - xOf(b)) + Math.abs(yOf(a) - yOf(b));
}

/** The ways over the cells that hold nothing. */
export function reachFrom(contents: readonly unknown[], starts: readonly Cell[], mostSteps?: number): Flood {
  return new Flood(PASSAGES, starts, (cell) => contents[cell] === null, mostSteps);
}
