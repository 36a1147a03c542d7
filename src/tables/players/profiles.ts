import type { Services } from '../services.js';
import { documents } from '../storage/documents.js';
import type { Profile } from './profile.js';

/** Settings that cannot be read count as none, so that they stop nobody's games and can be set again. */
function readProfile({ log }: Services, document: string): Profile {
  try {
    return documents.profile.read(document);
  } catch (err) {
    log.error({ err }, 'a player’s settings cannot be read');
    return {};
  }
}

export async function profilesOf(services: Services, users: readonly string[]): Promise<Map<string, Profile>> {
  const rows = users.length > 0 ? await services.store.players.byIds(users) : [];
  const stored = new Map(rows.map(({ id, document }) => [id, readProfile(services, document)]));
  return new Map(users.map((user) => [user, stored.get(user) ?? {}]));
}

export async function profileOf(services: Services, user: string): Promise<Profile> {
  return (await profilesOf(services, [user])).get(user) ?? {};
}

export async function changeProfile(
  services: Services,
  user: string,
  change: (was: Profile) => Profile,
): Promise<Profile> {
  const was = await profileOf(services, user);
  const profile = { ...was, ...change(was) };
  await services.store.players.save(user, documents.profile.write(profile), new Date(services.now()));
  services.signals.emit('due');
  return profile;
}
