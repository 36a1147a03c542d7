import { z } from 'zod';
import { audienceSchema, narrationSchema } from '../../engine/events.js';
import { unchanging } from '../../util/schemas.js';

export const toldSchema = unchanging(
  z.object({
    ...narrationSchema.shape,
    ...audienceSchema.shape,
    /** Its heading: the label of the seat whose doing it was, or the name of a phase. A chapter can have several. */
    by: z.string().optional(),
    /** The seat that it leaves without a piece. */
    out: z.string().optional(),
  }),
);
export type Told = z.infer<typeof toldSchema>;

/** Who gave a turn's last order. */
export const playedBySchema = z.enum(['player', 'plan', 'bot', 'timeout']);
export type PlayedBy = z.infer<typeof playedBySchema>;

export const chapterSchema = unchanging(
  z.object({
    /** The seat whose turn it was, and who played it. The game's opening has neither. */
    label: z.string().optional(),
    hand: playedBySchema.optional(),
    /** The seat's `tenure` at the time. */
    tenure: z.int().optional(),
    /** The seat did nothing that the public saw, made a choice in another seat's turn, or now waits for such a choice. */
    kind: z.enum(['pass', 'choice', 'waiting']).optional(),
    told: z.array(toldSchema),
  }),
);
export type Chapter = z.infer<typeof chapterSchema>;
