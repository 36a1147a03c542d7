import { campaignScene, situationOf } from '../../engine/campaigns/progress.js';
import type { Scene } from '../../engine/scene.js';
import type { Venue } from '../lobby/lobby.js';
import { decline } from '../refusal.js';
import type { Services } from '../services.js';
import { type LoadedTable, loadTable, tableIfReadable, tablesOf } from '../storage/loading.js';
import { isOver, type OpenTable, type Table } from '../table.js';
import type { Situation } from './campaign.js';
import { latestTableOf, NO_CAMPAIGN, progressAfter, progressBefore } from './progress.js';

const RECENT_TABLES = 25;

function isWithin(venue: Venue, { guildId, channelId }: Table): boolean {
  return guildId === venue.guildId && (guildId !== null || channelId === venue.channelId);
}

/** The latest table of the campaign that a table is part of. Another server's is not found. */
export async function campaignOf(services: Services, venue: Venue, tableId: string): Promise<LoadedTable> {
  const open = await loadTable(services, tableId);
  return isWithin(venue, open.table) ? latestTableOf(services, open) : decline(NO_CAMPAIGN);
}

/** The latest table of the channel's campaign, or else of the person's own last one on this server. */
export async function campaignFor(services: Services, venue: Venue, user: string): Promise<LoadedTable> {
  const isMission = (table?: Table): boolean => !!table?.campaign && isWithin(venue, table);
  const recent = await services.store.tables.recentIn(venue.channelId, RECENT_TABLES);
  const found =
    recent.find((row) => isMission(tableIfReadable(row))) ??
    (await tablesOf(services, user, 'all')).tables.findLast(isMission);
  return campaignOf(services, venue, (found ?? decline(NO_CAMPAIGN)).id);
}

/** How the campaign stands at its latest table. There is a picture once a mission has been played. */
export async function standingOf(
  services: Services,
  open: OpenTable,
): Promise<{ situation: Situation; scene?: Scene }> {
  const { table, game } = open;
  const progress = await (isOver(table) ? progressAfter(services, open) : progressBefore(services, table));
  const scene = progress.played.length > 0 ? campaignScene(game, progress) : undefined;
  return { situation: situationOf(game, progress), scene };
}
