// A round-up is one message that tells a person what waits for them at several tables. These are its stored shapes.

import { z } from 'zod';
import type { ReadonlyOf } from '../../util/schemas.js';
import { offerSchema, reasonSchema } from '../outbox/notices.js';

const tableId = z.string();

/** Something at a table that waits for a person, or that they should hear of. */
const matterSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('turn'), tableId, seat: z.string(), turn: z.string(), why: reasonSchema.optional() }),
  z.object({ kind: z.literal('question'), tableId, id: z.string() }),
  z.object({
    kind: z.literal('news'),
    tableId,
    brief: z.string().optional(),
    offer: offerSchema.optional(),
    seat: z.string().optional(),
  }),
]);
export type Matter = ReadonlyOf<typeof matterSchema>;

export const roundUpSchema = z.object({
  kind: z.literal('round-up'),
  user: z.string(),
  /** Only those that everyone who can read the message may know of. */
  matters: z.array(matterSchema),
  /** There were others, which it may not name or has no room for. */
  hasMore: z.boolean(),
});
export type RoundUp = ReadonlyOf<typeof roundUpSchema>;

/** Saved before a round-up is posted, so that a later try can look for it. Pings are given by their nonces. */
const attemptSchema = z.object({
  nonce: z.string(),
  at: z.number(),
  channelId: z.string(),
  roundUp: roundUpSchema,
  settled: z.array(z.string()),
  unnamed: z.array(z.string()),
});
export type Attempt = ReadonlyOf<typeof attemptSchema>;

export const inboxSchema = z.object({
  /** The last notification: when it went, the tables that it named, and the pings that it could not name. */
  last: z.object({ at: z.number(), tableIds: z.array(tableId), unnamed: z.array(z.string()) }).optional(),
  attempt: attemptSchema.optional(),
  failingSince: z.number().optional(),
});
export type Inbox = ReadonlyOf<typeof inboxSchema>;
