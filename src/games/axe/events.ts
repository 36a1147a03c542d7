import type { Side, Square } from '../../engine/board/grid.js';
import { verbsFor } from '../../engine/orders/verb-builder.js';
import type { Play as AnyPlay, Position as AnyPosition } from '../../engine/verb.js';
import type { Piece } from './rules/board.js';
import { squareOf } from './rules/house.js';
import type { State, StoredPiece } from './state.js';

/** A piece as it was when something happened to it. */
export type Figure = Pick<StoredPiece, 'kind' | 'name' | 'at'>;

export type Event =
  | { type: 'rolled'; faces: number[] }
  | { type: 'moved'; piece: Figure; way: Square[] }
  | { type: 'horde'; from: string; to: string; moves: [Square, Square][] }
  | { type: 'spawned'; squares: Square[] }
  | { type: 'shot'; by: Figure; target: Square; window: boolean; killed: Figure[] }
  | { type: 'chain'; by: Figure; killed: Figure[] }
  | { type: 'wall'; by: Figure; side: Side; change: 'built' | 'chopped' }
  | { type: 'overrun'; room: string; crowd: number; killed: Figure[] }
  | { type: 'walled-in'; killed: Figure[] }
  | { type: 'escaped'; piece: Figure }
  | { type: 'out-of-time'; round: number };

export type Play = AnyPlay<State, Event>;
export type Position = AnyPosition<State>;

export const verb = verbsFor<State, Event>();

export function figureOf({ kind, name, cell }: Piece): Figure {
  return { kind, ...(name && { name }), at: squareOf(cell) };
}
