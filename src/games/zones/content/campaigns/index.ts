import { percentsWon } from '../../../../engine/campaigns/difficulty.js';
import type { ShippedCampaign } from '../../../../engine/campaigns/rules.js';
import river from './river.json' with { type: 'json' };
import riverFigures from './river-figures.json' with { type: 'json' };

const { game, ...file } = river;

/** Campaign files like any that a host uploads, each with what `shamble playtest --json` measured. */
export const CAMPAIGNS: readonly ShippedCampaign[] = [{ id: 'river', file, percentWon: percentsWon(riverFigures) }];
