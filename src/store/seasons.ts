import type { GameTable, Result, Season } from '../generated/sqlite/client.js';
import { type Database, isUniqueViolation } from './database.js';

export type SeasonRow = Season;
export type SeasonTableRow = Pick<GameTable, 'id' | 'phase' | 'channelId'> & { readonly result: Result | null };

export class SeasonStore {
  constructor(private readonly db: Database) {}

  /** Says no if its channel has a season already. */
  async add(row: Omit<SeasonRow, 'revision' | 'leasedUntil'>): Promise<boolean> {
    try {
      await this.db.season.createMany({ data: { ...row, revision: 1, leasedUntil: new Date(0) } });
      return true;
    } catch (error) {
      if (isUniqueViolation(error)) return false;
      throw error;
    }
  }

  /** Says no if another change came first. */
  async save(
    { id, revision }: SeasonRow,
    changed: Pick<SeasonRow, 'document' | 'openChannelId' | 'dueAt'>,
  ): Promise<boolean> {
    const data = { ...changed, revision: revision + 1 };
    return (await this.db.season.updateMany({ where: { id, revision }, data })).count > 0;
  }

  byId(id: string): Promise<SeasonRow | null> {
    return this.db.season.findUnique({ where: { id } });
  }

  /** The channel's season, or its last one. */
  async latestIn(channelId: string): Promise<SeasonRow | null> {
    const open = await this.db.season.findUnique({ where: { openChannelId: channelId } });
    return open ?? this.db.season.findFirst({ where: { channelId }, orderBy: { createdAt: 'desc' } });
  }

  naming(userId: string): Promise<SeasonRow[]> {
    return this.db.season.findMany({ where: { document: { contains: JSON.stringify(userId) } } });
  }

  tables(ids: readonly string[]): Promise<SeasonTableRow[]> {
    const select = { id: true, phase: true, channelId: true, result: true };
    return this.db.gameTable.findMany({ where: { id: { in: [...ids] } }, select });
  }

  /** Claims seasons that are due for this process, and gives their ids. */
  async lease(now: Date, until: Date, take: number): Promise<string[]> {
    const isFree = { dueAt: { lte: now }, leasedUntil: { lte: now } };
    const due = await this.db.season.findMany({ where: isFree, orderBy: { dueAt: 'asc' }, take, select: { id: true } });
    const leased: string[] = [];
    for (const { id } of due) {
      const { count } = await this.db.season.updateMany({ where: { id, ...isFree }, data: { leasedUntil: until } });
      if (count > 0) leased.push(id);
    }
    return leased;
  }

  /** Ends a lease. A season that has been changed since `revision` stays due. */
  async release({ id, revision }: SeasonRow, dueAt: Date | null): Promise<void> {
    await this.db.$transaction([
      this.db.season.updateMany({ where: { id, revision }, data: { dueAt } }),
      this.db.season.updateMany({ where: { id }, data: { leasedUntil: new Date(0) } }),
    ]);
  }
}
