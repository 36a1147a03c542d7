import { z } from 'zod';
import type { ReadonlyOf } from '../engine/schemas.js';
import { type Availability, spellAt } from './availability.js';
import { DAY, HOUR, MINUTE, NEVER } from './time.js';

/** The time allowed for a turn. */
export const PACES = { live: 10 * MINUTE, daily: 24 * HOUR, relaxed: 72 * HOUR, none: null } as const;
export type Pace = keyof typeof PACES;

export const LONGEST_QUIET = 12 * HOUR;
export const LONGEST_ABSENCE = 21 * DAY;
/** For one seat, over a whole game. */
export const ABSENCE_PER_GAME = 30 * DAY;

export const clockSchema = z.object({
  /** When it was last read; the rest is as of then. */
  readAt: z.number(),
  /** `null` where there is no limit. */
  left: z.number().nullable(),
  /** How much longer quiet hours may stop it, so that hopping between time zones gains nothing. */
  quietLeft: z.number(),
});
export type Clock = ReadonlyOf<typeof clockSchema>;

export interface Outage {
  readonly from: number;
  readonly to: number;
}

/** What stops a seat's clock. */
export interface Stoppages {
  /** It runs while any of them is awake. None: it always runs. */
  readonly players: readonly Availability[];
  readonly outages: readonly Outage[];
  readonly absenceLeft: number;
}

export interface Reading {
  readonly clock: Clock;
  readonly absenceLeft: number;
}

/** Enough for the longest quiet hours on every day of the turn, with a change of the clocks. */
function quietAllowedFor(time: number): number {
  return time + LONGEST_QUIET + 2 * HOUR;
}

export function newClock(pace: Pace, now: number): Clock {
  return { readAt: now, left: PACES[pace], quietLeft: quietAllowedFor(PACES[pace] ?? 0) };
}

export function extended(clock: Clock, time: number): Clock {
  return clock.left === null
    ? clock
    : { ...clock, left: clock.left + time, quietLeft: clock.quietLeft + quietAllowedFor(time) };
}

type Purse = 'left' | 'quietLeft' | 'absenceLeft';

/** Which of the three pays for the time from `time` on, and until when. Nobody pays for an outage. */
function payerAt(time: number, purses: Record<Purse, number>, stops: Stoppages): { purse?: Purse; until: number } {
  const outage = stops.outages.find(({ from, to }) => from <= time && time < to);
  if (outage) return { until: outage.to };
  const spells = stops.players.map((player) =>
    spellAt(time, purses.absenceLeft > 0 ? player : { ...player, awayUntil: 0 }),
  );
  const until = Math.min(
    ...spells.map((spell) => spell.until),
    ...stops.outages.map(({ from }) => (from > time ? from : NEVER)),
  );
  const kinds = spells.map(({ kind }) => kind);
  if (kinds.length === 0 || kinds.includes('awake')) return { purse: 'left', until };
  if (!kinds.includes('quiet')) return { purse: 'absenceLeft', until };
  return { purse: purses.quietLeft > 0 ? 'quietLeft' : 'left', until };
}

/** Runs a clock until `end`, or until only `least` is left on it. */
function run(clock: Clock, stops: Stoppages, end: number, least: number): Reading {
  if (clock.left === null) return { clock: { ...clock, readAt: end }, absenceLeft: stops.absenceLeft };
  const purses = { left: clock.left, quietLeft: clock.quietLeft, absenceLeft: stops.absenceLeft };
  let time = clock.readAt;
  while (time < end && purses.left > least) {
    const { purse, until } = payerAt(time, purses, stops);
    const available = purse ? purses[purse] - (purse === 'left' ? least : 0) : NEVER;
    const spent = Math.min(until - time, end - time, available);
    if (purse) purses[purse] -= spent;
    time += spent;
  }
  return { clock: { readAt: time, left: purses.left, quietLeft: purses.quietLeft }, absenceLeft: purses.absenceLeft };
}

export function readClock(clock: Clock, stops: Stoppages, now: number): Reading {
  const reading = run(clock, stops, now, 0);
  return { ...reading, clock: { ...reading.clock, readAt: now } };
}

/** When `left` will be all that is left, as things stand. */
export function whenLeft(clock: Clock, stops: Stoppages, left: number): number {
  return run(clock, stops, NEVER, left).clock.readAt;
}
