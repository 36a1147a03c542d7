import { SIDES, type Square, squaresOf } from '../../engine/board/grid.js';
import { range } from '../../util/lists.js';
import { must } from '../../util/result.js';

/** A square as a number, counted by row and then column from `a1`. Bots visit millions, and names would be too slow. */
export type Cell = number;
/** An index into `SIDES`. */
export type Heading = number;
/** An index into `ROOM_NAMES`. */
export type Room = number;

export const BOARD = { columns: 41, rows: 41 } as const;
export const CELL_COUNT = BOARD.columns * BOARD.rows;
export const NOWHERE: Cell = -1;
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
const STRIDES = [BOARD.columns, 1, -BOARD.columns, -1];

const SQUARES = squaresOf(BOARD);
const eastOfMiddle = (cell: Cell): number => (cell % BOARD.columns) - MIDDLE;
const northOfMiddle = (cell: Cell): number => Math.floor(cell / BOARD.columns) - MIDDLE;

export function reverse(heading: Heading): Heading {
  return (heading + 2) % 4;
}

/** How far from the middle of the board a cell lies that way. */
function reach(cell: Cell, heading: Heading): number {
  return (heading % 2 === 0 ? northOfMiddle(cell) : eastOfMiddle(cell)) * (heading < 2 ? 1 : -1);
}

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

/** The next cell that way, walls or none. */
export function beyond(cell: Cell, heading: Heading): Cell {
  const next = cell + must(STRIDES[heading]);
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

/** As the house was built. */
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

export function whyOffBoard(square: Square): string | undefined {
  return CELL_OF.has(square) ? undefined : `${square} is off the board.`;
}
