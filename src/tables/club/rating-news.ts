import { allOf, type Phrase, people, phrase } from '../phrase.js';
import type { Draft } from '../storage/draft.js';
import { contestsOf, whoIsListed } from './contests.js';
import { ratingsFrom } from './ratings.js';
import type { Contest } from './result.js';

async function changesBy({ services, table }: Draft, contest: Contest): Promise<Phrase[]> {
  if (!table.guildId || contest.mission || contest.placings.length < 2) return [];
  const ratings = await ratingsFrom(await contestsOf(services, { guildId: table.guildId, gameId: table.gameId }));
  const users = contest.placings.map(({ user }) => user).filter(await whoIsListed(services, [contest]));
  const before = users.map((user) => ({ user, was: ratings.pointsOf(user) }));
  if (!ratings.add(contest)) return [];
  return before.map(({ user, was }) => {
    const is = ratings.pointsOf(user);
    return phrase`${people(user)} ${is} (${is < was ? '−' : '+'}${Math.abs(is - was)})`;
  });
}

/** Adds what a game that has just ended did to the ratings to its result post, or posts that by itself. */
export async function tellRatings(draft: Draft, contest: Contest): Promise<void> {
  const changes = await changesBy(draft, contest);
  if (changes.length === 0) return;
  const ratings = allOf(changes);
  for (const entry of draft.notices) {
    const { notice } = entry;
    if (notice.kind !== 'board' || !notice.result) continue;
    entry.notice = { ...notice, result: { ...notice.result, ratings } };
    return;
  }
  draft.announce(phrase`Ratings: ${ratings}.`);
}
