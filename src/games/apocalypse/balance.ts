import { percentEnding, type TrialResult } from '../../engine/bots/figures.js';
import type { Balance, Measurement, Preset, Trial } from '../../engine/game.js';
import { ORIGINAL } from '../../engine/options.js';
import { tricks } from './bots/tricks.js';
import figures from './content/figures.json' with { type: 'json' };
import { BALANCED_OPTIONS } from './options.js';
import type { State } from './state.js';

const presets: Readonly<Record<string, Preset>> = {
  balanced: {
    summary: 'Shots kill grunts outright, bites get through any armour, and hordes press on after a fight',
    options: () => BALANCED_OPTIONS,
  },
};

/** The fourth player is the zombies. */
const trials: readonly Trial[] = [
  ...[1, 2, 3, 4].map((players) => ({ preset: 'balanced', players, games: 300, seed: 40 })),
  ...[1, 2, 3, 4].map((players) => ({ preset: ORIGINAL, players, games: 100, seed: 40 })),
];

export const WON = 'somebody was extracted';

export function difficultyOf(measured: TrialResult): string {
  const won = percentEnding(WON, measured);
  return won >= 80 ? 'easy' : won >= 40 ? 'medium' : won >= 20 ? 'hard' : 'very hard';
}

const measurements = figures.results.map((measured): Measurement => {
  const { preset, players } = measured;
  const who = players === 1 ? 'the warlord' : 'somebody';
  const result = `${difficultyOf(measured)}: ${who} is extracted in ${percentEnding(WON, measured)}% of games`;
  return { preset, players, result };
});

export const balance: Partial<Balance<State>> = { presets, trials, results: figures.results, measurements, tricks };
