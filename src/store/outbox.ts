import type { OutboxMessage } from '../generated/sqlite/client.js';
import { SECOND } from '../util/time.js';
import type { Database } from './database.js';
import { insert } from './inserting.js';
import type { NewLivePost } from './live-posts.js';

export type OutboxRow = OutboxMessage;

/** How long whoever takes a message has it to themselves. */
export const OUTBOX_LEASE = 20 * SECOND;

export class OutboxStore {
  constructor(private readonly db: Database) {}

  /**
   * The tables whose first message is due. Messages go out in order, so one that is put off holds back those behind it.
   */
  async tablesDue(now: Date, take: number): Promise<string[]> {
    const groups = await this.db.outboxMessage.groupBy({
      by: ['tableId'],
      having: { dueAt: { _max: { lte: now } } },
      orderBy: { _max: { dueAt: 'asc' } },
      take,
    });
    return groups.map(({ tableId }) => tableId);
  }

  /** Leases a table's first message, if it is due, and gives it as it was before. */
  async leaseFirst(tableId: string, now: Date, until: Date): Promise<OutboxRow | undefined> {
    const first = await this.db.outboxMessage.findFirst({ where: { tableId }, orderBy: { number: 'asc' } });
    if (!first || first.dueAt > now) return undefined;
    const { number, attempts } = first;
    const { count } = await this.db.outboxMessage.updateMany({
      where: { tableId, number, attempts },
      data: { attempts: attempts + 1, dueAt: until, firstTriedAt: first.firstTriedAt ?? now },
    });
    return count > 0 ? first : undefined;
  }

  /** `live` are its posts. An edit takes away the mark by which a retry finds them, so both are written together. */
  async remove(tableId: string, number: number, live: readonly NewLivePost[] = []): Promise<void> {
    await this.db.$transaction(async (tx) => {
      const { count } = await tx.outboxMessage.deleteMany({ where: { tableId, number } });
      if (count > 0) await insert(tx.livePost, live);
    });
  }

  /** Does nothing if the lease has been ended or taken over meanwhile. */
  async putOff(tableId: string, number: number, leasedUntil: Date, until: Date): Promise<void> {
    await this.db.outboxMessage.updateMany({ where: { tableId, number, dueAt: leasedUntil }, data: { dueAt: until } });
  }

  /** Makes messages due now, even if they are leased or wait for another try. For one table, or for all. */
  async hurry(now: Date, tableId?: string): Promise<void> {
    await this.db.outboxMessage.updateMany({ where: { tableId, dueAt: { gt: now } }, data: { dueAt: now } });
  }

  /** Makes a table's messages due now if they were put off for long. One that is being delivered keeps its lease. */
  async release(now: Date, tableId: string): Promise<void> {
    const where = { tableId, dueAt: { gt: new Date(+now + OUTBOX_LEASE) } };
    await this.db.outboxMessage.updateMany({ where, data: { dueAt: now } });
  }

  size(): Promise<number> {
    return this.db.outboxMessage.count();
  }
}
