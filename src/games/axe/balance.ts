import { percentWonBy, type TrialResult } from '../../engine/bots/figures.js';
import type { Balance, Measurement, Preset, Trial } from '../../engine/game.js';
import { listOf } from '../../util/words.js';
import { tricks } from './bots/tricks.js';
import figures from './content/figures.json' with { type: 'json' };
import type { State } from './state.js';

const presets: Readonly<Record<string, Preset>> = {
  balanced: {
    summary: 'One Campbell; for three, bolder madmen who cannot be shot; for two, more zombies outside',
    options: (players) =>
      players === 2 ? { campbells: 1, strays: 12, rounds: 100 } : { campbells: 1, bloodlust: 4, truce: 60 },
  },
};

const trials: readonly Trial[] = [
  { preset: 'original', players: 2, games: 100, seed: 2 },
  { preset: 'original', players: 3, games: 100, seed: 2 },
  { preset: 'balanced', players: 2, games: 200, seed: 2 },
  { preset: 'balanced', players: 3, games: 300, seed: 2 },
];

function whoWins(measured: TrialResult): string {
  const campbells = percentWonBy('campbells', measured);
  const others = campbells === 100 ? [] : Object.keys(measured.wins).filter((seat) => seat !== 'campbells');
  return listOf([
    `Campbells win ${campbells}% of games`,
    ...others.map((seat) => `${seat} ${percentWonBy(seat, measured)}%`),
  ]);
}

const measurements = figures.results.map(
  (measured): Measurement => ({ preset: measured.preset, players: measured.players, result: whoWins(measured) }),
);

export const balance: Partial<Balance<State>> = { presets, trials, measurements, tricks };
