import { groupedBy, recordOf, sortedBy } from '../../util/lists.js';
import { must } from '../../util/result.js';
import type { Seat } from '../events.js';
import type { GameRecord } from './simulation.js';
import type { Estimate } from './statistics.js';
import { median, pairedDifference, shareOf } from './statistics.js';

export interface Tally {
  readonly games: number;
  readonly wins: Readonly<Record<Seat, number>>;
  /** Games that nobody won, a shared defeat included. */
  readonly draws: number;
  readonly medianRounds: number;
  readonly fewestRounds: number;
  readonly mostRounds: number;
  readonly medianTurns: Readonly<Record<Seat, number>>;
  /** Commonest first. */
  readonly endings: Readonly<Record<string, number>>;
  /** The same counts as shares of the games. */
  readonly shares: {
    readonly wins: Readonly<Record<Seat, Estimate>>;
    readonly draws: Estimate;
    readonly endings: Readonly<Record<string, Estimate>>;
  };
}

export function tallyOf(seats: readonly Seat[], records: readonly GameRecord[]): Tally {
  const games = records.length;
  const wins = recordOf(seats, (seat) => records.filter(({ winners }) => winners.includes(seat)).length);
  const draws = records.filter(({ winners }) => winners.length === 0).length;
  const byEnding = [...groupedBy(records, ({ ending }) => ending)].map(([key, { length }]) => [key, length] as const);
  const endings = Object.fromEntries(sortedBy(byEnding, ([, count]) => -count));
  const rounds = records.map((record) => record.rounds);
  const sharesOf = (counts: Record<string, number>): Record<string, Estimate> =>
    recordOf(Object.keys(counts), (key) => shareOf(must(counts[key]), games));
  return {
    games,
    wins,
    draws,
    medianRounds: median(rounds),
    fewestRounds: rounds.reduce((a, b) => Math.min(a, b)),
    mostRounds: rounds.reduce((a, b) => Math.max(a, b)),
    medianTurns: recordOf(seats, (seat) => median(records.map(({ turns }) => must(turns[seat])))),
    endings,
    shares: { wins: sharesOf(wins), draws: shareOf(draws, games), endings: sharesOf(endings) },
  };
}

/** How much more often a seat won in the second of two runs of the same seed. */
export function gainOf(seat: Seat, first: readonly GameRecord[], second: readonly GameRecord[]): Estimate {
  const won = ({ winners }: GameRecord): boolean => winners.includes(seat);
  return pairedDifference(first.map(won), second.map(won));
}
