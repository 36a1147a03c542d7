import { isWithin, neighboursOf, pointOf, type Square, squaresOf } from '../../../engine/board/grid.js';
import { type Ways, waysFrom } from '../../../engine/board/ways.js';
import { must } from '../../../util/result.js';
import type { Piece, State } from '../state.js';

export const BOARD = { columns: 8, rows: 8 } as const;
export const SQUARES = squaresOf(BOARD);
export const EXIT_ROW = 8;

const NEIGHBOURS = new Map(SQUARES.map((square) => [square, neighboursOf(BOARD, square)]));

export function neighbours(square: Square): readonly Square[] {
  return NEIGHBOURS.get(square) ?? [];
}

export function rowOf(square: Square): number {
  return pointOf(square).y + 1;
}

export function squaresOfRows(...rows: number[]): Square[] {
  return SQUARES.filter((square) => rows.includes(rowOf(square)));
}

export const EXITS = squaresOfRows(EXIT_ROW);

export function pieceAt(state: State, square: Square): Piece | undefined {
  return state.pieces.find(({ at }) => at === square);
}

/** For a square that is known to hold one. */
export function pieceOn(state: State, square: Square): Piece {
  return must(pieceAt(state, square), `a piece on ${square}`);
}

export function piecesOf(state: State, seat: string): Piece[] {
  return state.pieces.filter((piece) => piece.seat === seat);
}

export function allOfKind(state: State, kind: Piece['kind']): Piece[] {
  return state.pieces.filter((piece) => piece.kind === kind);
}

export function holdersOf(state: State, piece: Piece): Piece[] {
  return state.pieces.filter(({ id }) => piece.heldBy.includes(id));
}

export function isFree(state: State, square: Square): boolean {
  return !state.trees.includes(square) && !pieceAt(state, square);
}

/** "Ann on d4", "the zombie on d5" */
export function called({ kind, name, at }: Pick<Piece, 'kind' | 'name' | 'at'>): string {
  if (!name) return `the ${kind} on ${at}`;
  return `${kind === 'zombie' ? `Zombie ${name}` : name} on ${at}`;
}

export function whyOffBoard(square: Square): string | undefined {
  return isWithin(BOARD, square) ? undefined : `${square} is off the board, which runs from a1 to h8.`;
}

export function whyNotFree(state: State, square: Square): string | undefined {
  if (state.trees.includes(square)) return `A tree stands on ${square}.`;
  const piece = pieceAt(state, square);
  return piece ? `${square} is taken by ${piece.name ?? 'a zombie'}.` : whyOffBoard(square);
}

export function waysOverFreeSquares(state: State, starts: readonly Square[], mostSteps?: number): Ways {
  const taken = new Set([...state.trees, ...state.pieces.map(({ at }) => at)]);
  return waysFrom(starts, (square) => neighbours(square).filter((next) => !taken.has(next)), mostSteps);
}

/** As if no piece stood in the way. */
export function waysPastTrees(trees: readonly Square[], starts: readonly Square[]): Ways {
  const isOpen = (square: Square): boolean => !trees.includes(square);
  return waysFrom(starts.filter(isOpen), (square) => neighbours(square).filter(isOpen));
}

/** A hold ends when either piece changes square. */
export function relocate(state: State, piece: Piece, to: Square): void {
  piece.at = to;
  piece.heldBy = [];
  for (const other of state.pieces) other.heldBy = other.heldBy.filter((id) => id !== piece.id);
}
