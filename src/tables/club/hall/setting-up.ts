import type { Venue } from '../../lobby/lobby.js';
import { phrase } from '../../phrase.js';
import { decline } from '../../refusal.js';
import type { Services } from '../../services.js';
import { documents } from '../../storage/documents.js';
import type { Hall } from './hall.js';

const ID_BYTES = 6;

export async function hallOf({ store }: Services, guildId: string): Promise<Hall | undefined> {
  const document = await store.halls.document(guildId);
  return document === undefined ? undefined : documents.hall.read(document);
}

export async function isHall(services: Services, { guildId, channelId }: Venue): Promise<boolean> {
  return !!guildId && (await hallOf(services, guildId))?.channelId === channelId;
}

/** Saves what `change` makes of a server's hall, or deletes it for nothing. If another change came first, it starts again. */
export async function changeHall(
  { store }: Services,
  guildId: string,
  change: (hall: Hall | undefined) => Hall | undefined,
): Promise<void> {
  for (;;) {
    const before = await store.halls.document(guildId);
    const hall = change(before === undefined ? undefined : documents.hall.read(before));
    if (await store.halls.swap(guildId, before, hall && documents.hall.write(hall))) return;
  }
}

/** For when its list may be out of date. */
export async function wakeHall(services: Services, guildId: string): Promise<void> {
  if (await services.store.halls.wake(guildId, new Date(services.now()))) services.signals.emit('due');
}

/** A server has one hall, so this moves any that it had. */
export async function openHall(services: Services, guildId: string, channelId: string, roleId?: string): Promise<void> {
  const [id, now] = [services.randomHex(ID_BYTES), services.now()];
  const fresh = { id, guildId, channelId, roleId, createdAt: now, announcedUntil: now, announcements: [] };
  await changeHall(services, guildId, (hall) => ({ ...fresh, post: hall?.post }));
  await wakeHall(services, guildId);
}

export async function closeHall(services: Services, guildId: string): Promise<void> {
  await changeHall(services, guildId, (hall) =>
    hall?.channelId ? { ...hall, channelId: null } : decline(phrase`This server has no hall. /hall open makes one.`),
  );
  await wakeHall(services, guildId);
}
