import { percentEnding } from '../../engine/bots/figures.js';
import type { Balance, Measurement, Preset, Trial } from '../../engine/game.js';
import { tricks } from './bots/tricks.js';
import figures from './content/figures.json' with { type: 'json' };
import type { State } from './state.js';

const presets: Readonly<Record<string, Preset>> = {
  balanced: {
    summary:
      'Survivors have 5 action points, or 6 in a game for two; in a game for four, 3 zombies spawn a turn and 5 bites turn',
    options: (players) => ({ stamina: players === 2 ? 6 : 5, ...(players === 4 && { spawns: 3, bites: 5 }) }),
  },
};

const trials: readonly Trial[] = [
  { preset: 'original', players: 2, games: 500, seed: 4 },
  { preset: 'original', players: 3, games: 500, seed: 4 },
  { preset: 'original', players: 4, games: 500, seed: 4 },
  { preset: 'balanced', players: 2, games: 1000, seed: 4 },
  { preset: 'balanced', players: 3, games: 1000, seed: 4 },
  { preset: 'balanced', players: 4, games: 600, seed: 6 },
];

const measurements = figures.results.map(
  (measured): Measurement => ({
    preset: measured.preset,
    players: measured.players,
    result: `somebody escapes in ${percentEnding('somebody escaped', measured)}% of games`,
  }),
);

export const balance: Partial<Balance<State>> = { presets, trials, results: figures.results, measurements, tricks };
