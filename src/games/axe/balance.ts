import type { Balance, Measurement, Preset, Trial } from '../../engine/game.js';

const presets: Readonly<Record<string, Preset>> = {
  balanced: {
    summary: 'One Campbell; for three, bolder madmen who cannot be shot; for two, more zombies outside',
    options: (players) =>
      players === 2 ? { campbells: 1, strays: 12, rounds: 100 } : { campbells: 1, bloodlust: 4, truce: 60 },
  },
};

/** docs/balance/axe.md has the commands. */
const measurements: readonly Measurement[] = [
  { preset: 'original', players: 2, result: 'Campbells win 87% of games and zombies 0%' },
  { preset: 'original', players: 3, result: 'Campbells win 100% of games' },
  { preset: 'balanced', players: 2, result: 'Campbells win 51% of games and zombies 45%' },
  { preset: 'balanced', players: 3, result: 'Campbells win 37% of games, zombies 35% and madmen 25%' },
];

const trials: readonly Trial[] = [
  { preset: 'original', players: 2, games: 100, seed: 2 },
  { preset: 'original', players: 3, games: 100, seed: 2 },
  { preset: 'balanced', players: 2, games: 200, seed: 2 },
  { preset: 'balanced', players: 3, games: 300, seed: 2 },
];

export const balance: Partial<Balance> = { presets, trials, measurements };
