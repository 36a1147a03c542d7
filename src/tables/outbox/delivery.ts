import { OUTBOX_LEASE, type OutboxRow } from '../../store/outbox.js';
import { DAY, HOUR, MINUTE } from '../../util/time.js';
import { PACES } from '../clocks/clock.js';
import { STRANDED_LIFE } from '../clocks/next-due.js';
import { profileOf } from '../players/preferences.js';
import { gatheringAt, isRationed } from '../round-ups/holding.js';
import { turnFor } from '../round-ups/matters.js';
import { waitOf } from '../seats/queries.js';
import type { Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import { documents } from '../storage/documents.js';
import { rowById, tableOf } from '../storage/loading.js';
import type { Table } from '../table.js';
import { type LivePost, rowsOfLivePost } from './live-posts.js';
import { isReminder, type Notice, type Ping } from './notices.js';
import { resumeIfStalled, STRANDED_BY, strand } from './stranding.js';
import { isAwake, membersOf } from './welcoming.js';

const FIRST_RETRY = 250;
const LONGEST_RETRY = 5 * MINUTE;
/** How long a game's clocks may run while its posts do not get through. */
export const LONGEST_DELAY = 15 * MINUTE;

/** A notice on its way to Discord. Whoever takes one reports what became of it. */
export interface Delivery<Kind extends Notice = Notice> {
  readonly number: number;
  /** The same on every try, and unique among all notices. */
  readonly nonce: string;
  readonly notice: Kind;
  readonly writtenAt: number;
  readonly leasedUntil: number;
  readonly earlierTries: number;
  readonly firstTriedAt?: number;
  /** As it is now. */
  readonly table: Table;
  readonly lobbyMessageId: string | null;
}

export function tablesWithNotices(services: Services, most: number): Promise<string[]> {
  return services.store.outbox.tablesDue(new Date(services.now()), most);
}

async function deliveryOf(services: Services, row: OutboxRow, leasedUntil: number): Promise<Delivery> {
  const { notice, at } = documents.notice.read(row.document);
  const tableRow = await rowById(services, row.tableId);
  return {
    number: row.number,
    nonce: row.nonce,
    notice,
    writtenAt: at,
    leasedUntil,
    earlierTries: row.attempts,
    firstTriedAt: row.firstTriedAt?.getTime(),
    table: tableOf(tableRow),
    lobbyMessageId: tableRow.lobbyMessageId,
  };
}

/** A table's oldest notice, under a lease. One that cannot be read is logged, and holds back the rest until the game is ended. */
export async function takeDelivery(services: Services, tableId: string): Promise<Delivery | undefined> {
  const now = services.now();
  const row = await services.store.outbox.leaseFirst(tableId, new Date(now), new Date(now + OUTBOX_LEASE));
  if (!row) return undefined;
  return deliveryOf(services, row, now + OUTBOX_LEASE).catch(async (err: unknown) => {
    services.log.error({ err, table: tableId }, 'a post cannot be read');
    if ((await rowById(services, tableId)).phase !== 'abandoned') return undefined;
    await services.store.outbox.remove(tableId, row.number);
    return takeDelivery(services, tableId);
  });
}

/** A call to take a turn is pointless once the turn is taken, and an alert once the game has been resumed or ended. */
export function isStillWanted({ notice, table }: Delivery): boolean {
  if (notice.kind === 'alert') return table.pause?.stranded ?? false;
  return (
    notice.kind !== 'call' ||
    (table.phase === 'running' && waitOf(table, notice.awaited.seat)?.turn === notice.awaited.turn)
  );
}

export function peopleToNotify(services: Services, { notice }: Delivery): string[] {
  const pings: readonly Ping[] = 'pings' in notice ? notice.pings : [];
  return pings.filter(({ until }) => until === null || services.now() < until).map(({ user }) => user);
}

/** A turn's first ping that was held up until its person's night notified nobody, so it is owed again. */
async function callAgainIfMissed(services: Services, delivery: Delivery): Promise<void> {
  const { notice, table } = delivery;
  const isFirstCall = notice.kind === 'board' || (notice.kind === 'call' && !isReminder(notice));
  if (!isFirstCall) return;
  const notified = peopleToNotify(services, delivery);
  const missed = notice.pings.filter(({ user }) => !notified.includes(user) && turnFor(table, user));
  if (missed.length === 0) return;
  await changeTable(services, table.id, null, ({ table: current }) => {
    for (const { user } of missed) {
      const seat = turnFor(current, user)?.seat;
      const isOwed = current.calls.some((call) => 'seat' in call && call.user === user);
      if (seat && !isOwed) current.calls.push({ user, seat });
    }
  });
}

/**
 * Whether a welcome may be given now. One that was held up until its person's night is owed again. Someone whose
 * notifications are few gets one only where they could not otherwise see the game.
 */
export async function mayWelcome(services: Services, table: Table, user: string, isPrivate: boolean): Promise<boolean> {
  if (!membersOf(table).includes(user)) return false;
  const gathering = await gatheringAt(services, table, user, await profileOf(services, user));
  if (!isPrivate && isRationed(gathering)) return false;
  if (isAwake(table, user, services.now())) return true;
  await changeTable(services, table.id, null, (draft) => {
    draft.table.toWelcome = [...(draft.table.toWelcome ?? []), user];
  });
  return false;
}

/** `live` are those of its posts that can go out of date. */
export async function deliveryDone(
  services: Services,
  delivery: Delivery,
  messageId?: string,
  live: readonly LivePost[] = [],
): Promise<void> {
  const { table, notice, number, lobbyMessageId } = delivery;
  if (notice.kind === 'lobby' && messageId && messageId !== lobbyMessageId)
    await services.store.tables.setLobbyMessage(table.id, messageId);
  // Before the notice is removed, so that a crash in between cannot leave the game paused with nothing to try.
  if (messageId && notice.kind !== 'lobby') await resumeIfStalled(services, table);
  if (messageId) await callAgainIfMissed(services, delivery);
  const rows = live.flatMap((post) => rowsOfLivePost([table.id], post));
  await services.store.outbox.remove(table.id, number, rows);
}

function putOff(services: Services, { table, number, leasedUntil }: Delivery, wait: number): Promise<void> {
  return services.store.outbox.putOff(table.id, number, new Date(leasedUntil), new Date(services.now() + wait));
}

/** A later try may succeed. If that is too long in coming, the game pauses until then. */
export async function deliveryDelayed(services: Services, delivery: Delivery, atLeast = 0): Promise<void> {
  const { table, earlierTries, firstTriedAt = services.now() } = delivery;
  const wait = Math.max(atLeast, Math.min(FIRST_RETRY * 2 ** earlierTries, LONGEST_RETRY));
  const patience = Math.min(LONGEST_DELAY, (PACES[table.settings.pace] ?? DAY) / 4);
  if (table.phase === 'running' && services.now() + wait - firstTriedAt > patience) {
    await strand(services, table.id, STRANDED_BY.delay);
  }
  await putOff(services, delivery, wait);
}

/**
 * A game in play pauses, and keeps its notices until it is resumed. If nobody can tell why Discord refuses them, they go
 * on being tried. The notices of a lobby or a finished game are tried hourly for a day.
 */
export async function deliveryFailed(services: Services, delivery: Delivery, why: string): Promise<void> {
  const outcome = await strand(services, delivery.table.id, why);
  // The alert is now ahead of this notice, and must not be held back by it.
  if (outcome === 'stranded') await putOff(services, delivery, 0);
  else if (outcome === 'unchanged') await putOff(services, delivery, retryOfHeld(delivery, why));
  else if (services.now() - delivery.writtenAt > DAY) await deliveryDone(services, delivery);
  else await putOff(services, delivery, HOUR);
}

function retryOfHeld({ table }: Delivery, why: string): number {
  // The game was stranded while this notice was being tried, so there too an alert is ahead of it.
  if (table.phase === 'running') return 0;
  return why === STRANDED_BY.refusal ? LONGEST_DELAY : STRANDED_LIFE;
}
