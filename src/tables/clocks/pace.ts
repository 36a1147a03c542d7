import { people, phrase } from '../phrase.js';
import { Draft } from '../storage/draft.js';
import type { Settings, TimeoutPolicy } from '../table.js';
import { type Pace } from './clock.js';
import { excuseResting, restartWaits } from './waits.js';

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
