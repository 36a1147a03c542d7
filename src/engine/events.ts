import { z } from 'zod';
import type { ReadonlyOf } from '../util/schemas.js';
import { gistSchema, weightSchema } from './gists.js';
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
  /** Plain sentences, with the dice, for Why? and for whoever gave the order. No markup. */
  text: z.string(),
  /** The heading in the game's rulebook that explains it. */
  rule: z.string(),
  marks: z.array(markSchema).optional(),
  /** More than a sentence has room for, such as every die of a volley. */
  detail: z.string().optional(),
  /** The dice that `text` and `detail` show. If a game gives these, Why? also lists an order's other dice. */
  faces: z.array(z.int()).optional(),
  /** What posts and recaps say of it, which may be nothing. Without this they give its `text`. */
  gists: z.array(gistSchema).optional(),
  /** That of its `text`. The last few `major` ones are the game's turning points. */
  weight: weightSchema.optional(),
  /** The seat, or a phase such as `zombies`, under whose heading it and the order's later events are told. */
  under: z.string().optional(),
  /** A piece died, which may have been a seat's last. */
  death: z.boolean().optional(),
});
export type Narration = ReadonlyOf<typeof narrationSchema>;
export type InBrief = Pick<Narration, 'gists' | 'under' | 'death'>;

/** `null` stands for the public. */
export function maySee(seat: Seat | null, { seenBy }: Audience): boolean {
  return !seenBy || (seat !== null && seenBy.includes(seat));
}
