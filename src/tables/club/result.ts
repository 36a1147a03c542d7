import { z } from 'zod';
import type { ReadonlyOf } from '../../util/schemas.js';

const placingSchema = z.object({
  seat: z.string(),
  label: z.string(),
  /** Nobody, once they have been forgotten. */
  user: z.string().nullable(),
  /** Lower is better, and people can share a place. */
  place: z.int(),
  /** Neither, for someone who was still playing a game that was never decided. */
  won: z.boolean().nullable(),
  /** They resigned, or lost their seat by running out of time. */
  gaveUp: z.enum(['resigned', 'absent']).optional(),
  /** How often bots win from this seat, if that has been measured. */
  strength: z.number().optional(),
  dice: z.int(),
  pips: z.int(),
});
export type Placing = ReadonlyOf<typeof placingSchema>;

/** How a real contest ended. It follows from its table, and is stored apart so that thousands can be read at once. */
export const resultSchema = z.object({
  placings: z.array(placingSchema),
  /** Only for a co-operative game. `rounds` is there if the win can stand as a record. */
  mission: z.object({ title: z.string(), preset: z.string(), rounds: z.int().optional() }).optional(),
});
export type ContestResult = ReadonlyOf<typeof resultSchema>;

export interface Contest extends ContestResult {
  readonly tableId: string;
  readonly gameId: string;
  readonly endedAt: number;
}
