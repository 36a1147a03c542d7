import { moment, people, phrase } from '../phrase.js';
import { decline } from '../refusal.js';
import { seatById, seatNamed } from '../seats/queries.js';
import { requireHost } from '../seats/rights.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { Draft } from '../storage/draft.js';
import type { TableRef } from '../storage/loading.js';
import type { Settings, TimeoutPolicy } from '../table.js';
import { requirePhase } from '../table.js';
import { type Pace } from './clock.js';
import { deadlineOf } from './deadlines.js';
import { excuseResting, extendWait, restartWaits } from './waits.js';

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

export const LIVE_WARNING =
  'A live game’s clock runs through quiet hours and absence, and nobody is pinged during theirs.';

export function paceText({ pace, onTimeout }: Pick<Settings, 'pace' | 'onTimeout'>): string {
  return `${pace}, ${PACE_NAMES[pace]}${pace === 'none' ? '' : `; then ${TIMEOUT_NAMES[onTimeout]}`}`;
}

export function applyPace(draft: Draft, by: string, pace: Pace, onTimeout: TimeoutPolicy): void {
  const { table } = draft;
  const wasLive = table.settings.pace === 'live';
  Object.assign(table.settings, { pace, onTimeout });
  restartWaits(table);
  if (!wasLive) excuseResting(draft);
  if (table.phase === 'lobby') draft.send({ kind: 'lobby' });
  else draft.announce(phrase`${people(by)} has set the pace to ${paceText(table.settings)}.`);
}

/** By one turn's time, unless `time` says otherwise, for one awaited seat or for all. */
export function extendTurn(
  services: Services,
  ref: TableRef,
  actor: Actor,
  time?: number,
  seatName?: string,
): Promise<void> {
  return changeTable(services, ref, actor, (draft) => {
    const { table } = draft;
    requirePhase(table, 'running');
    requireHost(table, actor, 'give more time');
    if (table.settings.pace === 'none') decline('This game has no time limit.');
    const only = seatName ? seatNamed(table, seatName) : undefined;
    const waits = table.waits.filter(({ seat }) => (only ? only.seat === seat : !seatById(table, seat).bot));
    if (waits.length === 0) decline(`${only ? `The clock of ${only.label} is not` : 'No clock is'} running.`);
    const deadlines = waits.flatMap((wait) => {
      extendWait(table, wait, time);
      return phrase` ${seatById(table, wait.seat).label} has until ${moment(deadlineOf(table, wait) ?? draft.now)}.`;
    });
    draft.record({ kind: 'extend' });
    draft.announce(phrase`${people(actor.userId)} has given more time.${deadlines}`);
  });
}
