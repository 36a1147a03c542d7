// A season as it stands, worked out from its tables' results.

import type { SeasonTableRow } from '../../../store/seasons.js';
import { sum } from '../../../util/lists.js';
import type { Services } from '../../services.js';
import { documents } from '../../storage/documents.js';
import type { Placing } from '../result.js';
import { type Fixture, type Season, tableIdOf } from './season.js';

export const POINTS = { won: 2, drew: 1, lost: 0 };
export type Score = keyof typeof POINTS;

export interface Match extends Fixture {
  readonly tableId: string;
  readonly state: 'waiting' | 'playing' | 'paused' | 'over';
  readonly channelId?: string;
  /** In the order of `players`, once it is over. */
  readonly scores?: readonly Score[];
  /** Those who lost it by running out of time. */
  readonly absent: readonly number[];
}

export interface LeagueRow extends Readonly<Record<Score, number>> {
  readonly user: string | null;
  readonly isOut: boolean;
  readonly points: number;
  /** Shared by those whom nothing separates. */
  readonly place: number;
}

export interface League {
  readonly season: Season;
  readonly matches: readonly Match[];
  readonly rows: readonly LeagueRow[];
  /** Once it has finished. `null` is someone who has been forgotten. */
  readonly winners: readonly (string | null)[];
}

/** A game without a result, such as one that a bot won, scores for nobody. */
function scoreOf(own: Placing | undefined, other: Placing | undefined): Score {
  if (!own || own.gaveUp) return 'lost';
  if (own.place === other?.place) return 'drew';
  return own.won ? 'won' : 'lost';
}

function matchOf(season: Season, fixture: Fixture, tableId: string, row?: SeasonTableRow): Match {
  const match = { ...fixture, tableId, channelId: row?.channelId, absent: [] };
  if (!row) {
    const areOut = fixture.players.map((player) => season.players[player]?.isOut);
    if (!areOut.includes(true)) return { ...match, state: 'waiting' };
    return { ...match, state: 'over', scores: areOut.map((isOut) => (isOut ? 'lost' : 'won')) };
  }
  if (row.phase === 'running' || row.phase === 'paused')
    return { ...match, state: row.phase === 'running' ? 'playing' : 'paused' };
  const placings = row.result ? documents.result.read(row.result.document).placings : [];
  const [first, second] = season.seats.map((id) => placings.find(({ seat }) => seat === id));
  const absent = fixture.players.filter((_, side) => [first, second][side]?.gaveUp === 'absent');
  return { ...match, state: 'over', scores: [scoreOf(first, second), scoreOf(second, first)], absent };
}

function scoresOf(player: number, matches: readonly Match[]): Score[] {
  return matches.flatMap(({ players, scores }) => scores?.[players.indexOf(player)] ?? []);
}

function pointsOf(player: number, matches: readonly Match[]): number {
  return sum(scoresOf(player, matches).map((score) => POINTS[score]));
}

/** By points, and then by the games among those who are level. Whoever dropped out comes last. */
function rowsOf({ players }: Season, matches: readonly Match[]): LeagueRow[] {
  const points = players.map((_, player) => pointsOf(player, matches));
  const rows = players.map(({ user, isOut }, player) => {
    const isLevel = (other: number): boolean => points[other] === points[player] && !players[other]?.isOut;
    const amongLevel = matches.filter((match) => match.players.every(isLevel));
    const count = (wanted: Score): number => scoresOf(player, matches).filter((score) => score === wanted).length;
    const tally = { won: count('won'), drew: count('drew'), lost: count('lost') };
    return { user, isOut, points: points[player] ?? 0, tieBreak: pointsOf(player, amongLevel), ...tally };
  });
  const compare = (a: (typeof rows)[number], b: typeof a): number =>
    Number(a.isOut) - Number(b.isOut) || b.points - a.points || b.tieBreak - a.tieBreak;
  return rows
    .toSorted(compare)
    .map((row) => ({ ...row, place: 1 + rows.filter((other) => compare(other, row) < 0).length }));
}

export async function leagueOf({ store }: Services, season: Season): Promise<League> {
  const ids = season.fixtures.map((_, index) => tableIdOf(season, index));
  const tables = new Map((await store.seasons.tables(ids)).map((row) => [row.id, row]));
  const matches = season.fixtures.map((fixture, index) => {
    const tableId = tableIdOf(season, index);
    return matchOf(season, fixture, tableId, tables.get(tableId));
  });
  const rows = rowsOf(season, matches);
  const first = rows.filter(({ place, points, isOut }) => place === 1 && points > 0 && !isOut);
  return { season, matches, rows, winners: season.phase === 'finished' ? first.map(({ user }) => user) : [] };
}
