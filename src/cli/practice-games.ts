import type { PracticeTable } from '../practice/table.js';
import type { TableRow } from '../store/tables.js';
import { chapterFor, postBoard } from '../tables/outbox/boards.js';
import { decidersOf, missingConsents } from '../tables/proposals/consents.js';
import { stillAsking } from '../tables/proposals/pending.js';
import { gameNamed, type Services } from '../tables/services.js';
import { changeTable } from '../tables/storage/change.js';
import { documents } from '../tables/storage/documents.js';
import type { Draft } from '../tables/storage/draft.js';
import { rowById } from '../tables/storage/loading.js';
import { whyNotNow } from '../tables/table.js';
import { sortedBy } from '../util/lists.js';

/** Oldest channel first. An open game counts even if all its players have left. */
async function latestGameOfEachChannel(services: Services, { guildId, playerIds }: PracticeTable): Promise<TableRow[]> {
  const { tables } = services.store;
  const played = await Promise.all(playerIds.map((player) => tables.naming(player, 'all')));
  const open = await Promise.all((await tables.openIdsOn(guildId)).map((id) => rowById(services, id)));
  const rows = sortedBy([...played.flat(), ...open], ({ createdAt }) => +createdAt);
  // A game that moved into a channel can be older than one that ended there.
  const latest = new Map([...rows, ...open].map((row) => [row.channelId, row]));
  return [...latest.values()];
}

async function postLastBoard(draft: Draft): Promise<void> {
  const { services, table, notices } = draft;
  const [turn] = await services.store.history.turnsBetween(table.id, table.turn, table.turn);
  if (turn && table.unposted.length === 0)
    table.unposted = [chapterFor(null, documents.turn.read(turn.document).chapter)];
  postBoard(draft);
  // A result is no news the second time.
  for (const each of notices)
    if (each.notice.kind === 'board' && each.notice.result) each.notice = { ...each.notice, pings: [] };
}

async function postAgain(draft: Draft): Promise<void> {
  const { table } = draft;
  if (table.phase === 'lobby') draft.send({ kind: 'lobby' });
  if (table.state) await postLastBoard(draft);
  if (table.phase === 'paused') draft.announce([whyNotNow(table)], { offer: 'resume' });
  if (table.phase === 'abandoned') draft.announce([whyNotNow(table)]);
  for (const proposal of table.proposals) {
    const text = stillAsking(table, proposal, decidersOf(table, missingConsents(table, proposal)));
    draft.send({ kind: 'proposal', id: proposal.id, text, pings: [] });
  }
}

/**
 * The stand-in starts empty. This rebuilds its threads from the database, and has each game post again how it stands.
 * With nothing else saved, nothing can disagree with the database.
 */
export async function restoreGames(services: Services, practice: PracticeTable): Promise<void> {
  for (const { id, channelId, gameId } of await latestGameOfEachChannel(services, practice)) {
    practice.restoreThread(channelId, gameNamed(gameId).title);
    // A game whose thread was missing has been holding its posts back.
    await services.store.outbox.hurry(new Date(services.now()), id);
    await changeTable(services, id, null, postAgain).catch((err: unknown) =>
      services.log.error({ err, table: id }, 'a table failed'),
    );
  }
}
