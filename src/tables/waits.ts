// Every wait is opened, restarted, extended and charged here, so that its clock and its reminders always agree.

import type { Seat } from '../engine/events.js';
import type { Awaited } from '../engine/game.js';
import { sameTurn } from '../engine/play.js';
import { callSeat, dropCalls } from './calls.js';
import { extended, newClock, type Outage, PACES, type Pace, uptimeBetween } from './clock.js';
import { isWaitedFor, runSeatClock } from './deadlines.js';
import { isPlanFor, seatById, waitOf } from './seats.js';
import type { Table, TimeoutPolicy, Wait } from './table.js';

function newWait(table: Table, { seat, turn, task, offTurn }: Awaited): Wait {
  return { seat, turn, task, offTurn, clock: newClock(table.settings.pace), openedAt: table.age, reminders: 0 };
}

function changeWaits(table: Table, change: (wait: Wait) => Wait): void {
  table.waits = table.waits.map(change);
  table.interrupted = table.interrupted.map(change);
}

/** The seat's own turn, even while it stands still for somebody's off-turn choice. */
export function turnUnderWay({ waits, interrupted }: Table, id: Seat): Wait | undefined {
  return [...waits, ...interrupted].find(({ seat, offTurn }) => seat === id && !offTurn);
}

/** Owes a ping to each seat that is newly awaited. A turn keeps its clock, also across an interruption. */
export function awaitSeats(table: Table, awaited: readonly Awaited[]): void {
  const before = table.waits;
  const known = [...before, ...table.interrupted];
  table.waits = awaited.map((each) => known.find((wait) => sameTurn(wait, each)) ?? newWait(table, each));
  const left = known.filter((wait) => !table.waits.includes(wait));
  table.interrupted = awaited.some(({ offTurn }) => offTurn) ? left.filter(({ offTurn }) => !offTurn) : [];
  for (const wait of left) {
    const seat = seatById(table, wait.seat);
    if (before.includes(wait)) dropCalls(table, seat.seat);
    // A plan lasts until the end of the turn for which it was meant.
    if (!table.interrupted.includes(wait) && isPlanFor(wait, seat.plan)) seat.plan = undefined;
  }
  for (const { seat } of table.waits.filter((wait) => !before.includes(wait))) {
    seatById(table, seat).counter++;
    callSeat(table, seat);
  }
}

/** Gives a whole turn's time, with its reminders, to one seat or to all. */
export function restartWaits(table: Table, seat?: Seat): void {
  changeWaits(table, (wait) => (seat === undefined || wait.seat === seat ? newWait(table, wait) : wait));
}

/** By a turn's time, unless told otherwise. The reminders come again, at shares of the time that there now is. */
export function extendWait({ settings }: Table, wait: Wait, time = PACES[settings.pace] ?? 0): void {
  Object.assign(wait, { clock: extended(wait.clock, settings.pace, time), reminders: 0, timedOut: false });
}

/** Running clocks start afresh, so that a quicker pace times nobody out on the spot. */
export function setPace(table: Table, pace: Pace, onTimeout: TimeoutPolicy): void {
  Object.assign(table.settings, { pace, onTimeout });
  restartWaits(table);
}

/** Ages the table, and charges each seat that it waits for, by the time since its clocks were last read. */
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
}
