import type { TableRow } from '../../store/tables.js';
import { missionCounts } from '../campaign/progress.js';
import { giveUpByAbandoning } from '../club/entrants.js';
import { resultOf } from '../club/judging.js';
import type { Phrase } from '../phrase.js';
import { people, phrase } from '../phrase.js';
import { decline } from '../refusal.js';
import { seatOf } from '../seats/queries.js';
import { requireHost, requireHostOrPlayer } from '../seats/rights.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { Draft } from '../storage/draft.js';
import type { TableRef } from '../storage/loading.js';
import { isReadable, rowOf, tableIfReadable } from '../storage/loading.js';
import { type OpenTable, requirePhase } from '../table.js';
import { releaseNotices } from './pausing.js';
import { closeTable } from './turns.js';

export function abandonDraft(draft: Draft, why: Phrase): void {
  const { table } = draft;
  const started = table.phase !== 'lobby';
  closeTable(draft, 'abandoned');
  table.unposted = [];
  draft.record({ kind: 'abandon' });
  if (!started) draft.send({ kind: 'lobby' });
  draft.announce(started ? phrase`${why} The dice secret was ${table.secret}.` : why);
}

/** With no document to say who the host is, anyone who sat there may end it. The document is kept as it is. */
async function abandonDamaged({ store }: Services, row: TableRow, actor: Actor, confirmed: boolean): Promise<void> {
  if (row.openChannelId === null) decline(phrase`That game is over already. /game new starts another.`);
  const own = await store.tables.idsNaming(actor.userId, 'open');
  if (!actor.moderates && !own.includes(row.id)) {
    decline('Only its players, or someone with Manage Threads, can abandon the game.');
  }
  if (confirmed) await store.tables.closeDamaged(row.id);
}

function wouldLose({ table, game, state }: OpenTable, user: string): boolean {
  const abandoned = { ...table, seats: structuredClone(table.seats) };
  giveUpByAbandoning(abandoned, user);
  const placings = resultOf({ table: abandoned, game, state })?.placings ?? [];
  const side = [user, ...(seatOf(table, user)?.players ?? [])];
  return placings.some((placing) => placing.user && side.includes(placing.user) && placing.won === false);
}

/**
 * Unless it is `confirmed`, it only checks that the person may, and tells whether it would be their loss. Any player may
 * end a game that cannot be read.
 */
export async function abandonTable(
  services: Services,
  ref: TableRef,
  actor: Actor,
  confirmed: boolean,
): Promise<{ isLoss: boolean }> {
  const row = await rowOf(services, ref);
  if (!tableIfReadable(row)) return abandonDamaged(services, row, actor, confirmed).then(() => ({ isLoss: false }));
  const isLoss = await changeTable(services, { row }, actor, (draft) => {
    const { table } = draft;
    requirePhase(table, 'lobby', 'running', 'paused');
    (isReadable(draft) ? requireHost : requireHostOrPlayer)(table, actor, 'abandon the game');
    const isContest = table.phase !== 'lobby' && isReadable(draft);
    if (!confirmed) return isContest && (missionCounts(draft) || wouldLose(draft, actor.userId));
    if (isContest) giveUpByAbandoning(table, actor.userId);
    abandonDraft(draft, phrase`${people(actor.userId)} has abandoned the game.`);
    return false;
  });
  if (confirmed) await releaseNotices(services, row.id);
  return { isLoss };
}
