import { percentEnding } from '../../engine/bots/figures.js';
import type { Balance, Measurement, Trial } from '../../engine/game.js';
import { ORIGINAL } from '../../engine/options.js';
import { sum } from '../../util/lists.js';
import figures from './content/figures.json' with { type: 'json' };

const trials: readonly Trial[] = ['tutorial', 'supplies', 'key', 'getaway', 'nests'].flatMap((mission) =>
  [1, 2, 3, 4, 5, 6].map((players) => ({ preset: ORIGINAL, players, options: { mission }, games: 100, seed: 1 })),
);

export const WON = 'the goal was met';

/** Over all numbers of players. */
export function meanPercentWon(mission: string): number {
  const ofMission = figures.results.filter(({ options }) => options.mission === mission);
  return sum(ofMission.map((measured) => percentEnding(WON, measured))) / ofMission.length;
}

export function difficultyOf(mission: string): string {
  const won = meanPercentWon(mission);
  return won >= 80 ? 'easy' : won >= 60 ? 'medium' : 'hard';
}

const measurements = figures.results.map((measured): Measurement => {
  const { preset, players, options } = measured;
  const difficulty = difficultyOf(options.mission);
  const article = difficulty === 'easy' ? 'an' : 'a';
  const result = `${article} ${difficulty} mission, won in ${percentEnding(WON, measured)}% of games`;
  return { preset, players, options, result };
});

export const balance: Partial<Balance> = { trials, measurements };
