import { DAY } from '../../util/time.js';
import { LONGEST_ABSENCE } from '../clocks/clock.js';
import { decline, orDecline } from '../refusal.js';
import type { Club } from '../services.js';
import type { Profile } from './profile.js';
import { changeProfile, profileOf } from './profiles.js';
import { readZone } from './time-zones.js';
import { readDate, readQuietHours } from './typed-times.js';

const USUAL_QUIET = { from: 22 * 60, to: 8 * 60 };
export const LONGEST_STAND_IN = 60 * DAY;

function meansNone(typed: string): boolean {
  return /^(off|none|no|never|now|back|clear)$/i.test(typed.trim());
}

/** A first time zone brings quiet hours with it, so that one tap is enough not to be woken. */
export function setTimeZone(club: Club, user: string, typed: string): Promise<Profile> {
  const timeZone = orDecline(readZone(typed));
  return changeProfile(club, user, (was) => ({ timeZone, quiet: was.timeZone ? was.quiet : USUAL_QUIET }));
}

export function setQuietHours(club: Club, user: string, typed: string): Promise<Profile> {
  return changeProfile(club, user, ({ timeZone }) => {
    if (meansNone(typed)) return { quiet: undefined };
    if (!timeZone) decline('Quiet hours need your time zone. Set it with /me timezone first.');
    return { quiet: orDecline(readQuietHours(typed)) };
  });
}

/** The start of that day where the person lives, or in UTC. */
export async function dayAhead(club: Club, user: string, typed: string, furthest: number): Promise<number> {
  const { timeZone = 'UTC' } = await profileOf(club, user);
  const day = orDecline(readDate(typed, timeZone, club.now()));
  return day - club.now() <= furthest ? day : decline(`That can be ${furthest / DAY} days ahead at most.`);
}

export async function setAway(club: Club, user: string, typed: string): Promise<Profile> {
  const awayUntil = meansNone(typed) ? undefined : await dayAhead(club, user, typed, LONGEST_ABSENCE);
  return changeProfile(club, user, () => ({ awayUntil }));
}

export function setDirectReminders(club: Club, user: string, directReminders: boolean): Promise<Profile> {
  return changeProfile(club, user, () => ({ directReminders }));
}

/** True once for each person, unless they have set a time zone already. */
export async function shouldOfferZone(club: Club, user: string): Promise<boolean> {
  const { timeZone, zoneOffered } = await profileOf(club, user);
  if (timeZone || zoneOffered) return false;
  await changeProfile(club, user, () => ({ zoneOffered: true }));
  return true;
}
