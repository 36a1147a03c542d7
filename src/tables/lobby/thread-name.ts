import { gameNamed, type Services } from '../services.js';

/** "Zombie Stomp 3 · Ada" for a server's third table of that game. One that is still to be saved has no `createdAt`. */
export async function threadName(
  services: Services,
  { guildId, gameId, createdAt }: { guildId: string; gameId: string; createdAt?: Date },
  opener: string | undefined,
): Promise<string> {
  const number = (await services.store.tables.countOn(guildId, gameId, createdAt)) + 1;
  return `${gameNamed(gameId).title} ${number}${opener ? ` · ${opener}` : ''}`;
}
