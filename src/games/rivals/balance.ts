import type { Preset } from '../../engine/game.js';

export const presets: Readonly<Record<string, Preset>> = {
  balanced: {
    summary: 'Supply Run needs more crates, Hold Out more kills, and two teams get more keys',
    options: (players) => ({ kills: 18, ...(players < 3 ? { crates: 4, keys: 10 } : { crates: 3 }) }),
  },
};
