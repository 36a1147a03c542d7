import type { Balance, Measurement, Preset, Trial } from '../../engine/game.js';

const presets: Readonly<Record<string, Preset>> = {
  balanced: {
    summary: 'Survivors have 5 action points, or 6 in a game for two',
    options: (players) => ({ stamina: players === 2 ? 6 : 5 }),
  },
};

/** The share of games in which somebody escaped, for 2, 3 and 4 players. docs/balance/stomp.md has the commands. */
const ESCAPES = { original: [3, 12, 14], balanced: [45, 48, 52] };

const measurements: readonly Measurement[] = Object.entries(ESCAPES).flatMap(([preset, shares]) =>
  shares.map((share, index) => ({ preset, players: index + 2, result: `somebody escapes in ${share}% of games` })),
);

const trials: readonly Trial[] = [
  { preset: 'original', players: 2, games: 1000, seed: 2 },
  { preset: 'original', players: 3, games: 500, seed: 2 },
  { preset: 'original', players: 4, games: 500, seed: 2 },
  { preset: 'balanced', players: 2, games: 1000, seed: 2 },
  { preset: 'balanced', players: 3, games: 1000, seed: 2 },
  { preset: 'balanced', players: 4, games: 1000, seed: 2 },
];

export const balance: Partial<Balance> = { presets, trials, measurements };
