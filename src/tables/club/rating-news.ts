import { allOf, type Phrase, people, phrase } from '../phrase.js';
import type { Draft } from '../storage/draft.js';
import { contestsOf, whoIsListed } from './contests.js';
import { pointsOf, ratingsFrom } from './ratings.js';
import type { Contest } from './result.js';

async function changesBy({ services, table }: Draft, contest: Contest): Promise<Phrase[]> {
  if (!table.guildId || contest.mission || contest.placings.length < 2) return [];
  const earlier = await contestsOf(services, { guildId: table.guildId, gameId: table.gameId });
  const [before, after] = [ratingsFrom(earlier), ratingsFrom([...earlier, contest])];
  const isListed = await whoIsListed(services, [contest]);
  return contest.placings.flatMap(({ user }) => {
    if (!isListed(user) || after.get(user)?.games === before.get(user)?.games) return [];
    const [was, is] = [pointsOf(before.get(user)?.rating), pointsOf(after.get(user)?.rating)];
    return [phrase`${people(user)} ${is} (${is < was ? '−' : '+'}${Math.abs(is - was)})`];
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
