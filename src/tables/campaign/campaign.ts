// A campaign is a chain of tables. Each holds where the campaign stood before its mission, and where it stands after
// follows from how that table ended. So all of it changes under a table's own compare-and-swap.

import { createHash } from 'node:crypto';
import { z } from 'zod';
import { progressSchema } from '../../engine/campaigns/progress.js';
import { type ReadonlyOf, unchanging } from '../../util/schemas.js';

const offerSchema = z.object({
  id: z.string(),
  title: z.string(),
  story: z.string(),
  percentWon: z.number().optional(),
});

/** What everyone may know of a campaign. All its text is an author's. */
export const situationSchema = unchanging(
  z.object({
    title: z.string(),
    story: z.string(),
    played: progressSchema.shape.played,
    next: z.array(offerSchema),
    ending: z.object({ title: z.string(), won: z.boolean() }).nullable(),
    roll: z.array(z.string()),
  }),
);
export type Situation = ReadonlyOf<typeof situationSchema>;

/** A table's place in its campaign. It names no person. */
export const chainSchema = unchanging(
  z.object({
    /** The id of the campaign's first table, which keeps its file. */
    id: z.string(),
    /** How many of its tables came before this one, including any that did not count. */
    number: z.int(),
    /** What its first table is called. */
    name: z.string(),
    /** The last table whose mission counted. The party's pieces are marked with their seats there. */
    after: z.string().optional(),
    /** The id of this table's mission. */
    mission: z.string(),
    progress: progressSchema.omit({ file: true }),
    /** It follows from the progress, and is kept so that a lobby can be posted without the file. */
    situation: situationSchema,
  }),
);
export type Chain = ReadonlyOf<typeof chainSchema>;

/** The id of any table but the first follows from its number, so that no double tap and no second process can open two. */
export function laterTableId({ id }: Chain, number: number): string {
  return createHash('sha256')
    .update(`${id} ${number - 1}`)
    .digest('hex')
    .slice(0, id.length);
}

/** Nothing has been played, and the lobby can still be turned to any other mission. */
export function isFirstTable({ number }: Chain): boolean {
  return number === 0;
}
