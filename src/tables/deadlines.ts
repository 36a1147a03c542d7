import { wakingAt } from './availability.js';
import { type Outage, PACES, readClock, type Stoppages, whenLeft } from './clock.js';
import { onDuty, seatById } from './seats.js';
import type { Table, Wait } from './table.js';
import { NEVER } from './time.js';

/** The share of a turn's time that is left at each of its reminders. */
const REMINDERS = { usual: [1 / 2, 1 / 6], live: [1 / 5], untilTaken: [1 / 2, 0] } as const;
const LAST_CALL = 1 / 24;

function stoppagesOf(table: Table, wait: Wait, outages: readonly Outage[] = []): Stoppages {
  const seat = seatById(table, wait.seat);
  const players = table.settings.pace === 'live' ? [] : onDuty(seat).map((user) => table.availability[user] ?? {});
  return { players, outages, absenceLeft: seat.absenceLeft };
}

/** Charges each awaited seat for the time since its clock was last read. */
export function readClocks(table: Table, outages: readonly Outage[], now: number): void {
  for (const wait of table.waits) {
    if (table.phase === 'running') {
      const { clock, absenceLeft } = readClock(wait.clock, stoppagesOf(table, wait, outages), now);
      wait.clock = clock;
      seatById(table, wait.seat).absenceLeft = absenceLeft;
    } else {
      wait.clock = { ...wait.clock, readAt: now };
    }
  }
}

export function deadlineOf(table: Table, wait: Wait): number | null {
  if (table.phase !== 'running' || wait.clock.left === null || wait.timedOut) return null;
  return whenLeft(wait.clock, stoppagesOf(table, wait), 0);
}

/** How much time is left at each reminder that is still to come. */
export function remindersToCome({ settings }: Table, { reminders, snoozed }: Wait): number[] {
  const allowed = PACES[settings.pace];
  if (allowed === null) return [];
  const shares =
    settings.onTimeout === 'remind' ? REMINDERS.untilTaken : REMINDERS[settings.pace === 'live' ? 'live' : 'usual'];
  return shares.slice(reminders).map((share) => Math.round(allowed * (snoozed ? Math.min(share, LAST_CALL) : share)));
}

export function nextReminderAt(table: Table, wait: Wait): number {
  const [left] = remindersToCome(table, wait);
  if (left === undefined) return NEVER;
  const time = whenLeft(wait.clock, stoppagesOf(table, wait), left);
  return Math.min(...onDuty(seatById(table, wait.seat)).map((user) => wakingAt(time, table.availability[user])));
}
