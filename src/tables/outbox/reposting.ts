// For channels that have lost their messages, as the practice table's do at each start.

import type { TableRow } from '../../store/tables.js';
import { sortedBy } from '../../util/lists.js';
import { decidersOf, missingConsents } from '../proposals/consents.js';
import { stillAsking } from '../proposals/pending.js';
import type { Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import { documents } from '../storage/documents.js';
import { Draft } from '../storage/draft.js';
import { rowById, tableIfReadable } from '../storage/loading.js';
import { type Table, whyNotNow } from '../table.js';
import { chapterFor, postBoard } from './boards.js';

/** Oldest channel first. An open game counts even if all its players have left. */
export async function latestGameOfEachChannel(
  services: Services,
  guildId: string,
  playerIds: readonly string[],
): Promise<Pick<Table, 'id' | 'channelId' | 'gameId' | 'name'>[]> {
  const { tables } = services.store;
  const played: TableRow[] = [];
  for (const player of playerIds) for await (const row of tables.naming(player, 'all')) played.push(row);
  const open = await Promise.all((await tables.openIdsOn(guildId)).map((id) => rowById(services, id)));
  const rows = sortedBy([...played, ...open], ({ createdAt }) => +createdAt);
  // A game that moved into a channel can be older than one that ended there.
  const latest = new Map([...rows, ...open].map((row) => [row.channelId, row]));
  return Array.from(latest.values(), (row) => tableIfReadable(row) ?? row);
}

async function postLastBoard(draft: Draft): Promise<void> {
  const { services, table, notices } = draft;
  const [turn] = await services.store.history.turnsBetween(table.id, table.turn, table.turn);
  if (turn && table.unposted.length === 0)
    table.unposted = [chapterFor(null, documents.turn.read(turn.document).chapter)];
  postBoard(draft);
  // Nobody is pinged for a result that they have already been told.
  for (const each of notices)
    if (each.notice.kind === 'board' && each.notice.result) each.notice = { ...each.notice, pings: [] };
}

async function postAgain(draft: Draft): Promise<void> {
  const { table } = draft;
  if (table.phase === 'lobby') draft.send({ kind: 'lobby' });
  if (table.state) await postLastBoard(draft);
  if (table.phase === 'paused') draft.announce(whyNotNow(table), { offer: 'resume' });
  if (table.phase === 'abandoned') draft.announce(whyNotNow(table));
  for (const proposal of table.proposals) {
    const text = stillAsking(table, proposal, decidersOf(table, missingConsents(table, proposal)));
    draft.send({ kind: 'proposal', id: proposal.id, text, pings: [] });
  }
}

/** Has a table post again how it stands. */
export async function repostTable(services: Services, tableId: string): Promise<void> {
  // A game whose thread was missing has been holding its posts back.
  await services.store.outbox.hurry(new Date(services.now()), tableId);
  await changeTable(services, tableId, null, postAgain).catch((err: unknown) =>
    services.log.error({ err, table: tableId }, 'a table failed'),
  );
}
