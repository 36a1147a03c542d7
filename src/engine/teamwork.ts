import type { Result } from '../util/result.js';
import type { GameEvent, Seat } from './events.js';
import type { Play, Position } from './verb.js';

/**
 * For a game whose seats are one team, and all see what the public sees. Its players can propose orders to each other,
 * wait for each other, and take up a turn again.
 */
export interface Teamwork<S = unknown, E extends GameEvent = GameEvent> {
  /** For a seat that is not awaited: what a button that reopens its turn should say, or why it cannot be reopened. */
  reopening(position: Position<S>): Result<string>;
  /** Makes the seat awaited again. It rolls nothing. */
  reopen(play: Play<S, E>, seat: Seat): void;
}
