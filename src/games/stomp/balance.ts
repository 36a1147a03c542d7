import type { Balance, Measurement, Preset } from '../../engine/game.js';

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

export const balance: Partial<Balance> = { presets, measurements };
