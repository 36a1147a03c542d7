import type { Commit } from '../../store/tables.js';
import type { OpenTable } from '../table.js';

/**
 * What a table that has just ended adds to its entry's record. A campaign counts once, at its end, and `campaignWon`
 * is given only then. A mission counts if it was played out. Neither does if only bots were left.
 */
export function libraryResultOf(open: OpenTable, campaignWon: boolean | undefined): Commit['libraryResult'] {
  const { settings, campaign, phase, seats } = open.table;
  const { library: entryId } = settings;
  if (!entryId || seats.every(({ bot }) => bot)) return undefined;
  if (campaign) return campaignWon === undefined ? undefined : { entryId, won: campaignWon };
  if (phase !== 'finished') return undefined;
  return { entryId, won: !!open.game.status(open.state).outcome?.winners.length };
}
