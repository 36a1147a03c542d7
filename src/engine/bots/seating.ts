import type { Seat } from '../events.js';
import type { SeatOffer } from '../game.js';

/** The seats in play when `players` sit down in the order offered. */
export function seatsFor(offers: readonly SeatOffer[], players: number): Seat[] {
  return offers.filter(({ ifEmpty }, index) => index < players || ifEmpty !== 'left-out').map(({ seat }) => seat);
}
