// Ratings are never stored. They are worked out from a server's results, so they cannot disagree with them.

import { type Rating, rate, rating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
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

export interface Rated {
  readonly rating: Rating;
  readonly games: number;
  readonly opponents: ReadonlySet<string>;
}

export function pointsOf({ mu }: Rating = NEWCOMER): number {
  return Math.round(SHOWN.start + SHOWN.scale * (mu - NEWCOMER.mu));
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

/** The contests in which one person did better than another, less too frequent rematches. */
function ratedAmong(contests: readonly Contest[]): Contest[] {
  const lastMet = new Map<string, number[]>();
  return contests.filter(({ placings, mission, endedAt, tableId }) => {
    if (mission || unique(placings.map(({ place }) => place)).length < 2) return false;
    const people = String(placings.map(({ user }) => user ?? tableId).sort());
    const recent = (lastMet.get(people) ?? []).filter((time) => endedAt - time < REMATCH_SPAN);
    if (recent.length >= MOST_REMATCHES) return false;
    lastMet.set(people, [...recent, endedAt]);
    return true;
  });
}

/** From one game's contests on one server, oldest first. Someone who has been forgotten plays as a newcomer. */
export function ratingsFrom(contests: readonly Contest[]): ReadonlyMap<string, Rated> {
  const people = new Map<string, { rating: Rating; games: number; opponents: Set<string> }>();
  for (const { placings } of ratedAmong(contests)) {
    const before = placings.map(({ user }) => (user && people.get(user)?.rating) || NEWCOMER);
    const after = ratingsAfter(placings, before);
    for (const [index, { user }] of placings.entries()) {
      if (!user) continue;
      const { games = 0, opponents = new Set<string>() } = people.get(user) ?? {};
      for (const other of placings) if (other.user !== user) opponents.add(other.user ?? '');
      people.set(user, { rating: after[index] ?? NEWCOMER, games: games + 1, opponents });
    }
  }
  return people;
}
