import type { Balance, Measurement, Preset, Trial } from '../../engine/game.js';

/** Each option bears on one mission alone. */
const presets: Readonly<Record<string, Preset>> = {
  balanced: {
    summary:
      'Supply Run needs 3 crates and breaks ties by wounds, Hold Out 16 kills, and Last Truck has 8 sets of keys',
    options: () => ({ crates: 3, ties: 'wounds', keys: 8, kills: 16 }),
  },
};

/** The zombies' share of wins at the smaller and the larger table. docs/balance/rivals.md has the commands. */
const ZOMBIES_WIN = {
  original: { 'supply-run': [24, 30], 'last-truck': [42, 19], 'hold-out': [38, 40] },
  balanced: { 'supply-run': [36, 30], 'last-truck': [30, 21], 'hold-out': [49, 43] },
};

const measurements: readonly Measurement[] = Object.entries(ZOMBIES_WIN).flatMap(([preset, missions]) =>
  Object.entries(missions).flatMap(([mission, [smaller, larger]]) =>
    [1, 2, 3, 4].map((players) => {
      const share = players < (mission === 'hold-out' ? 2 : 3) ? smaller : larger;
      return { preset, players, options: { mission }, result: `the zombies win ${share}% of games` };
    }),
  ),
);

const trials: readonly Trial[] = [
  { preset: 'original', players: 2, options: { mission: 'supply-run' }, games: 100, seed: 2 },
  { preset: 'original', players: 3, options: { mission: 'supply-run' }, games: 100, seed: 2 },
  { preset: 'original', players: 2, options: { mission: 'last-truck' }, games: 100, seed: 2 },
  { preset: 'original', players: 3, options: { mission: 'last-truck' }, games: 100, seed: 2 },
  { preset: 'original', players: 1, options: { mission: 'hold-out' }, games: 100, seed: 2 },
  { preset: 'original', players: 2, options: { mission: 'hold-out' }, games: 100, seed: 2 },
  { preset: 'balanced', players: 2, options: { mission: 'supply-run' }, games: 200, seed: 2 },
  { preset: 'balanced', players: 3, options: { mission: 'supply-run' }, games: 300, seed: 2 },
  { preset: 'balanced', players: 2, options: { mission: 'last-truck' }, games: 200, seed: 2 },
  { preset: 'balanced', players: 3, options: { mission: 'last-truck' }, games: 200, seed: 2 },
  { preset: 'balanced', players: 1, options: { mission: 'hold-out' }, games: 200, seed: 3 },
  { preset: 'balanced', players: 2, options: { mission: 'hold-out' }, games: 200, seed: 3 },
];

export const balance: Partial<Balance> = { presets, trials, measurements };
