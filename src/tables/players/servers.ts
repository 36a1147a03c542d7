import { DAY } from '../../util/time.js';
import type { Services } from '../services.js';

const KEPT_AFTER_REMOVAL = 90 * DAY;

/**
 * Notes which servers have lost the bot or got it back, and deletes the games of those that lost it long ago.
 * `hasBot` gives nothing for a server that this process does not hear from, and that server is left alone.
 */
export async function reviewServers(
  { store: { servers }, log, ...services }: Services,
  hasBot: (guildId: string) => boolean | undefined,
): Promise<void> {
  const now = services.now();
  const removals = await servers.removals();
  const noted = new Set(removals.map(({ guildId }) => guildId));
  const newlyLost = (await servers.idsWithGames()).filter((id) => hasBot(id) === false && !noted.has(id));
  await servers.addRemovals(newlyLost, new Date(now));
  for (const { guildId, at } of removals) {
    if (hasBot(guildId)) await servers.dropRemoval(guildId);
    else if (hasBot(guildId) === false && now - +at >= KEPT_AFTER_REMOVAL) {
      log.info({ games: await servers.purge(guildId) }, 'deleted the games of a server that removed the bot');
    }
  }
}
