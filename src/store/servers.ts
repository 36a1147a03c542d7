import type { Removal } from '../generated/sqlite/client.js';
import type { Database } from './database.js';

export class ServerStore {
  constructor(private readonly db: Database) {}

  async idsWithGames(): Promise<string[]> {
    return (await this.db.gameTable.groupBy({ by: ['guildId'] })).flatMap(({ guildId }) => guildId ?? []);
  }

  removals(): Promise<Removal[]> {
    return this.db.removal.findMany();
  }

  async addRemovals(guildIds: readonly string[], at: Date): Promise<void> {
    if (guildIds.length > 0) await this.db.removal.createMany({ data: guildIds.map((guildId) => ({ guildId, at })) });
  }

  async dropRemoval(guildId: string): Promise<void> {
    await this.db.removal.deleteMany({ where: { guildId } });
  }

  /** Deletes every game of a server, with all its rows, and gives their number. */
  async purge(guildId: string): Promise<number> {
    const [games] = await this.db.$transaction([
      this.db.gameTable.deleteMany({ where: { guildId } }),
      this.db.removal.deleteMany({ where: { guildId } }),
    ]);
    return games.count;
  }
}
