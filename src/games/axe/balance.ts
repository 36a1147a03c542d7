import { percentWonBy, type TrialResult } from '../../engine/bots/figures.js';
import type { Balance, Measurement, Preset, Trial } from '../../engine/game.js';
import { listOf } from '../../util/words.js';
import { tricks } from './bots/tricks.js';
import figures from './content/figures.json' with { type: 'json' };
import type { State } from './state.js';

const presets: Readonly<Record<string, Preset>> = {
  balanced: {
    summary: 'Two dead Campbells or one escape wins; two shots a turn; four overrun a room; madmen cannot be shot',
    options: (players) => ({
      ...{ victims: 2, shots: 2, threshold: 4, truce: 30, rounds: 30 },
      ...(players === 2 ? { strays: 2 } : { guards: 5, bloodlust: 3, strays: 7 }),
    }),
  },
};

const trials: readonly Trial[] = [
  { preset: 'original', players: 2, games: 100, seed: 4 },
  { preset: 'original', players: 3, games: 100, seed: 4 },
  { preset: 'balanced', players: 2, games: 400, seed: 4 },
  { preset: 'balanced', players: 3, games: 500, seed: 5 },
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

export const balance: Partial<Balance<State>> = { presets, trials, results: figures.results, measurements, tricks };
