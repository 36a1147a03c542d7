import type { Whose } from '../../store/history.js';
import { groupedBy, sortedBy, sum } from '../../util/lists.js';
import { contestsOf, whoIsListed } from '../club/contests.js';
import type { Services } from '../services.js';

export const FAIR_MEAN = 3.5;
const DIE_VARIANCE = 35 / 12;
const Z_95 = 1.96;

interface Tally {
  readonly played: number;
  readonly won: number;
}

export interface Stats {
  readonly games: number;
  /** Those who may be named, the busiest first. */
  readonly people: readonly ({ readonly user: string } & Tally)[];
  readonly byGame: readonly {
    readonly gameId: string;
    readonly games: number;
    readonly sides: readonly ({ readonly label: string } & Tally)[];
  }[];
  /** Fair dice stay within `margin` of 3.5 nineteen times in twenty. */
  readonly luck?: { readonly dice: number; readonly mean: number; readonly margin: number };
}

function tablesAmong(rows: readonly { readonly tableId: string }[]): number {
  return groupedBy(rows, ({ tableId }) => tableId).size;
}

function tallyOf(rows: readonly { readonly won: boolean | null }[]): Tally {
  return { played: rows.length, won: rows.filter(({ won }) => won).length };
}

/** Of real contests, as in the standings. */
export async function statsOf(services: Services, whose: Whose): Promise<Stats> {
  const contests = await contestsOf(services, whose);
  const isListed = await whoIsListed(services, contests);
  const rows = contests
    .flatMap(({ tableId, gameId, placings }) => placings.map((placing) => ({ tableId, gameId, ...placing })))
    .filter(({ user, won }) => won !== null && (!whose.userId || user === whose.userId));
  const byPerson = groupedBy(rows, ({ user }) => user);
  const dice = sum(rows.map((row) => row.dice));
  return {
    games: tablesAmong(rows),
    people: sortedBy(byPerson, ([, own]) => -own.length).flatMap(([user, own]) =>
      isListed(user) ? { user, ...tallyOf(own) } : [],
    ),
    byGame: Array.from(
      groupedBy(rows, ({ gameId }) => gameId),
      ([gameId, ofGame]) => ({
        gameId,
        games: tablesAmong(ofGame),
        sides: Array.from(
          groupedBy(ofGame, ({ label }) => label),
          ([label, ofSide]) => ({ label, ...tallyOf(ofSide) }),
        ),
      }),
    ),
    luck:
      dice > 0
        ? { dice, mean: sum(rows.map(({ pips }) => pips)) / dice, margin: Z_95 * Math.sqrt(DIE_VARIANCE / dice) }
        : undefined,
  };
}
