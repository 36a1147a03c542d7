import { SECOND } from '../../util/time.js';
import { playBotTurn } from '../bots/bot-turns.js';
import { phrase } from '../phrase.js';
import { abandonDraft } from '../play/abandoning.js';
import { isLeftToBots, pauseDraft, pauseSilently } from '../play/pausing.js';
import { runPlan } from '../play/plans.js';
import { settleProposals } from '../proposals/proposals.js';
import { announceMissedHost, endStandIns } from '../seats/changing-hands.js';
import { automaticPlayer, seatById } from '../seats/queries.js';
import type { Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { Draft } from '../storage/draft.js';
import { isReadable, Unreadable } from '../storage/loading.js';
import { isOver } from '../table.js';
import { expiryOf } from './next-due.js';
import { sendReminders } from './reminders.js';
import { applyTimeouts } from './timeouts.js';
import { silentShards } from './uptime.js';
import { restartWaits } from './waits.js';

/** How long a process keeps a due table to itself. A table that fails is also left alone for this long. */
const LEASE = 20 * SECOND;
const BATCH = 25;

/** The work on one table. It calls `beforeThinking` when all that is left is a bot's turn, which may wait long for a worker. */
export type DueWork = (beforeThinking?: () => void) => Promise<void>;

/** One seat at a time, so that each turn is saved as soon as it is played. */
async function playAutomatically(draft: Draft, beforeThinking?: () => void): Promise<void> {
  const { table } = draft;
  for (const wait of table.waits) {
    const hand = automaticPlayer(table, wait);
    if (!hand) continue;
    const seat = seatById(table, wait.seat);
    if (hand === 'plan') return runPlan(draft, seat);
    beforeThinking?.();
    return playBotTurn(draft, seat, hand);
  }
}

/** Nobody can take a turn in a game whose state cannot be read, so its clocks are stopped. */
function pauseIfUnreadable(draft: Draft): void {
  const { table, services } = draft;
  if (table.phase !== 'running' || isReadable(draft)) return;
  services.log.error({ table: table.id }, 'a game cannot be read, and is paused');
  restartWaits(table);
  const why = 'what is saved of it cannot be read';
  pauseSilently(draft, why);
  draft.announce(phrase`The game is paused: ${why}. /game abandon ends it, unless whoever runs this bot can mend it.`);
}

async function doWhatIsDue(draft: Draft, beforeThinking?: () => void): Promise<void> {
  const { table } = draft;
  if (expiryOf(table) <= table.age) {
    const why = table.phase === 'lobby' ? 'The lobby expired' : 'The game lost its channel and was given up';
    return abandonDraft(draft, phrase`${why}. /game new starts another.`);
  }
  if (isOver(table)) return;
  pauseIfUnreadable(draft);
  endStandIns(draft);
  await settleProposals(draft);
  announceMissedHost(draft);
  if (table.phase === 'running') applyTimeouts(draft);
  if (table.phase === 'running' && isLeftToBots(table))
    pauseDraft(draft, 'only bots are left, until a seat is taken back');
  if (table.phase !== 'running') return;
  const noticesBefore = draft.notices.length;
  sendReminders(draft);
  // A reminder is saved first, and the table is then due again at once.
  if (draft.notices.length === noticesBefore) await playAutomatically(draft, beforeThinking);
}

/** Bots may think for longer than a lease, so it is renewed. A table that fails is logged, and tried again later. */
async function runLeased(services: Services, id: string, revision: number, beforeThinking?: () => void): Promise<void> {
  const failed = (err: unknown): void => services.log.error({ err, table: id }, 'a table failed');
  const renewing = setInterval(() => {
    const until = new Date(services.now() + LEASE);
    services.store.tables.lease(id, revision, until, until).catch(failed);
  }, LEASE / 2);
  await changeTable(services, id, null, (draft) => doWhatIsDue(draft, beforeThinking)).catch(async (err: unknown) => {
    failed(err);
    if (err instanceof Unreadable) await services.store.tables.restIfOver(id).catch(failed);
  });
  clearInterval(renewing);
}

/** Leases up to `most` tables that are due, and gives the work on each. */
export async function leaseDueTables(services: Services, most = BATCH): Promise<DueWork[]> {
  const now = new Date(services.now());
  const work: DueWork[] = [];
  // A table on a silent shard is leased but not worked on. That takes it out of the next batch, so that the tables
  // behind it are reached.
  while (work.length === 0) {
    const due = await services.store.tables.due(now, most);
    if (due.length === 0) break;
    const silentSince = await silentShards(services);
    for (const { id, revision, guildId } of due) {
      const leased = await services.store.tables.lease(id, revision, now, new Date(+now + LEASE));
      if (leased && silentSince(guildId) === undefined)
        work.push((beforeThinking) => runLeased(services, id, revision, beforeThinking));
    }
  }
  return work;
}

/** Frees at once what a crashed process had leased, where no other process could be holding it. */
export async function recoverLeases({ store, ...services }: Services): Promise<void> {
  if (!store.alone) return;
  const now = new Date(services.now());
  await store.tables.wakeAllDueBy(new Date(+now + LEASE), now);
  await store.outbox.hurry(now);
  await store.inboxes.recover(now);
  await store.livePosts.recover();
}
