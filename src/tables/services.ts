import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import type { Level } from '../engine/bots/bots.js';
import type { Seat } from '../engine/events.js';
import type { Game } from '../engine/game.js';
import type { Order } from '../engine/verb.js';
import { games } from '../games/list.js';
import type { Store } from '../store/store.js';
import { decline } from './refusal.js';

export const GAMES_PER_SERVER = 100;

export interface BotQuestion {
  readonly gameId: string;
  readonly view: unknown;
  readonly seat: Seat;
  readonly level: Level;
  readonly seed: number;
}

/** Whoever runs the bot. */
export interface Host {
  readonly privacyUrl?: string;
  /** How to reach them, in their own words and markup. */
  readonly contact?: string;
}

/** Everything that the use cases need from outside. */
export interface Services {
  readonly store: Store;
  readonly log: Logger;
  readonly gamesPerServer: number;
  /** As far as the settings tell. */
  readonly host: Host;
  /**
   * Wakes the background work at once. Nothing is lost with a signal, since what is due or unsent is in the database.
   */
  readonly signals: EventEmitter<{ due: []; notice: [] }>;
  /**
   * The id of each command that can be mentioned, by its full name: "turn", "game new". Registration fills it in, and
   * it is empty for as long as Discord has not answered.
   */
  readonly commandIds: Map<string, string>;
  now(): number;
  randomHex(bytes: number): string;
  think(question: BotQuestion): Promise<readonly Order[]>;
}

/** A person who asks for something. */
export interface Actor {
  readonly userId: string;
  /** The same request is carried out only once. */
  readonly requestId: string;
  /** Has Manage Threads, and so may do whatever a host may. */
  readonly moderates: boolean;
}

export function openServices(parts: Pick<Services, 'store' | 'log' | 'think'> & Partial<Services>): Services {
  return {
    gamesPerServer: GAMES_PER_SERVER,
    host: {},
    signals: new EventEmitter(),
    commandIds: new Map(),
    now: Date.now,
    randomHex: (bytes) => randomBytes(bytes).toString('hex'),
    ...parts,
  };
}

/** `think`, for a command that changes tables and plays no turn. */
export function withoutBots(): never {
  throw new Error('No bot plays in this process');
}

export function gameNamed(name: string): Game {
  const typed = name.trim().toLowerCase();
  return (
    games.find(({ id, title }) => id === typed || title.toLowerCase() === typed) ??
    decline(`There is no such game. Pick one of ${games.map(({ id }) => id).join(', ')}.`)
  );
}
