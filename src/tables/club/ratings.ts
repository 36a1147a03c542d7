// Ratings are never stored. They are worked out from a server's results, so they cannot disagree with them.

import { type Rating, rate, rating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
import { RESULTS_AT_A_TIME } from '../../store/history.js';
import { inSlices } from '../../store/slices.js';
import { sum, unique } from '../../util/lists.js';
import { DAY } from '../../util/time.js';
import type { Contest, Placing } from './result.js';

const NEWCOMER = rating();
/** How much a person's play varies from game to game, in the library's units. */
const BETA = NEWCOMER.sigma / 2;
const SHOWN = { start: 1500, scale: 30 };
/** Against a friend who loses on purpose: the same people's further games in a week are not rated. */
const MOST_REMATCHES = 3;
const REMATCH_SPAN = 7 * DAY;

interface Rated {
  readonly rating: Rating;
  readonly games: number;
  readonly opponents: Set<string | null>;
}

/** Each side gets the head start at which the model expects equal players to win as often as equal bots do. */
function ratingsAfter(placings: readonly Placing[], before: readonly Rating[]): Rating[] {
  const variance = sum(before.map(({ sigma }) => sigma ** 2)) / before.length;
  const spread = Math.sqrt(2 * (variance + BETA ** 2));
  const edges = placings.map(({ strength = 1 }) => spread * Math.log(strength));
  const shifted = ({ mu, sigma }: Rating, by = 0): Rating => ({ mu: mu + by, sigma });
  const teams = before.map((each, index) => [shifted(each, edges[index])]);
  const after = rate(teams, { model: bradleyTerryFull, beta: BETA, rank: placings.map(({ place }) => place) });
  return after.map(([each = NEWCOMER], index) => shifted(each, -(edges[index] ?? 0)));
}

/** One game's ratings on one server. Someone who has been forgotten plays as a newcomer. */
export class Ratings {
  readonly people = new Map<string, Rated>();
  /** When each set of people's last rated games ended. */
  readonly #meetings = new Map<string, readonly number[]>();

  /** Contests must come oldest first. Says whether this one was rated. */
  add({ placings, mission, endedAt }: Contest): boolean {
    if (mission || unique(placings.map(({ place }) => place)).length < 2) return false;
    // All who have been forgotten count as one person, or forgetting a friend would lift the limit.
    const met = String(placings.map(({ user }) => user ?? '').sort());
    const recent = (this.#meetings.get(met) ?? []).filter((time) => endedAt - time < REMATCH_SPAN);
    if (recent.length >= MOST_REMATCHES) return false;
    this.#meetings.set(met, [...recent, endedAt]);

    const before = placings.map(({ user }) => (user && this.people.get(user)?.rating) || NEWCOMER);
    const after = ratingsAfter(placings, before);
    for (const [index, { user }] of placings.entries()) {
      if (!user) continue;
      const { games = 0, opponents = new Set<string | null>() } = this.people.get(user) ?? {};
      for (const other of placings) if (other.user !== user) opponents.add(other.user);
      this.people.set(user, { rating: after[index] ?? NEWCOMER, games: games + 1, opponents });
    }
    return true;
  }

  pointsOf(user: string): number {
    const { mu } = this.people.get(user)?.rating ?? NEWCOMER;
    return Math.round(SHOWN.start + SHOWN.scale * (mu - NEWCOMER.mu));
  }
}

export async function ratingsFrom(contests: readonly Contest[]): Promise<Ratings> {
  const ratings = new Ratings();
  for await (const slice of inSlices(contests, RESULTS_AT_A_TIME)) for (const contest of slice) ratings.add(contest);
  return ratings;
}
