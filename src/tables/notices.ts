import type { Seat } from '../engine/events.js';
import type { Square } from '../engine/grid.js';
import type { Scene } from '../engine/scene.js';
import type { Phrase } from './phrase.js';
import type { Chapter, Hand } from './table.js';

/** A public message, as the outbox keeps it. It holds nothing that only some seats may know. */
export type Notice =
  /** Drawn from the table as it is when sent. */
  | { readonly kind: 'lobby' }
  | BoardNotice
  | { readonly kind: 'shared'; readonly by: string; readonly scene: Scene; readonly look: Look }
  | { readonly kind: 'news'; readonly text: Phrase; readonly offer?: 'resume' | 'take-back' }
  | { readonly kind: 'proposal'; readonly id: string; readonly text: Phrase; readonly pings: readonly Ping[] }
  | CallNotice;

/** How a board is shown: as text, whole, or zoomed to some squares. */
export type Look = 'text' | 'whole' | { readonly around: readonly Square[] };

export interface BoardNotice {
  readonly kind: 'board';
  readonly turns: { readonly first: number; readonly last: number };
  readonly chapters: readonly Chapter[];
  readonly scene: Scene;
  readonly awaited: readonly AwaitedSeat[];
  readonly pings: readonly Ping[];
  readonly preface?: Phrase;
  /** The hash of the dice secret, on a game's first board. */
  readonly commitment?: string;
  readonly result?: GameResult;
}

/** Asks one seat's players to take their turn. */
export interface CallNotice {
  readonly kind: 'call';
  readonly why: 'turn' | 'plan-stopped' | 'reminder' | 'nudge';
  readonly awaited: AwaitedSeat;
  readonly pings: readonly Ping[];
  /** To the one person in `pings`, and in the channel if that fails. */
  readonly direct?: boolean;
}

export interface AwaitedSeat {
  readonly seat: Seat;
  readonly turn: string;
  readonly label: string;
  readonly task: string;
  /** What plays it without anyone being asked. It then has no `players`. */
  readonly hand?: Hand;
  readonly players: readonly string[];
  readonly deadline: number | null;
}

export interface Ping {
  readonly user: string;
  /** When their quiet hours begin. A message that is held up past this does not notify them. */
  readonly until: number | null;
}

export interface GameResult {
  readonly summary: string;
  readonly winners: readonly Phrase[];
  readonly others: readonly Phrase[];
  readonly turningPoints: readonly string[];
  readonly secret: string;
}
