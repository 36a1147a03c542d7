import { NEVER } from '../../util/time.js';
import { type Availability, wakingAt } from '../players/availability.js';
import { onDuty, peopleOf, seatById, seatOf, waitOf } from '../seats/queries.js';
import type { Table, TableSeat, Wait } from '../table.js';
import { type Goal, newClock, type Outage, type Reading, runClock } from './clock.js';

/** The share of a turn's time that is left at each of its reminders. */
const REMINDERS = { usual: [1 / 2, 1 / 6], live: [1 / 5], untilTaken: [1 / 2, 0] } as const;
const LAST_CALL = 1 / 24;

/** The time at which the table will have an age, unless the bot is down before then. */
export function timeAtAge(table: Table, age: number): number {
  return table.readAt + age - table.age;
}

export function ageAtTime(table: Table, time: number): number {
  return table.age + time - table.readAt;
}

/** Once a seat's absence is used up its clock runs, so its people are pinged as if they were back. */
export function hoursOf(table: Table, user: string): Availability {
  const hours = table.availability[user] ?? {};
  return seatOf(table, user)?.absenceLeft === 0 ? { ...hours, awayUntil: undefined } : hours;
}

function hoursStopping(table: Table, seat: TableSeat): Availability[] {
  if (table.settings.pace === 'live' && !seat.excused) return [];
  return (seat.bot ? peopleOf(seat) : onDuty(seat)).map((user) => table.availability[user] ?? {});
}

/** Runs the clock of a seat's turn, or one with no limit if it has no turn. */
export function runSeatClock(table: Table, seat: TableSeat, goal: Goal, outages: readonly Outage[] = []): Reading {
  const clock = waitOf(table, seat.seat)?.clock ?? newClock('none');
  const stops = { players: hoursStopping(table, seat), outages, absenceLeft: seat.absenceLeft };
  return runClock(clock, stops, table.readAt, goal);
}

/** Whether the table waits for a seat's people: for their turn, or for word from them while the bot holds their seat. */
export function isWaitedFor(table: Table, seat: TableSeat): boolean {
  const { phase, pause, proposals } = table;
  const wait = waitOf(table, seat.seat);
  if (!seat.bot) return phase === 'paused' ? wait?.clock.left === 0 && !pause?.stranded : wait !== undefined;
  const isAsked = proposals.some(({ change }) => 'seat' in change && change.seat === seat.seat);
  return phase === 'running' && seat.players.length > 0 && (seat.timeoutsInARow > 0 || isAsked);
}

/** The time at which the table will have waited a further `more` for a seat's people. */
export function whenWaited(table: Table, seat: TableSeat, more: number): number {
  if (!isWaitedFor(table, seat)) return NEVER;
  return runSeatClock(table, seat, { waited: (waitOf(table, seat.seat)?.clock.waited ?? 0) + more }).at;
}

export function absenceLeftAt(table: Table, seat: TableSeat, time: number): number {
  return (isWaitedFor(table, seat) ? runSeatClock(table, seat, { at: time }) : seat).absenceLeft;
}

/** When a seat's absence will be used up, if that is before its people are back. */
export function absenceSpentAt(table: Table, seat: TableSeat): number {
  const hours = isWaitedFor(table, seat) && seat.absenceLeft > 0 ? hoursStopping(table, seat) : [];
  const spentAt = table.readAt + seat.absenceLeft;
  return hours.length > 0 && hours.every(({ awayUntil = 0 }) => awayUntil > spentAt) ? spentAt : NEVER;
}

export function deadlineOf(table: Table, wait: Wait): number | null {
  if (table.phase !== 'running' || wait.clock.left === null || wait.timedOut) return null;
  return runSeatClock(table, seatById(table, wait.seat), { left: 0 }).at;
}

/** How much time is left at each reminder that is still to come. */
export function remindersToCome({ settings }: Table, { clock, reminders, snoozed }: Wait): number[] {
  if (clock.left === null) return [];
  const shares =
    settings.onTimeout === 'remind' ? REMINDERS.untilTaken : REMINDERS[settings.pace === 'live' ? 'live' : 'usual'];
  return shares
    .slice(reminders)
    .map((share) => Math.round(clock.span * (snoozed ? Math.min(share, LAST_CALL) : share)));
}

export function nextReminderAt(table: Table, wait: Wait): number {
  const [left] = remindersToCome(table, wait);
  if (left === undefined) return NEVER;
  const seat = seatById(table, wait.seat);
  const { at } = runSeatClock(table, seat, { left });
  return Math.min(...onDuty(seat).map((user) => wakingAt(at, hoursOf(table, user))));
}
