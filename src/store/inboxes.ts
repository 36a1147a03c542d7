import type { HeldPing, Inbox } from '../generated/sqlite/client.js';
import { groupedBy } from '../util/lists.js';
import { must } from '../util/result.js';
import type { Database } from './database.js';
import { insert } from './inserting.js';
import type { NewLivePost } from './live-posts.js';

export type HeldRow = HeldPing;
export type InboxRow = Inbox;

/** All that one step of a round-up writes. It is written whole or not at all. */
export interface InboxCommit {
  readonly document: string;
  /** By default the lease ends. */
  readonly leasedUntil?: Date;
  readonly dropped?: readonly HeldRow[];
  readonly putOff?: readonly { readonly row: HeldRow; readonly until: Date }[];
  /** These go back to their tables' outboxes. */
  readonly givenBack?: readonly HeldRow[];
  readonly live?: readonly NewLivePost[];
}

/** The pings that are held for each person, and the lease under which one process at a time works on them. */
export class InboxStore {
  constructor(private readonly db: Database) {}

  of(userId: string): Promise<InboxRow | null> {
    return this.db.inbox.findUnique({ where: { userId } });
  }

  heldFor(userId: string): Promise<HeldRow[]> {
    return this.db.heldPing.findMany({ where: { userId }, orderBy: [{ tableId: 'asc' }, { number: 'asc' }] });
  }

  /** The people behind the `take` pings that have been due the longest, each with their earliest. */
  async due(now: Date, take: number): Promise<{ userId: string; dueAt: Date }[]> {
    const select = { userId: true, dueAt: true };
    const where = { dueAt: { lte: now } };
    const pings = await this.db.heldPing.findMany({ where, orderBy: { dueAt: 'asc' }, select, take });
    return Array.from(groupedBy(pings, ({ userId }) => userId).values(), ([earliest]) => must(earliest));
  }

  /** Those of the people who have a table with work or a post that is due by a time. */
  async withWorkDue(userIds: readonly string[], by: Date): Promise<string[]> {
    const due = { dueAt: { lte: by } };
    const where = { userId: { in: [...userIds] }, table: { OR: [due, { outbox: { some: due } }] } };
    return (await this.db.seating.findMany({ where, select: { userId: true } })).map(({ userId }) => userId);
  }

  async lease(userId: string, now: Date, until: Date): Promise<boolean> {
    const inbox =
      (await this.of(userId)) ??
      (await this.db.inbox.upsert({ where: { userId }, create: { userId }, update: { userId } }));
    if (inbox.leasedUntil && inbox.leasedUntil > now) return false;
    const where = { userId, leasedUntil: inbox.leasedUntil };
    return (await this.db.inbox.updateMany({ where, data: { leasedUntil: until } })).count > 0;
  }

  /** Writes nothing, and says so, if the lease has been taken over or the person forgotten. */
  commit(userId: string, lease: Date, commit: InboxCommit): Promise<boolean> {
    const { document, leasedUntil = null, dropped = [], putOff = [], givenBack = [], live = [] } = commit;
    return this.db.$transaction(async (tx) => {
      const swap = await tx.inbox.updateMany({
        where: { userId, leasedUntil: lease },
        data: { document, leasedUntil },
      });
      if (swap.count === 0) return false;
      const gone = [...dropped, ...givenBack].map(({ nonce }) => nonce);
      if (gone.length > 0) await tx.heldPing.deleteMany({ where: { userId, nonce: { in: gone } } });
      for (const { row, until } of putOff) {
        // A ping that a change has made due again since it was read stays due.
        const where = { tableId: row.tableId, number: row.number, dueAt: row.dueAt };
        await tx.heldPing.updateMany({ where, data: { dueAt: until } });
      }
      for (const { tableId, number, nonce, document, dueAt } of givenBack)
        await tx.outboxMessage.createMany({ data: { tableId, number, nonce, document, dueAt } });
      await insert(tx.livePost, live);
      return true;
    });
  }

  async noteLook(userId: string, lookedAt: Date): Promise<void> {
    await this.db.inbox.upsert({ where: { userId }, create: { userId, lookedAt }, update: { lookedAt } });
  }

  /** Ends every lease. Pings that fell due while the bot was down count as due just now. */
  async recover(now: Date): Promise<void> {
    await this.db.inbox.updateMany({ where: { leasedUntil: { not: null } }, data: { leasedUntil: null } });
    await this.db.heldPing.updateMany({ where: { dueAt: { lt: now } }, data: { dueAt: now } });
  }
}
