import type { LivePost } from '../generated/sqlite/client.js';
import { unique } from '../util/lists.js';
import type { Database } from './database.js';

export type LivePostRow = LivePost;
export type NewLivePost = Omit<LivePost, 'changes' | 'leasedUntil'>;

const notLeased = (now: Date): object => ({ OR: [{ leasedUntil: null }, { leasedUntil: { lte: now } }] });

export class LivePostStore {
  constructor(private readonly db: Database) {}

  /** The ids of messages whose tables have changed since they were last looked at. */
  async stale(now: Date, take: number): Promise<string[]> {
    const where = { changes: { gt: 0 }, ...notLeased(now) };
    // In any other order, SQLite would read every live post.
    const orderBy = { changes: 'desc' } as const;
    const rows = await this.db.livePost.findMany({ where, orderBy, select: { messageId: true }, take });
    return unique(rows.map(({ messageId }) => messageId));
  }

  /** Gives the message's rows, or none if another process has it. */
  lease(messageId: string, now: Date, leasedUntil: Date): Promise<LivePostRow[]> {
    return this.db.livePost.updateManyAndReturn({ where: { messageId, ...notLeased(now) }, data: { leasedUntil } });
  }

  /** Ends the lease. A change that came after the rows were read still counts. */
  async release(rows: readonly LivePostRow[], drawn: string): Promise<void> {
    await this.db.$transaction(
      rows.map(({ messageId, tableId, changes, leasedUntil }) =>
        this.db.livePost.updateMany({
          where: { messageId, tableId, leasedUntil },
          data: { drawn, changes: { decrement: changes }, leasedUntil: null },
        }),
      ),
    );
  }

  /** After an edit that may or may not have been made. */
  async putOff(messageId: string, leasedUntil: Date): Promise<void> {
    await this.db.livePost.updateMany({ where: { messageId }, data: { leasedUntil, drawn: '' } });
  }

  async remove(messageId: string): Promise<void> {
    await this.db.livePost.deleteMany({ where: { messageId } });
  }

  async recover(): Promise<void> {
    await this.db.livePost.updateMany({
      where: { leasedUntil: { not: null } },
      data: { leasedUntil: null, drawn: '' },
    });
  }
}
