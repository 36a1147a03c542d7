import { z } from 'zod';
import { squareSchema } from '../../engine/board/grid.js';
import { optionsSchema } from './options.js';

export const ZOMBIES = 'zombies';
export const SURVIVOR_SEATS = ['survivor-1', 'survivor-2', 'survivor-3'] as const;
export const NAMES = ['Ann', 'Ben', 'Cal'] as const;
export const POINTS = 4;

const pieceSchema = z.object({
  id: z.int(),
  kind: z.enum(['survivor', 'zombie']),
  seat: z.string(),
  /** A survivor's, which it keeps when it is turned. */
  name: z.string().optional(),
  at: squareSchema,
  points: z.int(),
  bites: z.int(),
  /** How many of its seat's turns must end before it can move again. */
  stun: z.int(),
  /** Ids of the zombies that hold it. */
  heldBy: z.array(z.int()),
});

export const stateSchema = z.object({
  options: optionsSchema,
  /** In turn order. */
  seats: z.array(z.string()),
  stage: z.enum(['trees', 'placing', 'play', 'over']),
  turn: z.string(),
  /** Counts every turn, those of the set-up too. */
  turnNumber: z.int(),
  /** The seat with which each round begins. */
  opener: z.string(),
  round: z.int(),
  trees: z.array(squareSchema),
  pieces: z.array(pieceSchema),
  /** Pieces that are not on the board yet. */
  unplaced: z.array(pieceSchema.omit({ at: true })),
  nextId: z.int(),
  /** The trees laid or the zombies spawned in this turn. */
  added: z.array(squareSchema),
  escaped: z.array(z.object({ seat: z.string(), name: z.string() })),
  /** The seats that have bitten somebody since they were turned. */
  honoured: z.array(z.string()).default([]),
});

export type State = z.infer<typeof stateSchema>;
export type Piece = z.infer<typeof pieceSchema>;

/** What a piece has at the start of its turn. */
export function fullPoints({ options }: Pick<State, 'options'>, kind: Piece['kind']): number {
  return kind === 'survivor' ? options.stamina : POINTS;
}

export function newPiece(state: State, kind: Piece['kind'], seat: string, name?: string): Omit<Piece, 'at'> {
  return { id: state.nextId++, kind, seat, ...(name && { name }), points: 0, bites: 0, stun: 0, heldBy: [] };
}
