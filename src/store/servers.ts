import type { Removal } from '../generated/sqlite/client.js';
import { unique } from '../util/lists.js';
import type { Database } from './database.js';
import { inSlices } from './slices.js';

const GAMES_AT_A_TIME = 5;

export class ServerStore {
  constructor(private readonly db: Database) {}

  async idsWithGames(): Promise<string[]> {
    const ofTables = await this.db.gameTable.groupBy({ by: ['guildId'] });
    const ofSeasons = await this.db.season.groupBy({ by: ['guildId'] });
    return unique([...ofTables, ...ofSeasons].flatMap(({ guildId }) => guildId ?? []));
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

  /** Deletes every season and game of a server, with all its rows, and gives their number. */
  async purge(guildId: string): Promise<number> {
    await this.db.season.deleteMany({ where: { guildId } });
    const games = await this.db.gameTable.findMany({ where: { guildId }, select: { id: true } });
    for await (const slice of inSlices(games, GAMES_AT_A_TIME))
      await this.db.gameTable.deleteMany({ where: { id: { in: slice.map(({ id }) => id) } } });
    // Last, so that a purge that is cut short is taken up again.
    await this.dropRemoval(guildId);
    return games.length;
  }
}
