import { z } from 'zod';
import { audienceSchema, narrationSchema } from '../../engine/events.js';
import { unchanging } from '../../util/schemas.js';

export const toldSchema = unchanging(
  z.object({
    ...narrationSchema.shape,
    ...audienceSchema.shape,
    /** The label of the seat whose order it was. Where seats act at once, a chapter has several. */
    by: z.string().optional(),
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
    told: z.array(toldSchema),
  }),
);
export type Chapter = z.infer<typeof chapterSchema>;
