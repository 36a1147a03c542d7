import { DateTime } from 'luxon';
import { z } from 'zod';
import type { ReadonlyOf } from '../../util/schemas.js';
import { DAY, MINUTE, NEVER } from '../../util/time.js';

/** Minutes after local midnight. */
const quietHoursSchema = z.object({ from: z.int(), to: z.int() });
export type QuietHours = ReadonlyOf<typeof quietHoursSchema>;

export const availabilitySchema = z.object({
  timeZone: z.string().optional(),
  quiet: quietHoursSchema.optional(),
  awayUntil: z.number().optional(),
});
export type Availability = ReadonlyOf<typeof availabilitySchema>;

export const USUAL_QUIET: QuietHours = { from: 22 * 60, to: 8 * 60 };

export interface Period {
  readonly kind: 'awake' | 'quiet' | 'away';
  readonly until: number;
}

/** By the wall clock, so a night in which the clocks change is an hour longer or shorter. */
function quietPeriod(time: number, zone: string, { from, to }: QuietHours): Period {
  const today = DateTime.fromMillis(time, { zone });
  const at = (days: number, minutes: number): number =>
    today
      .plus({ days })
      .set({ hour: Math.floor(minutes / 60), minute: minutes % 60, second: 0, millisecond: 0 })
      .toMillis();
  for (let day = -1; ; day++) {
    const end = at(to > from ? day : day + 1, to);
    if (time >= end) continue;
    const start = at(day, from);
    return time < start ? { kind: 'awake', until: start } : { kind: 'quiet', until: end };
  }
}

/** What a person is doing at a time, and until when. */
export function periodAt(time: number, { timeZone, quiet, awayUntil = 0 }: Availability = {}): Period {
  if (time < awayUntil) return { kind: 'away', until: awayUntil };
  return timeZone && quiet ? quietPeriod(time, timeZone, quiet) : { kind: 'awake', until: NEVER };
}

/** The first moment from `time` on at which the person may be notified. */
export function wakingAt(time: number, availability: Availability | undefined): number {
  const { kind, until } = periodAt(time, availability);
  return kind === 'awake' ? time : wakingAt(until, availability);
}

/** How much of each day lies outside the person's quiet hours. */
export function wakingDay({ quiet }: Availability): number {
  return quiet ? ((quiet.from - quiet.to) * MINUTE + DAY) % DAY : DAY;
}

/** The first end of the person's quiet hours from `time` on. Without any it is 08:00, where they live or in UTC. */
export function morningFrom(time: number, { timeZone = 'UTC', quiet = USUAL_QUIET }: Availability): number {
  const { kind, until } = quietPeriod(time - 1, timeZone, quiet);
  return kind === 'quiet' ? until : quietPeriod(until, timeZone, quiet).until;
}
