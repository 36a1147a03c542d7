import type { Preset } from '../../engine/game.js';

/** Each option bears on one mission alone, so a game differs from the original in one. */
export const presets: Readonly<Record<string, Preset>> = {
  balanced: {
    summary: 'Supply Run needs 3 crates, Hold Out 16 kills, and Last Truck has 8 sets of keys',
    options: () => ({ crates: 3, keys: 8, kills: 16 }),
  },
};
