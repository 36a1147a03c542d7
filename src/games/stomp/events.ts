import type { Square } from '../../engine/board/grid.js';
import { verbsFor } from '../../engine/orders/verb-builder.js';
import type { Play as AnyPlay, Position as AnyPosition } from '../../engine/verb.js';
import type { Piece, State } from './state.js';

/** A piece as it was when something happened to it. */
export type Figure = Pick<Piece, 'id' | 'kind' | 'seat' | 'name' | 'at'>;

export type Event =
  | { type: 'tree-laid'; at: Square }
  | { type: 'placed'; piece: Figure }
  | { type: 'coin-tossed'; first: 'zombies' | 'survivors' }
  | { type: 'moved'; piece: Figure; way: Square[] }
  | { type: 'shoved'; by: Figure; target: Figure; to: Square; stunned: boolean; freed: boolean; intoZombie: boolean }
  | { type: 'broke-through'; by: Figure; target: Figure }
  | {
      type: 'bite';
      by: Figure;
      target: Figure;
      roll: number;
      bitten: boolean;
      bites: number;
      of: number;
      free: boolean;
    }
  | { type: 'turned'; piece: Figure }
  | { type: 'escaped'; piece: Figure }
  | { type: 'spawned'; at: Square }
  | { type: 'helicopter-left' };

/** Zombie Stomp has no standing orders. */
export type Play = Omit<AnyPlay<State, Event>, 'standing'>;
export type Position = AnyPosition<State>;

export const verb = verbsFor<State, Event>();

export function figureOf({ id, kind, seat, name, at }: Piece): Figure {
  return { id, kind, seat, ...(name && { name }), at };
}
