import type { Mark } from './scene.js';

export type Seat = string;

/** Each game has its own union of these. They are plain JSON, and hold all that is needed to tell them. */
export interface GameEvent {
  readonly type: string;
}

export interface Audience {
  /** The only seats that may learn of it. Without this it is public. */
  readonly seenBy?: readonly Seat[];
  /** Seats whose pieces it attacked or moved against their will. */
  readonly affects?: readonly Seat[];
}

export interface Happening<E extends GameEvent = GameEvent> extends Audience {
  readonly event: E;
}

/** An event as players are told it. */
export interface Narration {
  /** Plain sentences, with the dice. No markup. */
  readonly text: string;
  /** The heading in the game's rulebook that explains it. */
  readonly rule: string;
  readonly marks?: readonly Mark[];
  /** More than a recap has room for, such as every die of a volley. Shown by Why? */
  readonly detail?: string;
  /** A recap tells a run of events with the same `before` and `after` in one sentence, with their items listed between. */
  readonly inRun?: { readonly before: string; readonly item: string; readonly after: string };
  /** A crowded recap drops `minor` events first. `major` ones are the game's turning points. */
  readonly weight?: 'minor' | 'major';
}

/** `null` stands for the public. */
export function maySee(seat: Seat | null, { seenBy }: Audience): boolean {
  return !seenBy || (seat !== null && seenBy.includes(seat));
}
