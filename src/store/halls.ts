import { type Database, isUniqueViolation } from './database.js';

export class HallStore {
  constructor(private readonly db: Database) {}

  async document(guildId: string): Promise<string | undefined> {
    return (await this.db.hall.findUnique({ where: { guildId } }))?.document;
  }

  /** Adds, replaces or deletes a server's hall. Says no if its document is no longer `before`. */
  async swap(guildId: string, before: string | undefined, document: string | undefined): Promise<boolean> {
    if (before === document) return true;
    const where = { guildId, document: before };
    if (document === undefined) return (await this.db.hall.deleteMany({ where })).count > 0;
    if (before !== undefined) return (await this.db.hall.updateMany({ where, data: { document } })).count > 0;
    try {
      await this.db.hall.createMany({ data: { guildId, document, dueAt: new Date(0) } });
      return true;
    } catch (error) {
      if (isUniqueViolation(error)) return false;
      throw error;
    }
  }

  /** Says whether the server has a hall. */
  async wake(guildId: string, dueAt: Date): Promise<boolean> {
    return (await this.db.hall.updateMany({ where: { guildId }, data: { dueAt } })).count > 0;
  }

  /** The servers' ids, the longest due first. */
  async due(now: Date): Promise<string[]> {
    const where = { dueAt: { lte: now } };
    const halls = await this.db.hall.findMany({ where, orderBy: { dueAt: 'asc' }, select: { guildId: true } });
    return halls.map(({ guildId }) => guildId);
  }

  /** Claims a due hall, by putting its due time off. */
  async lease(guildId: string, now: Date, until: Date): Promise<boolean> {
    const where = { guildId, dueAt: { lte: now } };
    return (await this.db.hall.updateMany({ where, data: { dueAt: until } })).count > 0;
  }

  /** Ends a lease. A hall that has been woken meanwhile stays due. */
  async release(guildId: string, leasedUntil: Date, dueAt: Date): Promise<void> {
    await this.db.hall.updateMany({ where: { guildId, dueAt: leasedUntil }, data: { dueAt } });
  }
}
