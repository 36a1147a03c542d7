import type { Cell } from '../../../../engine/board/cells.js';
import { numberingOf } from '../../../../engine/board/cells.js';
import { SIDES, type Side, type Size } from '../../../../engine/board/grid.js';
import type { Mask } from '../../../../engine/board/paths.js';
import { leastBy, range } from '../../../../util/lists.js';
import { must } from '../../../../util/result.js';

export const WIDTH = 48;
export const TABLE: Size = { columns: WIDTH, rows: WIDTH };
/** States store these numbers, so the numbering is a format and must not change. */
const numbering = numberingOf(TABLE);
export const { count: CELLS, cellAt, cellOf, squareOf } = numbering;

// Looked up, since a turn asks for hundreds of thousands and dividing is slow.
const COLUMNS = Uint8Array.from(range(CELLS), numbering.xOf);
const ROWS = Uint8Array.from(range(CELLS), numbering.yOf);
export const xOf = (cell: Cell): number => COLUMNS[cell] as number;
export const yOf = (cell: Cell): number => ROWS[cell] as number;

/** The squares that something covers, from its bottom left one. */
export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** The longest distance at which two squares are in contact: a diagonal. */
export const CONTACT = 1.5;

export function lengthOf(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

export function distance(a: Cell, b: Cell): number {
  return lengthOf(xOf(a) - xOf(b), yOf(a) - yOf(b));
}

export function boxAt(cell: Cell, size?: Size): Box {
  return { x: xOf(cell), y: yOf(cell), columns: size?.columns ?? 1, rows: size?.rows ?? 1 };
}

export function boxBetween(a: Cell, b: Cell): Box {
  const [x, y] = [Math.min(xOf(a), xOf(b)), Math.min(yOf(a), yOf(b))];
  return { x, y, columns: Math.abs(xOf(a) - xOf(b)) + 1, rows: Math.abs(yOf(a) - yOf(b)) + 1 };
}

export function grown({ x, y, columns, rows }: Box, by: number): Box {
  return { x: x - by, y: y - by, columns: columns + 2 * by, rows: rows + 2 * by };
}

export function isOnTable({ x, y, columns, rows }: Box): boolean {
  return x >= 0 && y >= 0 && x + columns <= WIDTH && y + rows <= WIDTH;
}

/** Those of its squares that are on the table. */
export function cellsOf({ x, y, columns, rows }: Box): Cell[] {
  const cells: Cell[] = [];
  for (let row = Math.max(0, y); row < Math.min(WIDTH, y + rows); row++) {
    for (let column = Math.max(0, x); column < Math.min(WIDTH, x + columns); column++) cells.push(cellAt(column, row));
  }
  return cells;
}

/** For a box that is wholly on the table. */
export function someCell({ x, y, columns, rows }: Box, test: (cell: Cell) => boolean): boolean {
  for (let row = y; row < y + rows; row++) {
    for (let column = x; column < x + columns; column++) if (test(row * WIDTH + column)) return true;
  }
  return false;
}

/** Sets those of a box's squares that are on the table, and those within `margin` of it. */
export function paint(mask: Mask, { x, y, columns, rows }: Box, value: number, margin = 0): void {
  const left = Math.max(0, x - margin);
  const right = Math.min(WIDTH, x + columns + margin);
  const top = Math.min(WIDTH, y + rows + margin);
  for (let row = Math.max(0, y - margin); row < top; row++) {
    for (let column = left; column < right; column++) mask[row * WIDTH + column] = value;
  }
}

/** The smallest box that holds them all. */
export function boundsOf(boxes: readonly Box[]): Box {
  let [left, bottom, right, top] = [WIDTH, WIDTH, 0, 0];
  for (const { x, y, columns, rows } of boxes) {
    left = Math.min(left, x);
    bottom = Math.min(bottom, y);
    right = Math.max(right, x + columns);
    top = Math.max(top, y + rows);
  }
  return { x: left, y: bottom, columns: right - left, rows: top - bottom };
}

export function middleOf({ x, y, columns, rows }: Box): Cell {
  return cellAt(x + ((columns - 1) >> 1), y + ((rows - 1) >> 1));
}

/** The square of `gap`, which is quicker to compare. */
export function gapSquared(a: Box, b: Box): number {
  const dx = Math.max(0, a.x - b.x - b.columns + 1, b.x - a.x - a.columns + 1);
  const dy = Math.max(0, a.y - b.y - b.rows + 1, b.y - a.y - a.rows + 1);
  return dx * dx + dy * dy;
}

/** Between the centres of their nearest squares. */
export function gap(a: Box, b: Box): number {
  return Math.sqrt(gapSquared(a, b));
}

/** From the very middle of the table, which is a corner of four squares. */
export function offCentre(cell: Cell): { x: number; y: number } {
  return { x: xOf(cell) - (WIDTH - 1) / 2, y: yOf(cell) - (WIDTH - 1) / 2 };
}

export function fromCentre(cell: Cell): number {
  const { x, y } = offCentre(cell);
  return lengthOf(x, y);
}

/** The squares within `depth` inches of a table edge. */
export function bandOf(side: Side, depth: number): Box {
  const [across, far] = [side === 'north' || side === 'south', side === 'north' || side === 'east'];
  const start = far ? WIDTH - depth : 0;
  return across ? { x: 0, y: start, columns: WIDTH, rows: depth } : { x: start, y: 0, columns: depth, rows: WIDTH };
}

export function nearestEdge(cell: Cell): Side {
  return must(leastBy(SIDES, (side) => gap(boxAt(cell), bandOf(side, 1))));
}

/** The squares that a straight line crosses, without its ends. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const [x, y, dx, dy] = [xOf(from), yOf(from), xOf(to) - xOf(from), yOf(to) - yOf(from)];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const cells: Cell[] = [];
  for (let step = 1; step < steps; step++) {
    cells.push(cellAt(Math.round(x + (dx * step) / steps), Math.round(y + (dy * step) / steps)));
  }
  return cells;
}
