import { z } from 'zod';
import type { ReadonlyOf } from '../../util/schemas.js';
import { DAY, HOUR, MINUTE, NEVER } from '../../util/time.js';
import { type Availability, periodAt } from '../players/availability.js';

/** The time allowed for a turn. */
export const PACES = { live: 10 * MINUTE, daily: 24 * HOUR, relaxed: 72 * HOUR, none: null } as const;
export type Pace = keyof typeof PACES;

export const LONGEST_QUIET = 12 * HOUR;
export const LONGEST_ABSENCE = 21 * DAY;
/** For one seat, over a whole game. */
export const ABSENCE_PER_GAME = 30 * DAY;

/** After this a turn with no clock is overdue, and a seat that has missed a turn is deserted. */
export const LONG_SILENCE = 3 * DAY;

export const clockSchema = z.object({
  /** `null` where there is no limit. */
  left: z.number().nullable(),
  /**
   * Reminders come when set shares of this time are left. It is a turn's time, or less if the clock was last set with
   * less.
   */
  span: z.number(),
  /**
   * How much longer quiet hours may stop the clock. The limit keeps a player from gaining time by changing time zones.
   */
  quietLeft: z.number(),
  /** How long the table has waited for this turn, nights included, but not absence or outages. */
  waited: z.number(),
  /** Where there is no limit, the turn is overdue once the table has waited this long. */
  overdueAfter: z.number(),
});
export type Clock = ReadonlyOf<typeof clockSchema>;

export interface Outage {
  readonly from: number;
  readonly to: number;
}

/** What stops a seat's clock. */
export interface Stoppages {
  /** The clock runs while any of these people is awake. If the list is empty, it always runs. */
  readonly players: readonly Availability[];
  readonly outages: readonly Outage[];
  readonly absenceLeft: number;
}

export interface Reading {
  readonly at: number;
  readonly clock: Clock;
  readonly absenceLeft: number;
}

/** Enough for the longest quiet hours on every day of the turn, with a change of the clocks. */
function quietAllowedFor(time: number): number {
  return time + LONGEST_QUIET + 2 * HOUR;
}

/** `waited` is for a turn that is under way. */
export function newClock(pace: Pace, waited = 0): Clock {
  const span = PACES[pace] ?? 0;
  return { left: PACES[pace], span, quietLeft: quietAllowedFor(span), waited, overdueAfter: waited + LONG_SILENCE };
}

/** A clock at another pace, with at least the time that the old one promised. */
export function repaced({ left: promised, waited }: Clock, pace: Pace): Clock {
  const clock = newClock(pace, waited);
  if (promised === null) return clock;
  if (clock.left !== null) return promised > clock.left ? extended(clock, pace, promised - clock.left) : clock;
  // The old clock stopped for quiet hours, so its time could have lasted up to twice as long.
  return { ...clock, overdueAfter: Math.max(clock.overdueAfter, waited + 2 * promised) };
}

export function extended(clock: Clock, pace: Pace, time: number): Clock {
  const left = (clock.left ?? 0) + time;
  return { ...clock, left, span: Math.min(left, PACES[pace] ?? 0), quietLeft: clock.quietLeft + quietAllowedFor(time) };
}

type Allowance = 'left' | 'quietLeft' | 'absenceLeft';

/** Which allowance the time from `time` on is taken from, and until when. An outage is taken from none. */
function allowanceAt(
  time: number,
  allowances: Record<Allowance, number>,
  stops: Stoppages,
): { allowance?: Allowance; until: number } {
  const outage = stops.outages.find(({ from, to }) => from <= time && time < to);
  if (outage) return { until: outage.to };
  const periods = stops.players.map((player) =>
    periodAt(time, allowances.absenceLeft > 0 ? player : { ...player, awayUntil: 0 }),
  );
  const until = Math.min(
    ...periods.map((period) => period.until),
    ...stops.outages.map(({ from }) => (from > time ? from : NEVER)),
  );
  const kinds = periods.map(({ kind }) => kind);
  if (kinds.length === 0 || kinds.includes('awake')) return { allowance: 'left', until };
  if (!kinds.includes('quiet')) return { allowance: 'absenceLeft', until };
  return { allowance: allowances.quietLeft > 0 ? 'quietLeft' : 'left', until };
}

/** When to stop running a clock: at the time `at`, with `left` remaining, or having `waited` so long in all. */
export type Goal = Partial<Record<'at' | 'left' | 'waited', number>>;

/** Runs a clock that was last read at `from` until a goal, assuming that nobody's hours change. */
export function runClock(clock: Clock, stops: Stoppages, from: number, goal: Goal): Reading {
  const { at: end = NEVER, left: least = -NEVER, waited: longest = NEVER } = goal;
  const allowances = { left: clock.left ?? NEVER, quietLeft: clock.quietLeft, absenceLeft: stops.absenceLeft };
  let { waited } = clock;
  let time = from;
  while (time < end && allowances.left > least && waited < longest) {
    const { allowance, until } = allowanceAt(time, allowances, stops);
    const isWaiting = allowance === 'left' || allowance === 'quietLeft';
    const available = allowance ? allowances[allowance] - (allowance === 'left' ? least : 0) : NEVER;
    const spent = Math.min(until - time, end - time, available, isWaiting ? longest - waited : NEVER);
    if (allowance) allowances[allowance] -= spent;
    if (isWaiting) waited += spent;
    time += spent;
  }
  const left = clock.left === null ? null : Math.max(0, allowances.left);
  return {
    at: time,
    clock: { ...clock, left, quietLeft: allowances.quietLeft, waited },
    absenceLeft: allowances.absenceLeft,
  };
}

/** How much of the time between two moments the bot was up. */
export function uptimeBetween(from: number, to: number, outages: readonly Outage[]): number {
  return runClock(newClock('none'), { players: [], outages, absenceLeft: 0 }, from, { at: to }).clock.waited;
}
