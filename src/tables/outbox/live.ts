import { z } from 'zod';
import type { ReadonlyOf } from '../../util/schemas.js';
import { roundUpSchema } from '../round-ups/round-up.js';
import { pingingNoticeSchema, tipNotice } from './notices.js';

/** What is kept of a post that can go out of date: enough to draw it again from its tables as they are then. */
export const liveSchema = z.union([
  z.object({
    kind: z.literal('board'),
    turns: z.object({ first: z.int(), last: z.int() }),
    /** The markup below its call, which never changes. */
    story: z.string(),
  }),
  z.object({ kind: z.literal('alert'), users: z.array(z.string()) }),
  pingingNoticeSchema,
  roundUpSchema,
  tipNotice.omit({ scene: true }),
]);
export type Live = ReadonlyOf<typeof liveSchema>;
