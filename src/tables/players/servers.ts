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
  const removedAt = new Map((await servers.removals()).map(({ guildId, at }) => [guildId, at.getTime()]));
  for (const guildId of await servers.idsWithGames()) {
    const since = removedAt.get(guildId);
    const isThere = hasBot(guildId);
    if (isThere && since !== undefined) await servers.dropRemoval(guildId);
    if (isThere !== false) continue;
    if (since === undefined) await servers.addRemoval({ guildId, at: new Date(now) });
    else if (now - since >= KEPT_AFTER_REMOVAL) {
      log.info({ games: await servers.purge(guildId) }, 'deleted the games of a server that removed the bot');
    }
  }
}
