import type { PracticeTable } from '../practice/table.js';
import { latestGameOfEachChannel, repostTable, type Services, threadName } from '../tables/index.js';

/**
 * The stand-in starts empty. This rebuilds its threads from the database, and has each game post again how it stands.
 * With nothing else saved, nothing can disagree with the database.
 */
export async function restoreGames(services: Services, practice: PracticeTable): Promise<void> {
  const { guildId, players } = practice;
  const playerIds = players.map(({ id }) => id);
  for (const { id, channelId, ...named } of await latestGameOfEachChannel(services, guildId, playerIds)) {
    const [opening] = await services.store.history.log(id);
    const opener = players.find((player) => player.id === opening?.userId);
    practice.restoreThread(channelId, threadName(named, opener?.name));
    await repostTable(services, id);
  }
}
