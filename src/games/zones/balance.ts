import type { Balance, Measurement, Trial } from '../../engine/game.js';
import { ORIGINAL } from '../../engine/options.js';
import { sum } from '../../util/lists.js';
import type { Options } from './options.js';

/** Wins in 100 games, for 1 to 6 players. docs/balance/zones.md has the commands. */
const WINS: Readonly<Record<Options['mission'], readonly number[]>> = {
  tutorial: [100, 99, 92, 96, 92, 97],
  supplies: [88, 69, 53, 44, 71, 91],
  key: [96, 84, 83, 81, 85, 94],
  getaway: [93, 82, 66, 69, 83, 92],
  nests: [71, 57, 33, 33, 44, 74],
};

function labelOf(wins: readonly number[]): string {
  const mean = sum(wins) / wins.length;
  return mean >= 80 ? 'an easy' : mean >= 60 ? 'a medium' : 'a hard';
}

const measurements: readonly Measurement[] = Object.entries(WINS).flatMap(([mission, wins]) =>
  wins.map((won, index) => ({
    preset: ORIGINAL,
    players: index + 1,
    options: { mission },
    result: `${labelOf(wins)} mission, won in ${won}% of games`,
  })),
);

const trials: readonly Trial[] = ['tutorial', 'supplies', 'key', 'getaway', 'nests'].flatMap((mission) =>
  [1, 2, 3, 4, 5, 6].map((players) => ({ preset: ORIGINAL, players, options: { mission }, games: 100, seed: 1 })),
);

export const balance: Partial<Balance> = { trials, measurements };
