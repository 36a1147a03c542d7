import { z } from 'zod';
import { isWithin, SIDES, squareSchema } from '../../../engine/board/grid.js';
import { commandSchema, outfitSchema, ownProfilesSchema, unitNameSchema } from '../army/army.js';
import { FEATURES, PLAYER_SEATS, ROUNDS, ZOMBIES } from '../state.js';
import { TABLE } from '../table/cells.js';
import { BARRICADE_HULL } from '../table/kinds.js';

const MOST_PIECES = 2000;

const at = squareSchema.refine((square) => isWithin(TABLE, square), 'expected a square from a1 to av48');
const seat = z.enum(PLAYER_SEATS).default('player-1');
/** The first stands on `at`, and the rest on the nearest free squares. */
const body = { at, count: z.int().min(1).max(1000).default(1), lost: z.int().min(0).default(0) };
const horde = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z]{1,2}$/, 'expected one or two letters')
  .optional();

const pieceSchema = z.discriminatedUnion('kind', [
  outfitSchema.extend({
    kind: z.literal('survivor'),
    ...body,
    seat,
    unit: unitNameSchema.optional(),
    warlord: z.boolean().default(false),
    aboard: unitNameSchema.optional(),
  }),
  outfitSchema.extend({ kind: z.literal('brute'), ...body, horde }),
  z.strictObject({ kind: z.enum(['grunt', 'first-zombie']), ...body, horde }),
  z.strictObject({
    kind: z.literal('barricade'),
    at,
    upright: z.boolean().default(false),
    hullPoints: z.int().min(1).max(BARRICADE_HULL.most).default(BARRICADE_HULL.built),
    seat: z.enum(PLAYER_SEATS).optional(),
  }),
  z.strictObject({ kind: z.enum(FEATURES), at, to: at.optional() }),
]);

export const positionSchema = z.strictObject({
  turn: z.enum([...PLAYER_SEATS, ZOMBIES]).default('player-1'),
  round: z.int().min(1).max(ROUNDS).default(1),
  zombies: z.enum(['automaton', 'player']).default('automaton'),
  spawning: z.boolean().default(true),
  coming: z.partialRecord(z.enum(SIDES), z.int().min(0).max(1000)).default({}),
  players: z.partialRecord(z.enum(PLAYER_SEATS), commandSchema).default({}),
  profiles: ownProfilesSchema,
  pieces: z.array(pieceSchema).max(MOST_PIECES).default([]),
});

export type Scenario = z.infer<typeof positionSchema>;
export type Piece = z.infer<typeof pieceSchema>;
