import { percentWonBy } from '../../engine/bots/figures.js';
import type { Balance, Measurement, Preset, Trial } from '../../engine/game.js';
import { tricks } from './bots/tricks.js';
import figures from './content/figures.json' with { type: 'json' };
import type { State } from './state.js';

/** But for the first two, each option bears on one mission alone. */
const presets: Readonly<Record<string, Preset>> = {
  balanced: {
    summary: 'Teams begin, and zombies never stand still; Supply Run needs 3 crates, Hold Out 22 kills',
    options: (players) => ({
      grace: true,
      relentless: true,
      crates: 3,
      ties: players > 2 ? 'teams' : 'wounds',
      keys: 8,
      kills: 22,
    }),
  },
};

const trials: readonly Trial[] = [
  { preset: 'original', players: 2, options: { mission: 'supply-run' }, games: 100, seed: 4 },
  { preset: 'original', players: 3, options: { mission: 'supply-run' }, games: 100, seed: 4 },
  { preset: 'original', players: 2, options: { mission: 'last-truck' }, games: 100, seed: 4 },
  { preset: 'original', players: 3, options: { mission: 'last-truck' }, games: 100, seed: 4 },
  { preset: 'original', players: 1, options: { mission: 'hold-out' }, games: 100, seed: 4 },
  { preset: 'original', players: 2, options: { mission: 'hold-out' }, games: 100, seed: 4 },
  { preset: 'balanced', players: 2, options: { mission: 'supply-run' }, games: 200, seed: 4 },
  { preset: 'balanced', players: 3, options: { mission: 'supply-run' }, games: 300, seed: 5 },
  { preset: 'balanced', players: 2, options: { mission: 'last-truck' }, games: 200, seed: 4 },
  { preset: 'balanced', players: 3, options: { mission: 'last-truck' }, games: 300, seed: 4 },
  { preset: 'balanced', players: 1, options: { mission: 'hold-out' }, games: 300, seed: 8 },
  { preset: 'balanced', players: 2, options: { mission: 'hold-out' }, games: 300, seed: 8 },
];

/** The lobbies that a trial speaks for. Each mission is measured at a smaller table and a larger one. */
function lobbySizes(mission: string, players: number): number[] {
  if (mission === 'hold-out') return players === 1 ? [1] : [2, 3, 4];
  return players === 2 ? [1, 2] : [3, 4];
}

const measurements = figures.results.flatMap((measured) =>
  lobbySizes(measured.options.mission, measured.players).map(
    (players): Measurement => ({
      preset: measured.preset,
      players,
      options: measured.options,
      result: `the zombies win ${percentWonBy('zombies', measured)}% of games`,
    }),
  ),
);

export const balance: Partial<Balance<State>> = { presets, trials, results: figures.results, measurements, tricks };
