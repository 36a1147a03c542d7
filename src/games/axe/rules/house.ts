import { type Cell, NOWHERE, numberingOf } from '../../../engine/board/cells.js';
import type { Heading } from '../../../engine/board/flood.js';
import { SIDES, type Square, squaresOf } from '../../../engine/board/grid.js';
import { range } from '../../../util/lists.js';
import { must } from '../../../util/result.js';

/** An index into `ROOM_NAMES`. */
export type Room = number;

export const BOARD = { columns: 41, rows: 41 } as const;
const { count, strides, xOf, yOf, cellAt } = numberingOf(BOARD);
export const CELL_COUNT = count;
export const HEADINGS: readonly Heading[] = range(SIDES.length);
export const ROOM_NAMES = [
  ...['southwest', 'south', 'southeast'],
  ...['west', 'centre', 'east'],
  ...['northwest', 'north', 'northeast'],
  'outside',
];
export const ROOMS: readonly Room[] = range(ROOM_NAMES.length);
export const OUTSIDE: Room = 9;

const MIDDLE = 20;
const ROOM_WIDTH = 7;
/** From the middle of the board to the house's outermost ring. */
const HALF_HOUSE = 10;

const SQUARES = squaresOf(BOARD);
const eastOfMiddle = (cell: Cell): number => xOf(cell) - MIDDLE;
const northOfMiddle = (cell: Cell): number => yOf(cell) - MIDDLE;

export function reverse(heading: Heading): Heading {
  return (heading + 2) % 4;
}

/** How far from the middle of the board a cell lies that way. */
function reach(cell: Cell, heading: Heading): number {
  return (heading % 2 === 0 ? northOfMiddle(cell) : eastOfMiddle(cell)) * (heading < 2 ? 1 : -1);
}

/** The house is three rooms by three. Its yard is a stepped triangle on each side, and a square at each corner. */
function roomByGeometry(cell: Cell): Room {
  const [x, y] = [eastOfMiddle(cell), northOfMiddle(cell)];
  const along = Math.min(Math.abs(x), Math.abs(y));
  const depth = Math.max(Math.abs(x), Math.abs(y)) - HALF_HOUSE;
  const third = (offset: number): number => Math.floor((offset + HALF_HOUSE) / ROOM_WIDTH);
  if (depth <= 0) return third(y) * 3 + third(x);
  const isCorner = depth === 1 && along === HALF_HOUSE + 1;
  return isCorner || depth <= Math.min(10, 11 - along) ? OUTSIDE : NOWHERE;
}

const ROOM_OF = Int8Array.from(range(CELL_COUNT), roomByGeometry);
export const CELLS: readonly Cell[] = range(CELL_COUNT).filter((cell) => roomOf(cell) !== NOWHERE);
const CELL_OF = new Map(CELLS.map((cell) => [squareOf(cell), cell]));
const CELLS_IN = ROOMS.map((room) => CELLS.filter((cell) => roomOf(cell) === room));

export function roomOf(cell: Cell): Room {
  return ROOM_OF[cell] ?? NOWHERE;
}

/** From west to east, with the cells that lie beyond the yard. */
export function cellsInRow(y: number): Cell[] {
  return range(BOARD.columns).map((x) => cellAt(x, y));
}

export function cellsIn(room: Room): readonly Cell[] {
  return must(CELLS_IN[room]);
}

export function squareOf(cell: Cell): Square {
  return must(SQUARES[cell]);
}

/** `NOWHERE` for a square that is off the board. */
export function cellOf(square: Square): Cell {
  return CELL_OF.get(square) ?? NOWHERE;
}

/** The next cell that way, whether or not a wall stands between. `NOWHERE` at the rim. */
export function beyond(cell: Cell, heading: Heading): Cell {
  const next = cell + must(strides[heading]);
  return reach(cell, heading) < MIDDLE && roomOf(next) !== NOWHERE ? next : NOWHERE;
}

/** Which way one cell lies from another in its row or column. */
export function headingTo(from: Cell, to: Cell): Heading | undefined {
  const [east, north] = [eastOfMiddle(to) - eastOfMiddle(from), northOfMiddle(to) - northOfMiddle(from)];
  if ((east === 0) === (north === 0)) return undefined;
  return east === 0 ? (north > 0 ? 0 : 2) : east > 0 ? 1 : 3;
}

export const RIM: ReadonlySet<Cell> = new Set(
  CELLS.filter((cell) => HEADINGS.some((heading) => beyond(cell, heading) === NOWHERE)),
);

export function isBetweenRooms(cell: Cell, heading: Heading): boolean {
  const next = beyond(cell, heading);
  return next !== NOWHERE && roomOf(next) !== roomOf(cell);
}

/** Whether that side was a doorway when the house was built. */
export function isDoorway(cell: Cell, heading: Heading): boolean {
  if (!isBetweenRooms(cell, heading)) return false;
  const along = Math.abs(reach(cell, (heading + 1) % 4));
  const isOuter = roomOf(cell) === OUTSIDE || roomOf(beyond(cell, heading)) === OUTSIDE;
  return along <= 1 || (!isOuter && Math.abs(along - ROOM_WIDTH) <= 1);
}

/** It lies in a row or column that runs through the outer doors. */
export function facesDoor(cell: Cell): boolean {
  return Math.min(Math.abs(eastOfMiddle(cell)), Math.abs(northOfMiddle(cell))) <= 1;
}

const WINDOWS = range(CELL_COUNT).map((cell) =>
  roomOf(cell) === OUTSIDE ? [] : HEADINGS.filter((heading) => reach(cell, heading) === HALF_HOUSE),
);

/** The sides of the house that a cell of its outermost ring looks out on. */
export function windowsOf(cell: Cell): readonly Heading[] {
  return WINDOWS[cell] ?? [];
}

export function isOutsideOn(cell: Cell, heading: Heading): boolean {
  return reach(cell, heading) > HALF_HOUSE;
}

/** Where a room is labelled. */
export function middleOf(room: Room): Square {
  const cells = cellsIn(room);
  return room === OUTSIDE ? 'u35' : squareOf(must(cells[(cells.length - 1) / 2]));
}

export function roomName(room: Room): string {
  return must(ROOM_NAMES[room]);
}

/** "the north room", "the outside" */
export function roomCalled(name: string): string {
  return name === 'outside' ? 'the outside' : `the ${name} room`;
}
