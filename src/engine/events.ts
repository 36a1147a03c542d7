import { z } from 'zod';
import type { ReadonlyOf } from '../util/schemas.js';
import { markSchema } from './scene.js';

export type Seat = string;

/** Each game has its own union of these. They are plain JSON, and hold all that is needed to tell them. */
export interface GameEvent {
  readonly type: string;
}

export const audienceSchema = z.object({
  /** The only seats that may learn of it. Without this it is public. */
  seenBy: z.array(z.string()).optional(),
  /** Seats whose pieces it attacked, moved or otherwise changed without their order. */
  affects: z.array(z.string()).optional(),
});
export type Audience = ReadonlyOf<typeof audienceSchema>;

export interface Happening<E extends GameEvent = GameEvent> extends Audience {
  readonly event: E;
}

/** An event as players are told it. */
export const narrationSchema = z.object({
  /** Plain sentences, with the dice. No markup. */
  text: z.string(),
  /** The heading in the game's rulebook that explains it. */
  rule: z.string(),
  marks: z.array(markSchema).optional(),
  /** More than a recap has room for, such as every die of a volley. Shown by Why? */
  detail: z.string().optional(),
  /** A recap tells a run of events with the same `before` and `after` in one sentence, with their items listed between. */
  inRun: z.object({ before: z.string(), item: z.string(), after: z.string() }).optional(),
  /** A crowded recap drops `minor` events first. `major` ones are the game's turning points. */
  weight: z.enum(['minor', 'major']).optional(),
});
export type Narration = ReadonlyOf<typeof narrationSchema>;

/** `null` stands for the public. */
export function maySee(seat: Seat | null, { seenBy }: Audience): boolean {
  return !seenBy || (seat !== null && seenBy.includes(seat));
}
