import type { Whose } from '../../store/history.js';
import { unique } from '../../util/lists.js';
import { profilesOf } from '../players/preferences.js';
import type { Services } from '../services.js';
import { documents } from '../storage/documents.js';
import type { Contest } from './result.js';

/** Oldest first. One that cannot be read is logged and left out, so that the others still count. */
export async function contestsOf({ store, log }: Services, whose: Whose): Promise<Contest[]> {
  const contests: Contest[] = [];
  for await (const slice of store.history.results(whose)) {
    for (const { tableId, gameId, endedAt, document } of slice) {
      try {
        contests.push({ tableId, gameId, endedAt: +endedAt, ...documents.result.read(document) });
      } catch (err) {
        log.error({ err, table: tableId }, 'a result cannot be read');
      }
    }
  }
  return contests;
}

/** Gives a test of whether one of the contests' players may be named: they are neither forgotten nor staying out. */
export async function whoIsListed(
  services: Services,
  contests: readonly Contest[],
): Promise<(user: string | null) => user is string> {
  const users = unique(contests.flatMap(({ placings }) => placings.flatMap(({ user }) => user ?? [])));
  const profiles = await profilesOf(services, users);
  return (user): user is string => user !== null && !profiles.get(user)?.unlisted;
}
