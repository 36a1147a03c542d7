// When the hall's role hears of new lobbies. Anyone can open one, so nobody may be able to ping the role at will.

import { createHash } from 'node:crypto';
import { DAY, HOUR, MINUTE, NEVER } from '../../../util/time.js';
import type { Listing } from '../listings.js';
import type { Hall } from './hall.js';

/** A lobby that is filled or given up at once needs nobody. */
const LOBBY_WAITS = 5 * MINUTE;
const BETWEEN_PINGS = HOUR;
const BETWEEN_PINGS_FOR_A_HOST = DAY;

function checksumOf(hall: Hall, host: string | null): string {
  return createHash('sha256').update(`${hall.id} ${host}`).digest('hex').slice(0, 8);
}

function recentAnnouncements({ announcements }: Hall, now: number): Hall['announcements'] {
  return announcements.filter(({ at }) => now - at < BETWEEN_PINGS_FOR_A_HOST);
}

/** The new lobbies that want players, one for each host who has not been announced lately. */
function unannounced(hall: Hall, listings: readonly Listing[], now: number): Listing[] {
  if (!hall.roleId) return [];
  const heard = recentAnnouncements(hall, now).map(({ host }) => host);
  const wanting = listings.filter(
    ({ freeSeats, host, createdAt }) =>
      freeSeats > 0 && host && createdAt >= hall.announcedUntil && !heard.includes(checksumOf(hall, host)),
  );
  return wanting.filter((lobby) => wanting.findLast(({ host }) => host === lobby.host) === lobby);
}

export function nextAnnouncementAt(hall: Hall, listings: readonly Listing[], now: number): number {
  const ripeAt = Math.min(NEVER, ...unannounced(hall, listings, now).map(({ createdAt }) => createdAt + LOBBY_WAITS));
  return Math.max(ripeAt, ...hall.announcements.map(({ at }) => at + BETWEEN_PINGS));
}

/** The lobbies to announce now, in one ping, and the hall as it is after that. */
export function announcing(hall: Hall, listings: readonly Listing[], now: number): { lobbies: Listing[]; hall: Hall } {
  const announcements = recentAnnouncements(hall, now);
  if (announcements.some(({ at }) => now - at < BETWEEN_PINGS)) return { lobbies: [], hall };
  const announcedUntil = Math.max(hall.announcedUntil, now - LOBBY_WAITS + 1);
  // A lobby that still waits for its host's friends, as a rematch's does, is passed over for good.
  const candidates = listings.filter(({ createdAt, invited }) => createdAt < announcedUntil && invited.length === 0);
  const lobbies = unannounced(hall, candidates, now);
  announcements.push(...lobbies.map(({ host }) => ({ host: checksumOf(hall, host), at: now })));
  return { lobbies, hall: { ...hall, announcedUntil, announcements } };
}
