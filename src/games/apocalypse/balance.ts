import type { Balance, Measurement, Trial } from '../../engine/game.js';
import { ORIGINAL } from '../../engine/options.js';

/** By number of players, of whom the fourth is the zombies. docs/balance/apocalypse.md has the commands. */
const measurements: readonly Measurement[] = [
  'very hard: the warlord is extracted in 14% of games',
  'hard: somebody is extracted in 51% of games',
  'easy: somebody is extracted in 85% of games',
  'hard: somebody is extracted in 57% of games',
].map((result, index) => ({ preset: ORIGINAL, players: index + 1, result }));

/** The fourth player is the zombies. */
const trials: readonly Trial[] = [
  { preset: ORIGINAL, players: 1, games: 100, seed: 2 },
  { preset: ORIGINAL, players: 2, games: 100, seed: 2 },
  { preset: ORIGINAL, players: 3, games: 100, seed: 2 },
  { preset: ORIGINAL, players: 4, games: 60, seed: 2 },
];

export const balance: Partial<Balance> = { trials, measurements };
