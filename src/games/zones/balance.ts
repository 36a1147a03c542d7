import { percentEnding } from '../../engine/bots/figures.js';
import type { Balance, Measurement, Preset, Trial } from '../../engine/game.js';
import { ORIGINAL } from '../../engine/options.js';
import { sum } from '../../util/lists.js';
import { tricks } from './bots/tricks.js';
import figures from './content/figures.json' with { type: 'json' };
import type { State } from './state.js';

const BALANCED = 'balanced';

const presets: Readonly<Record<string, Preset>> = {
  [BALANCED]: {
    summary: 'Nobody is out, missions are harder, and more players share more survivors',
    // Survivors of different seats cannot act in step, which a larger party makes up for.
    options: (players) => ({ survivors: players > 2 ? 6 : players === 2 ? 5 : 4, newcomers: true, pressure: true }),
  },
};

const trials: readonly Trial[] = [BALANCED, ORIGINAL].flatMap((preset) =>
  ['tutorial', 'supplies', 'key', 'getaway', 'nests'].flatMap((mission) =>
    [1, 2, 3, 4, 5, 6].map((players) => ({
      preset,
      players,
      options: { mission },
      games: preset === BALANCED ? 150 : 100,
      seed: 2,
    })),
  ),
);

export const WON = 'the goal was met';

/** Over all numbers of players. */
export function meanPercentWon(preset: string, mission: string): number {
  const ofMission = figures.results.filter((each) => each.preset === preset && each.options.mission === mission);
  return sum(ofMission.map((measured) => percentEnding(WON, measured))) / ofMission.length;
}

export function difficultyOf(preset: string, mission: string): string {
  const won = meanPercentWon(preset, mission);
  return won >= 80 ? 'easy' : won >= 60 ? 'medium' : 'hard';
}

const measurements = figures.results.map((measured): Measurement => {
  const { preset, players, options } = measured;
  const difficulty = difficultyOf(preset, options.mission);
  const article = difficulty === 'easy' ? 'an' : 'a';
  const result = `${article} ${difficulty} mission, won in ${percentEnding(WON, measured)}% of games`;
  return { preset, players, options, result };
});

export const balance: Partial<Balance<State>> = { presets, trials, results: figures.results, measurements, tricks };
