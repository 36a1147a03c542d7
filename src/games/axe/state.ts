import { z } from 'zod';
import { NOWHERE } from '../../engine/board/cells.js';
import { squareSchema } from '../../engine/board/grid.js';
import { optionsSchema } from './options.js';
import { cellOf } from './rules/house.js';

/** The sides in turn order. Each is a seat, except that with two players `campbells` plays the madmen too. */
export const TEAMS = ['zombies', 'campbells', 'madmen'] as const;
export const KINDS = ['zombie', 'pack', 'campbell', 'madman'] as const;
export type Team = (typeof TEAMS)[number];
export type Kind = (typeof KINDS)[number];

export const TEAM_OF: Readonly<Record<Kind, Team>> = {
  zombie: 'zombies',
  pack: 'zombies',
  campbell: 'campbells',
  madman: 'madmen',
};

export const NAMES: Readonly<Partial<Record<Kind, readonly string[]>>> = {
  campbell: ['Ma', 'Pa', 'Sis', 'Bud'],
  madman: ['Hob', 'Ike', 'Jed'],
};

export const boardSquare = squareSchema.refine(
  (square) => cellOf(square) !== NOWHERE,
  'expected a square of the house or its yard',
);

const pieceSchema = z.object({
  id: z.int(),
  kind: z.enum(KINDS),
  name: z.string().optional(),
  at: boardSquare,
  /** It has had its one act of this turn. A Campbell's act is a shot or a wall, and steps do not count. */
  acted: z.boolean(),
});

/** A side is named from the square south or west of it, so that it has one name. */
const wallChangeSchema = z.object({
  at: boardSquare,
  side: z.enum(['north', 'east']),
  change: z.enum(['built', 'chopped']),
});

const endingSchema = z.enum([
  'campbell-escaped',
  'pack-escaped',
  'zombies-fed',
  'madmen-sated',
  'madmen-remain',
  'house-cleared',
  'nobody-left',
  'stalemate',
  'out-of-time',
]);

export const stateSchema = z.object({
  options: optionsSchema,
  /** Two players: the madmen are on the Campbells' side. */
  allied: z.boolean(),
  turn: z.enum(TEAMS),
  round: z.int(),
  /** What is left of the Campbells' roll. */
  steps: z.int(),
  /** The Campbells' shots and walls in this turn. */
  deeds: z.int().default(0),
  /** How many Campbells got away. */
  escaped: z.int(),
  /** The dead Campbells that count for each side. */
  victims: z.object({ zombies: z.int(), madmen: z.int() }).default({ zombies: 0, madmen: 0 }),
  ending: endingSchema.nullable(),
  pieces: z.array(pieceSchema),
  walls: z.array(wallChangeSchema),
  nextId: z.int(),
});

export type State = z.infer<typeof stateSchema>;
export type StoredPiece = z.infer<typeof pieceSchema>;
export type WallChange = z.infer<typeof wallChangeSchema>;
export type Ending = z.infer<typeof endingSchema>;

export function seatOf({ allied }: Pick<State, 'allied'>, team: Team): Team {
  return allied && team === 'madmen' ? 'campbells' : team;
}
