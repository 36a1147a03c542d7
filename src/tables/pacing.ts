import { changeTable } from './change.js';
import { extended, newClock, PACES, type Pace } from './clock.js';
import type { Actor, Club } from './club.js';
import { deadlineOf } from './deadlines.js';
import { decline } from './declined.js';
import { moment, people, phrase } from './phrase.js';
import { requireHost, requirePhase, seatById, seatNamed } from './seats.js';
import type { Settings, TimeoutPolicy } from './table.js';

export const PACE_NAMES: Readonly<Record<Pace, string>> = {
  live: '10 minutes a turn',
  daily: '24 hours a turn',
  relaxed: '72 hours a turn',
  none: 'no time limit',
};

export const TIMEOUT_NAMES: Readonly<Record<TimeoutPolicy, string>> = {
  bot: 'the bot finishes the turn',
  pause: 'the game pauses',
  remind: 'the player is only reminded',
};

export function paceText({ pace, onTimeout }: Settings): string {
  return `${pace}, ${PACE_NAMES[pace]}${pace === 'none' ? '' : `; then ${TIMEOUT_NAMES[onTimeout]}`}`;
}

/** By one turn's time, unless `time` says otherwise, for one awaited seat or for all. */
export function extendTurn(club: Club, tableId: string, actor: Actor, time?: number, seatName?: string): Promise<void> {
  return changeTable(club, tableId, actor, (draft) => {
    const { table } = draft;
    requirePhase(table, 'running');
    requireHost(table, actor, 'give more time');
    const allowed = PACES[table.settings.pace] ?? decline('This game has no time limit.');
    const only = seatName ? seatNamed(table, seatName) : undefined;
    const waits = table.waits.filter(({ seat }) => (only ? only.seat === seat : !seatById(table, seat).bot));
    if (waits.length === 0) decline(`${only ? `The clock of ${only.label} is not` : 'No clock is'} running.`);
    const deadlines = waits.flatMap((wait) => {
      Object.assign(wait, { clock: extended(wait.clock, time ?? allowed), timedOut: false });
      return phrase` ${seatById(table, wait.seat).label} has until ${moment(deadlineOf(table, wait) ?? draft.now)}.`;
    });
    draft.record({ kind: 'extend' });
    draft.announce(phrase`${people(actor.userId)} has given more time.${deadlines}`);
  });
}

/** Running clocks start afresh, so that a quicker pace times nobody out on the spot. */
export function changePace(
  club: Club,
  tableId: string,
  actor: Actor,
  pace?: Pace,
  onTimeout?: TimeoutPolicy,
): Promise<void> {
  return changeTable(club, tableId, actor, (draft) => {
    const { table, now } = draft;
    const { settings } = table;
    requirePhase(table, 'lobby', 'running', 'paused');
    if (!pace && !onTimeout) decline(`The pace is ${paceText(settings)}. Give pace or timeout to change it.`);
    requireHost(table, actor, 'change the pace');
    Object.assign(settings, { pace: pace ?? settings.pace, onTimeout: onTimeout ?? settings.onTimeout });
    for (const wait of table.waits) Object.assign(wait, { clock: newClock(settings.pace, now), timedOut: false });
    draft.record({ kind: 'pace' });
    if (table.phase === 'lobby') draft.send({ kind: 'lobby' });
    else draft.announce(phrase`${people(actor.userId)} has set the pace to ${paceText(settings)}.`);
  });
}
