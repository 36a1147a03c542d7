import { z } from 'zod';
import { unchanging } from '../../util/schemas.js';

export const orderSchema = unchanging(z.object({ verb: z.string(), words: z.array(z.string()) }));

/** Private orders for a seat's next turn. */
export const planSchema = unchanging(
  z.object({
    orders: z.array(orderSchema),
    automatic: z.boolean(),
    /** Where enemies stood when it was made. */
    enemies: z.array(z.string()),
    /** Why it must not be played without its player. */
    stopped: z.string().optional(),
    /** The seat's turn in which it was made, and for which it is not meant. */
    madeDuring: z.string().optional(),
  }),
);
export type Plan = z.infer<typeof planSchema>;
