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
    const ofHalls = await this.db.hall.findMany({ select: { guildId: true } });
    const ofLibraries = await this.db.libraryEntry.groupBy({ by: ['guildId'] });
    return unique([...ofTables, ...ofSeasons, ...ofHalls, ...ofLibraries].flatMap(({ guildId }) => guildId ?? []));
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

  /** Deletes a server's hall, library, seasons and games, with all their rows, and gives the number of games. */
  async purge(guildId: string): Promise<number> {
    await this.db.hall.deleteMany({ where: { guildId } });
    await this.db.libraryEntry.deleteMany({ where: { guildId } });
    await this.db.season.deleteMany({ where: { guildId } });
    const games = await this.db.gameTable.findMany({ where: { guildId }, select: { id: true } });
    for await (const slice of inSlices(games, GAMES_AT_A_TIME))
      await this.db.gameTable.deleteMany({ where: { id: { in: slice.map(({ id }) => id) } } });
    // Last, so that a purge that is cut short is taken up again.
    await this.dropRemoval(guildId);
    return games.length;
  }
}
