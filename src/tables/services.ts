import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import type { Game } from '../engine/game.js';
import { games } from '../games/list.js';
import type { Store } from '../store/store.js';
import { GAMES_PER_SERVER } from '../util/allowances.js';
import { RecentCounts } from '../util/recent.js';
import type { Workers } from '../workers/fair-queue.js';
import { decline } from './refusal.js';
import type { Links } from './seats/links.js';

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
  readonly workers: Workers;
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
  /** Each person's commands and taps, in Discord and on the touch board together. */
  readonly commandCounts: RecentCounts;
  /** Only where there is a touch board. */
  readonly links?: Links;
  now(): number;
  randomHex(bytes: number): string;
}

/** A person who asks for something. */
export interface Actor {
  readonly userId: string;
  /** The same request is carried out only once. */
  readonly requestId: string;
  /** Has Manage Threads, and so may do whatever a host may. */
  readonly moderates: boolean;
}

export function openServices(parts: Pick<Services, 'store' | 'log' | 'workers'> & Partial<Services>): Services {
  return {
    gamesPerServer: GAMES_PER_SERVER,
    host: {},
    signals: new EventEmitter(),
    commandIds: new Map(),
    commandCounts: new RecentCounts(),
    now: Date.now,
    randomHex: (bytes) => randomBytes(bytes).toString('hex'),
    ...parts,
  };
}

/** For a command that changes tables, and has no long work. */
export const NO_WORKERS: Workers = { run: noWorkers, draw: noWorkers };

function noWorkers(): Promise<never> {
  return Promise.reject(new Error('This process has no workers'));
}

export function gameNamed(name: string): Game {
  const typed = name.trim().toLowerCase();
  return (
    games.find(({ id, title }) => id === typed || title.toLowerCase() === typed) ??
    decline(`There is no such game. Pick one of ${games.map(({ id }) => id).join(', ')}.`)
  );
}
