import { DAY } from '../../util/time.js';
import { unpunctuated } from '../../util/words.js';
import { LONGEST_ABSENCE } from '../clocks/clock.js';
import { phrase } from '../phrase.js';
import { decline, orDecline } from '../refusal.js';
import type { Services } from '../services.js';
import { documents } from '../storage/documents.js';
import { USUAL_QUIET } from './availability.js';
import { dayText, readDate } from './dates.js';
import type { Profile } from './profile.js';
import { readQuietHours } from './quiet-hours.js';
import { readZone } from './time-zones.js';

export const LONGEST_STAND_IN = 60 * DAY;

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

function meansNone(typed: string): boolean {
  return /^(off|none|no|never|now|today|(i['’]?m )?back|clear|cancel)$/.test(unpunctuated(typed));
}

/** A first time zone brings quiet hours with it, so that one tap is enough not to be woken. */
export function setTimeZone(services: Services, user: string, typed: string): Promise<Profile> {
  const timeZone = orDecline(readZone(typed, services.now()));
  return changeProfile(services, user, (was) => ({ timeZone, quiet: was.timeZone ? was.quiet : USUAL_QUIET }));
}

export function setQuietHours(services: Services, user: string, typed: string): Promise<Profile> {
  return changeProfile(services, user, ({ timeZone }) => {
    if (meansNone(typed)) return { quiet: undefined };
    if (!timeZone) decline(phrase`Quiet hours need your time zone. Set it with /my timezone first.`);
    return { quiet: orDecline(readQuietHours(typed)) };
  });
}

/** The start of that day where the person lives, or in UTC. */
export async function dayAhead(services: Services, user: string, typed: string, furthest: number): Promise<number> {
  const { timeZone = 'UTC' } = await profileOf(services, user);
  const day = orDecline(readDate(typed, timeZone, services.now()));
  if (day - services.now() <= furthest) return day;
  // A day that has just passed is read as next year's, so the refusal says what was understood.
  return decline(`That is ${dayText(day, timeZone)}, and it can be ${furthest / DAY} days ahead at most.`);
}

export async function setAway(services: Services, user: string, typed: string): Promise<Profile> {
  const awayUntil = meansNone(typed) ? undefined : await dayAhead(services, user, typed, LONGEST_ABSENCE);
  return changeProfile(services, user, () => ({ awayUntil }));
}

export function setReminders(
  services: Services,
  user: string,
  choice: Pick<Profile, 'directReminders' | 'pings'>,
): Promise<Profile> {
  return changeProfile(services, user, () => choice);
}

/** True once for each person, unless they have set a time zone already. */
export async function shouldOfferZone(services: Services, user: string): Promise<boolean> {
  const { timeZone, zoneOffered } = await profileOf(services, user);
  if (timeZone || zoneOffered) return false;
  await changeProfile(services, user, () => ({ zoneOffered: true }));
  return true;
}
