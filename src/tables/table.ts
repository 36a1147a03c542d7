import type { Level } from '../engine/bots.js';
import type { Audience, Narration, Seat } from '../engine/events.js';
import type { Awaited, Game, SeatOffer } from '../engine/game.js';
import type { Square } from '../engine/grid.js';
import type { OptionValues } from '../engine/options.js';
import type { StoredState } from '../engine/stored-state.js';
import type { Order } from '../engine/verb.js';
import type { Availability } from './availability.js';
import type { Clock, Pace } from './clock.js';

/** The version of every stored document. A change of shape raises it, and migrates in `readDocument`. */
export const FORMAT = 1;

export const TIMEOUT_POLICIES = ['bot', 'pause', 'remind'] as const;
export type TimeoutPolicy = (typeof TIMEOUT_POLICIES)[number];

/** All that is known of one game now. It is stored as one JSON document. */
export interface Table {
  readonly id: string;
  readonly gameId: string;
  readonly guildId: string | null;
  channelId: string;
  readonly createdAt: number;
  phase: 'lobby' | 'running' | 'paused' | 'finished' | 'abandoned';
  pause?: Pause;
  host: string | null;
  readonly settings: Settings;
  seats: TableSeat[];

  state?: StoredState;
  readonly secret: string;
  /** These four only ever grow, whatever is undone or rewound. */
  readonly counts: { rolls: number; reveals: number; entries: number; notices: number };
  /** The number of the stored turn that is under way. */
  turn: number;
  /** What has happened since it began. */
  story: Told[];
  /** Turns that wait for the next bot's, to share its post. */
  unposted: Chapter[];
  turningPoints: { turn: number; text: string }[];
  /** The orders that can be taken back, oldest first. They are all one seat's. */
  undoable: { seat: Seat; order: Order; entry: number; storyLength: number }[];

  waits: Wait[];
  /** Pings that are owed, mostly to people who are asleep. */
  calls: Call[];
  /** People's hours as they stood when the clocks were last read. */
  availability: Record<string, Availability>;
  /** Seats that have run out of time since a person last acted. */
  silentSeats: Seat[];
  proposals: Proposal[];
}

export interface Settings {
  pace: Pace;
  onTimeout: TimeoutPolicy;
  readonly preset: string;
  readonly options: OptionValues;
  /** A scenario's own keys, as they were written. */
  readonly scenario?: unknown;
}

export interface Pause {
  readonly at: number;
  /** To follow "The game is paused:". */
  readonly why: string;
  /** The bot cannot post in its channel. */
  readonly stranded?: boolean;
}

export interface TableSeat extends SeatOffer {
  /** Any of them may act. They keep their claim while a bot holds the seat after timeouts. */
  players: string[];
  bot: Level | null;
  standIn?: { readonly user: string; readonly until: number };
  kit?: unknown;
  /** Rises whenever the seat's buttons go out of date. */
  counter: number;
  /** Its player has given an order, and needs no briefing. */
  briefed: boolean;
  /** Its recap begins after this turn. */
  seenUntil: number;
  timeoutsInARow: number;
  /** How much longer absence may stop its clock in this game. */
  absenceLeft: number;
  standing: Record<string, string>;
  plan?: Plan;
  readonly luck: { dice: number; pips: number };
}

export interface Plan {
  readonly orders: readonly Order[];
  readonly automatic: boolean;
  /** Where enemies stood when it was made. */
  readonly enemies: readonly Square[];
  /** Why it must not be played without its player. */
  readonly stopped?: string;
  /** The seat's turn in which it was made, and for which it is not meant. */
  readonly madeDuring?: string;
}

export interface Wait extends Awaited {
  clock: Clock;
  readonly openedAt: number;
  reminders: number;
  snoozed?: boolean;
  nudgedAt?: number;
  timedOut?: boolean;
}

export type Call = { readonly user: string } & ({ readonly seat: Seat } | { readonly proposal: string });

export type Proposal = { readonly id: string; readonly by: string; readonly at: number } & (
  | { readonly kind: 'rewind'; readonly to: number; undecided: Seat[] }
  | { readonly kind: 'replace' | 'share'; readonly seat: Seat; readonly user: string }
  | { readonly kind: 'stand-in'; readonly seat: Seat; readonly user: string; readonly until: number }
  | { readonly kind: 'request'; readonly seat: Seat }
);

export interface Told extends Narration, Audience {
  /** The label of the seat whose order it was. Where seats act at once, a chapter has several. */
  readonly by?: string;
}

/** Who gave a turn's last order. */
export type Hand = 'player' | 'plan' | 'bot' | 'timeout';

export interface Chapter {
  /** Without these, it is the game's opening. */
  readonly label?: string;
  readonly hand?: Hand;
  readonly told: readonly Told[];
}

/** A table with its game's state opened. In a lobby there is no state. */
export interface OpenTable {
  readonly table: Table;
  readonly game: Game;
  readonly state: unknown;
}

export function isOver({ phase }: Table): boolean {
  return phase === 'finished' || phase === 'abandoned';
}
