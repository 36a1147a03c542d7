import type { Player, SavedKit } from '../generated/sqlite/client.js';
import type { Database } from './database.js';
import { idsSeating } from './seatings.js';

export type LoadoutKey = Omit<SavedKit, 'document'>;

export class PlayerStore {
  constructor(private readonly db: Database) {}

  byIds(ids: readonly string[]): Promise<Player[]> {
    return this.db.player.findMany({ where: { id: { in: [...ids] } } });
  }

  /**
   * Also makes the player's open tables due, and raises their revisions, so that a change which read the old settings
   * starts again.
   */
  async save(id: string, document: string, now: Date): Promise<void> {
    await this.db.$transaction(async (tx) => {
      await tx.player.upsert({ where: { id }, create: { id, document }, update: { document } });
      const open = await idsSeating(tx, { where: { userId: id, table: { openChannelId: { not: null } } } });
      for (const tableId of open)
        await tx.gameTable.updateMany({ where: { id: tableId }, data: { dueAt: now, revision: { increment: 1 } } });
      await tx.heldPing.updateMany({ where: { userId: id }, data: { dueAt: now } });
    });
  }

  /** Removes what belongs to a person alone. */
  async forget(userId: string): Promise<void> {
    await this.db.$transaction([
      this.db.player.deleteMany({ where: { id: userId } }),
      this.db.savedKit.deleteMany({ where: { userId } }),
      this.db.inbox.deleteMany({ where: { userId } }),
      this.db.heldPing.deleteMany({ where: { userId } }),
      this.db.livePost.deleteMany({ where: { document: { contains: userId } } }),
    ]);
  }

  loadoutsOf(userId: string, gameId?: string): Promise<SavedKit[]> {
    return this.db.savedKit.findMany({ where: { userId, gameId }, orderBy: { name: 'asc' } });
  }

  async saveLoadout(key: LoadoutKey, document: string): Promise<void> {
    await this.db.savedKit.upsert({
      where: { userId_gameId_name: key },
      create: { ...key, document },
      update: { document },
    });
  }

  async removeLoadout(key: LoadoutKey): Promise<void> {
    await this.db.savedKit.deleteMany({ where: key });
  }
}
