import type { Club } from '../services.js';
import { documents } from '../storage/documents.js';
import type { Profile } from './profile.js';

/** Settings that cannot be read count as none, so that they stop nobody's games and can be set again. */
function readProfile({ log }: Club, document: string): Profile {
  try {
    return documents.profile.read(document);
  } catch (err) {
    log.error({ err }, 'a player’s settings cannot be read');
    return {};
  }
}

export async function profilesOf(club: Club, users: readonly string[]): Promise<Map<string, Profile>> {
  const rows = users.length > 0 ? await club.store.players.byIds(users) : [];
  const stored = new Map(rows.map(({ id, document }) => [id, readProfile(club, document)]));
  return new Map(users.map((user) => [user, stored.get(user) ?? {}]));
}

export async function profileOf(club: Club, user: string): Promise<Profile> {
  return (await profilesOf(club, [user])).get(user) ?? {};
}

export async function changeProfile(club: Club, user: string, change: (was: Profile) => Profile): Promise<Profile> {
  const was = await profileOf(club, user);
  const profile = { ...was, ...change(was) };
  await club.store.players.save(user, documents.profile.write(profile), new Date(club.now()));
  club.signals.emit('due');
  return profile;
}
