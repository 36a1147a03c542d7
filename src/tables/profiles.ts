import type { Availability } from './availability.js';
import type { Club } from './club.js';
import { readDocument, writeDocument } from './documents.js';

/** A person's own settings, the same at every table. */
export interface Profile extends Availability {
  readonly directReminders?: boolean;
  /** By game, then by key. */
  readonly standing?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** The time zone is offered once, and never insisted on. */
  readonly zoneOffered?: boolean;
}

export async function profilesOf({ store }: Club, users: readonly string[]): Promise<Map<string, Profile>> {
  const rows = users.length > 0 ? await store.players.byIds(users) : [];
  const stored = new Map(rows.map(({ id, document }) => [id, readDocument<Profile>(document)]));
  return new Map(users.map((user) => [user, stored.get(user) ?? {}]));
}

export async function profileOf(club: Club, user: string): Promise<Profile> {
  return (await profilesOf(club, [user])).get(user) ?? {};
}

export async function changeProfile(club: Club, user: string, change: (was: Profile) => Profile): Promise<Profile> {
  const was = await profileOf(club, user);
  const profile = { ...was, ...change(was) };
  await club.store.players.save(user, writeDocument(profile), new Date(club.now()));
  club.signals.emit('due');
  return profile;
}
