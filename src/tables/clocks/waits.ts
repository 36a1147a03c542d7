// Every wait is opened, restarted, extended and charged here, so that its clock and its reminders always agree.

import type { Seat } from '../../engine/events.js';
import type { Awaited } from '../../engine/game.js';
import { sameTurn } from '../../engine/play.js';
import { unique } from '../../util/lists.js';
import { callSeat, dropCalls } from '../outbox/calls.js';
import { periodAt } from '../players/availability.js';
import { checksumOf, isPlanFor, onDuty, seatById, waitOf } from '../seats/queries.js';
import type { Draft } from '../storage/draft.js';
import type { Table, TableSeat, Wait } from '../table.js';
import type { Clock } from './clock.js';
import { extended, newClock, type Outage, PACES, repaced, uptimeBetween } from './clock.js';
import { hoursOf, isWaitedFor, runSeatClock } from './deadlines.js';

/** As a share of a turn's time. */
const LEAST_WHEN_REOPENED = 1 / 6;

function newWait(table: Table, { seat, turn, task, offTurn, isRequest }: Awaited): Wait {
  const clock = newClock(table.settings.pace);
  return { seat, turn, task, offTurn, isRequest, clock, openedAt: table.age, reminders: 0 };
}

function setClock(wait: Wait, clock: Clock): void {
  Object.assign(wait, { clock, reminders: 0, timedOut: false });
}

function allWaits({ waits, interrupted }: Table): Wait[] {
  return [...waits, ...interrupted];
}

/** The seat's own turn, even while it stands still for an off-turn choice or for a friend. */
export function turnUnderWay(table: Table, id: Seat): Wait | undefined {
  return allWaits(table).find(({ seat, offTurn }) => seat === id && !offTurn);
}

/** Whether somebody's off-turn choice leaves a seat in the middle of its turn. */
export function isInMidTurn(awaited: readonly Awaited[], id: Seat): boolean {
  return awaited.some(({ offTurn, unfinished }) => offTurn && (unfinished?.includes(id) ?? true));
}

/**
 * Sets which seats the table waits for, and queues a ping for each that is newly awaited. A turn keeps its clock, even
 * across an interruption. One that is put off for a friend stands still until theirs has ended.
 */
export function awaitSeats(table: Table, awaited: readonly Awaited[]): void {
  const before = table.waits;
  const known = allWaits(table);
  const open = awaited.map((each) => known.find((wait) => sameTurn(wait, each)) ?? newWait(table, each));
  const unfinished = known.filter((wait) => !wait.offTurn && (open.includes(wait) || isInMidTurn(awaited, wait.seat)));
  for (const wait of unfinished) if (!unfinished.some(({ seat }) => seat === wait.after)) delete wait.after;
  table.waits = open.filter(({ after }) => !after);
  const left = known.filter((wait) => !table.waits.includes(wait));
  table.interrupted = left.filter((wait) => unfinished.includes(wait));
  for (const wait of left) {
    const seat = seatById(table, wait.seat);
    if (before.includes(wait)) dropCalls(table, seat.seat);
    if (wait.offTurn || unfinished.includes(wait)) continue;
    seat.timeLeft = wait.clock.left ?? undefined;
    // A plan lasts until the end of the turn for which it was meant.
    if (isPlanFor(wait, seat.plan)) seat.plan = undefined;
  }
  for (const { seat } of table.waits.filter((wait) => !before.includes(wait))) {
    seatById(table, seat).counter++;
    callSeat(table, seat);
  }
}

/** Someone who comes new to a seat's turn gets a whole turn's time, with its reminders. */
export function handOverWaits(table: Table, seat: TableSeat, from: readonly string[]): void {
  const checksums = (users: readonly string[]): string[] => users.map((user) => checksumOf(table, user));
  for (const wait of allWaits(table).filter((each) => each.seat === seat.seat)) {
    const handedOnBy = unique([...(wait.handedOnBy ?? []), ...checksums(from)]);
    Object.assign(wait, { handedOnBy, openedAt: table.age, snoozed: undefined, nudgedAt: undefined });
    const isNew = checksums(onDuty(seat)).some((checksum) => !handedOnBy.includes(checksum));
    if (isNew) setClock(wait, newClock(table.settings.pace, wait.clock.waited));
  }
}

/** By a turn's time, unless told otherwise. The reminders come again, at shares of the time that there now is. */
export function extendWait({ settings }: Table, wait: Wait, time = PACES[settings.pace] ?? 0): void {
  setClock(wait, extended(wait.clock, settings.pace, time));
}

/** A reopened turn goes on with the time that it had left, so that ending and reopening is no way to stall. */
export function resumeEndedWait({ settings: { pace } }: Table, { timeLeft }: TableSeat, wait: Wait): void {
  const span = PACES[pace];
  if (span === null) return;
  const left = Math.max(timeLeft ?? span, span * LEAST_WHEN_REOPENED);
  setClock(wait, extended({ ...newClock(pace), left: 0, quietLeft: 0 }, pace, left));
}

/** Starts every clock afresh. None gets shorter, unless the pace is live, to which everyone has agreed. */
export function restartWaits(table: Table): void {
  const { pace } = table.settings;
  for (const wait of allWaits(table)) {
    setClock(wait, pace === 'live' ? newClock(pace, wait.clock.waited) : repaced(wait.clock, pace));
  }
}

export function isResting(table: Table, seat: TableSeat): boolean {
  return onDuty(seat).every((user) => periodAt(table.readAt, hoursOf(table, user)).kind !== 'awake');
}

/** A live clock runs through the night, but it does not start for someone who is asleep or away until they are back. */
export function excuseResting({ table, actor }: Draft): void {
  for (const seat of table.settings.pace === 'live' ? table.seats : []) {
    const isHere = actor !== null && onDuty(seat).includes(actor.userId);
    seat.excused = (!isHere && isResting(table, seat)) || undefined;
  }
}

/** Brings the table's age, and the clock of each seat that it waits for, up to `now`. */
export function readClocks(table: Table, outages: readonly Outage[], now: number): void {
  for (const seat of table.seats.filter((each) => isWaitedFor(table, each))) {
    const wait = waitOf(table, seat.seat);
    const { clock, absenceLeft } = runSeatClock(table, seat, { at: now }, outages);
    if (absenceLeft === 0 && seat.absenceLeft > 0) callSeat(table, seat.seat, 'absence-spent');
    seat.silence += clock.waited - (wait?.clock.waited ?? 0);
    seat.absenceLeft = absenceLeft;
    if (wait) wait.clock = clock;
  }
  table.age += uptimeBetween(table.readAt, now, outages);
  table.readAt = now;
  for (const seat of table.seats) if (seat.excused && !isResting(table, seat)) seat.excused = undefined;
}
