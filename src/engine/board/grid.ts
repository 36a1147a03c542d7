import { z } from 'zod';

/** Named as on a chessboard: `a1` is bottom left, and after column `z` comes `aa`. */
export type Square = string;

/** Counted from 0 at `a1`; y grows northwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** In the order that breaks ties between equally short ways. */
export const SIDES = ['north', 'east', 'south', 'west'] as const;
export const DIRECTIONS = [...SIDES, 'northeast', 'southeast', 'southwest', 'northwest'] as const;
export type Side = (typeof SIDES)[number];
export type Direction = (typeof DIRECTIONS)[number];

export const OFFSETS: Readonly<Record<Direction, Point>> = {
  north: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: -1 },
  west: { x: -1, y: 0 },
  northeast: { x: 1, y: 1 },
  southeast: { x: 1, y: -1 },
  southwest: { x: -1, y: -1 },
  northwest: { x: -1, y: 1 },
};

const SQUARE = /^[a-z]{1,2}(0|[1-9]\d{0,2})$/;
const LETTERS = 26;
const LETTER_A = 97;

/** Says nothing of whether the square is on a board. */
export function isSquare(word: string): boolean {
  return SQUARE.test(word);
}

// The annotation lets the touch board's bundle leave out zod.
export const squareSchema = /* @__PURE__ */ z
  .string('expected a square, such as d4')
  .trim()
  .toLowerCase()
  .regex(SQUARE, 'expected a square, such as d4');

export function columnName(x: number): string {
  const last = String.fromCharCode(LETTER_A + (x % LETTERS));
  return x < LETTERS ? last : columnName(Math.floor(x / LETTERS) - 1) + last;
}

export function squareAt(x: number, y: number): Square {
  return columnName(x) + (y + 1);
}

export function pointOf(square: Square): Point {
  let column = 0;
  let index = 0;
  for (; square.charCodeAt(index) >= LETTER_A; index++) {
    column = column * LETTERS + square.charCodeAt(index) - LETTER_A + 1;
  }
  return { x: column - 1, y: Number(square.slice(index)) - 1 };
}

function contains(size: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < size.columns && y < size.rows;
}

export function isWithin(size: Size, square: Square): boolean {
  const { x, y } = pointOf(square);
  return contains(size, x, y);
}

/** By row and then column, from `a1`. */
export function squaresOf(size: Size): Square[] {
  return Array.from({ length: size.columns * size.rows }, (_, index) =>
    squareAt(index % size.columns, Math.floor(index / size.columns)),
  );
}

/** The next square that way, or nothing at the edge. */
export function stepFrom(size: Size, square: Square, direction: Direction): Square | undefined {
  const from = pointOf(square);
  const x = from.x + OFFSETS[direction].x;
  const y = from.y + OFFSETS[direction].y;
  return contains(size, x, y) ? squareAt(x, y) : undefined;
}

export function neighboursOf(size: Size, square: Square, directions: readonly Direction[] = SIDES): Square[] {
  return directions.flatMap((direction) => stepFrom(size, square, direction) ?? []);
}

/** The way from one square to another in the same row, column or diagonal. */
export function directionBetween(from: Square, to: Square): Direction | undefined {
  const { x, y } = offsetBetween(from, to);
  if (x !== 0 && y !== 0 && Math.abs(x) !== Math.abs(y)) return undefined;
  return DIRECTIONS.find((way) => OFFSETS[way].x === Math.sign(x) && OFFSETS[way].y === Math.sign(y));
}

export function opposite<D extends Direction>(direction: D): D {
  const index = DIRECTIONS.indexOf(direction);
  return DIRECTIONS[index - (index % 4) + ((index + 2) % 4)] as D;
}

export function offsetBetween(from: Square, to: Square): Point {
  const [a, b] = [pointOf(from), pointOf(to)];
  return { x: b.x - a.x, y: b.y - a.y };
}

/** Steps over an empty board without diagonals. */
export function straightSteps(from: Square, to: Square): number {
  const { x, y } = offsetBetween(from, to);
  return Math.abs(x) + Math.abs(y);
}

/** Steps over an empty board where a diagonal counts as one. */
export function kingSteps(from: Square, to: Square): number {
  const { x, y } = offsetBetween(from, to);
  return Math.max(Math.abs(x), Math.abs(y));
}
