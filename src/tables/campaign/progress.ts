// Where a campaign stands, as its tables tell it.

import { afterMission, type Progress } from '../../engine/campaigns/progress.js';
import type { Players } from '../../engine/campaigns/rules.js';
import type { TableRow } from '../../store/tables.js';
import { recordOf } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { phrase } from '../phrase.js';
import { decline } from '../refusal.js';
import type { Services } from '../services.js';
import { documents } from '../storage/documents.js';
import { isReadable, type LoadedTable, openTable, rowById, tableIfReadable } from '../storage/loading.js';
import type { OpenTable, Table } from '../table.js';
import { type Chain, laterTableId } from './campaign.js';

export const NO_CAMPAIGN = phrase`No campaign is being played here. /campaign new starts one.`;

export function chainOf({ campaign }: Table): Chain {
  return campaign ?? decline(NO_CAMPAIGN);
}

export async function progressBefore({ store }: Services, table: Table): Promise<Progress> {
  const { id, progress } = chainOf(table);
  const stored = must(await store.tables.campaignFile(id), `the file of campaign ${id}`);
  return { ...progress, file: documents.campaignFile.read(stored) };
}

/**
 * Whether the table's mission counts once it is over. Abandoning is no way round a death, a loss or bad luck, so it does
 * unless no turn has ended and no die or card has been seen, or it cannot be read.
 */
export function missionCounts(open: OpenTable): boolean {
  const { phase, turn, counts, campaign } = open.table;
  return !!campaign && (phase === 'finished' || turn > 1 || counts.reveals > 0) && isReadable(open);
}

/** For a table that is over. */
export async function progressAfter(services: Services, open: OpenTable): Promise<Progress> {
  const { table, game } = open;
  const before = await progressBefore(services, table);
  if (!missionCounts(open)) return before;
  const seats = table.seats.map(({ seat }) => seat);
  return afterMission(
    game,
    before,
    chainOf(table).mission,
    open.state,
    recordOf(seats, (seat) => seat),
  );
}

/** The table of the last mission that counted before this one. */
export async function tableBefore(services: Services, table: Table): Promise<Table | undefined> {
  const { after } = chainOf(table);
  return after ? tableIfReadable(await rowById(services, after)) : undefined;
}

/** Whose a seat's pieces are: whoever owned the seat when its mission ended. */
export function ownerIn(before: Table | undefined, seat: string | undefined): string | undefined {
  return before?.seats.find((each) => each.seat === seat)?.players[0];
}

/** For each seat of a lobby whose owner played the last mission, the seat that they had there. */
export function returningPlayers(lobby: Table, before: Table | undefined): Players {
  const returning = lobby.seats.flatMap(({ seat, players: [owner] }) => {
    const former = owner && before?.seats.find(({ players }) => players[0] === owner);
    return former ? [[seat, former.seat] as const] : [];
  });
  return Object.fromEntries(returning);
}

/**
 * The number of the campaign's next table, and its row if it has been opened. One that is over and cannot be read at all
 * is passed over, so that its mission is offered again.
 */
export async function tableAfter({ store }: Services, chain: Chain): Promise<{ number: number; row: TableRow | null }> {
  for (let number = chain.number + 1; ; number++) {
    const row = await store.tables.byId(laterTableId(chain, number));
    if (row?.openChannelId !== null || tableIfReadable(row)) return { number, row };
  }
}

/** The newest table of the campaign that this one is part of. */
export async function latestTableOf(services: Services, open: LoadedTable): Promise<LoadedTable> {
  const { row } = await tableAfter(services, chainOf(open.table));
  return row ? latestTableOf(services, openTable(row)) : open;
}
