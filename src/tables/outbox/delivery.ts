import type { OutboxRow } from '../../store/outbox.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../util/time.js';
import { STRANDED_LIFE } from '../clocks/next-due.js';
import { waitOf } from '../seats/queries.js';
import type { Services } from '../services.js';
import { documents } from '../storage/documents.js';
import { rowById, tableOf } from '../storage/loading.js';
import type { Table } from '../table.js';
import type { Notice, Ping } from './notices.js';
import { strand } from './stranding.js';

const LEASE = 20 * SECOND;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 5 * MINUTE;

/** A notice on its way to Discord. Whoever takes one reports what became of it. */
export interface Delivery {
  readonly number: number;
  /** The same on every try, and unique among all notices. */
  readonly nonce: string;
  readonly notice: Notice;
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
  const row = await services.store.outbox.leaseFirst(tableId, new Date(now), new Date(now + LEASE));
  if (!row) return undefined;
  return deliveryOf(services, row, now + LEASE).catch(async (err: unknown) => {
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

export async function deliveryDone(services: Services, delivery: Delivery, messageId?: string): Promise<void> {
  const { table, notice, number, lobbyMessageId } = delivery;
  if (notice.kind === 'lobby' && messageId && messageId !== lobbyMessageId)
    await services.store.tables.setLobbyMessage(table.id, messageId);
  await services.store.outbox.remove(table.id, number);
}

function putOff(services: Services, { table, number, leasedUntil }: Delivery, wait: number): Promise<void> {
  return services.store.outbox.putOff(table.id, number, new Date(leasedUntil), new Date(services.now() + wait));
}

export function deliveryDelayed(services: Services, delivery: Delivery, atLeast = 0): Promise<void> {
  return putOff(
    services,
    delivery,
    Math.max(atLeast, Math.min(FIRST_RETRY * 2 ** delivery.earlierTries, LONGEST_RETRY)),
  );
}

/** A game in play pauses, and keeps its notices until it is resumed. Other notices are tried hourly for a day. */
export async function deliveryFailed(services: Services, delivery: Delivery, why: string): Promise<void> {
  if ((await strand(services, delivery.table.id, why)) === 'stranded') {
    // A notice that was taken before the game was stranded must not hold back the alert that is now ahead of it.
    await putOff(services, delivery, delivery.table.pause?.stranded ? STRANDED_LIFE : 0);
  } else if (services.now() - delivery.writtenAt > DAY) await deliveryDone(services, delivery);
  else await putOff(services, delivery, HOUR);
}
