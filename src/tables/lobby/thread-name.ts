import { gameNamed, type Services } from '../services.js';

/** "Zombie Stomp 3" for a server's third table of that game. A table that is still to be saved has no `createdAt`. */
export async function threadName(
  services: Services,
  { guildId, gameId, createdAt }: { guildId: string; gameId: string; createdAt?: Date },
): Promise<string> {
  return `${gameNamed(gameId).title} ${(await services.store.tables.countOn(guildId, gameId, createdAt)) + 1}`;
}
