import { z } from 'zod';
import type { ReadonlyOf } from '../../util/schemas.js';
import { availabilitySchema } from './availability.js';

/** A person's own settings, the same at every table. */
export const profileSchema = availabilitySchema.extend({
  directReminders: z.boolean().optional(),
  /** Instead of the usual: every ping at once however many games they have, one message a day, or no reminders. */
  pings: z.enum(['each', 'digest', 'no-reminders']).optional(),
  /** By game, then by key. */
  standing: z.record(z.string(), z.record(z.string(), z.string())).optional(),
  /** They stay out of the standings. */
  unlisted: z.boolean().optional(),
  /** The time zone is offered once, and never insisted on. */
  zoneOffered: z.boolean().optional(),
});
export type Profile = ReadonlyOf<typeof profileSchema>;
