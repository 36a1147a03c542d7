import type { PracticeTable } from '../practice/table.js';
import { latestGameOfEachChannel, repostTable, type Services, threadName } from '../tables/index.js';

/**
 * The stand-in starts empty. This rebuilds its threads from the database, and has each game post again how it stands.
 * With nothing else saved, nothing can disagree with the database.
 */
export async function restoreGames(services: Services, practice: PracticeTable): Promise<void> {
  const { guildId, playerIds } = practice;
  for (const { id, channelId, gameId, createdAt } of await latestGameOfEachChannel(services, guildId, playerIds)) {
    practice.restoreThread(channelId, await threadName(services, { guildId, gameId, createdAt }));
    await repostTable(services, id);
  }
}
