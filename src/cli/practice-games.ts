import type { PracticeTable } from '../practice/table.js';
import { gameNamed, latestGameOfEachChannel, repostTable, type Services } from '../tables/index.js';

/**
 * The stand-in starts empty. This rebuilds its threads from the database, and has each game post again how it stands.
 * With nothing else saved, nothing can disagree with the database.
 */
export async function restoreGames(services: Services, practice: PracticeTable): Promise<void> {
  for (const { id, channelId, gameId } of await latestGameOfEachChannel(
    services,
    practice.guildId,
    practice.playerIds,
  )) {
    practice.restoreThread(channelId, gameNamed(gameId).title);
    await repostTable(services, id);
  }
}
