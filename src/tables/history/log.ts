import { z } from 'zod';
import { audienceSchema } from '../../engine/events.js';
import type { ReadonlyOf } from '../../util/schemas.js';
import { chapterSchema, playedBySchema } from '../play/story.js';

const roll = z.object({
  counter: z.int(),
  sides: z.int(),
  value: z.int(),
  chance: z.enum(['roll', 'pick', 'draw']),
  roller: z.string().nullish(),
});

/** An event is kept whole, though only the game that emitted it knows its shape. */
const event: z.ZodType<{ type: string }> = z.looseObject({ type: z.string() });

/** One row of the log. It names no person: who acted is a column of its own, so that it can be forgotten. */
export const entrySchema = z.object({
  kind: z.string(),
  seat: z.string().optional(),
  order: z.string().optional(),
  hand: playedBySchema.optional(),
  rolls: z.array(roll).optional(),
  happenings: z.array(audienceSchema.extend({ event, text: z.string() })).optional(),
  rulesVersion: z.int().optional(),
  /** The entry that an undo takes back, or the turn that a rewind goes to. */
  back: z.int().optional(),
});
export type Entry = ReadonlyOf<typeof entrySchema>;

export const turnRecordSchema = z.object({
  round: z.int(),
  /** The seats that are awaited as it opens. */
  labels: z.array(z.string()),
  /** What happened in the turn before it. */
  chapter: chapterSchema,
  /** How many orders had rolled or revealed something by then. */
  reveals: z.int(),
});
export type TurnRecord = ReadonlyOf<typeof turnRecordSchema>;
