import { groupedBy, sortedBy } from '../../util/lists.js';
import { changeProfile } from '../players/preferences.js';
import type { Profile } from '../players/profile.js';
import type { Services } from '../services.js';
import { contestsOf, whoIsListed } from './contests.js';
import { ratingsFrom } from './ratings.js';
import type { Contest } from './result.js';

/** A rating is provisional until it rests on so many games and opponents. */
export const ESTABLISHED = { games: 3, opponents: 2 };
const RECORDS_A_MISSION = 3;

export interface Standing {
  readonly user: string;
  readonly points: number;
  readonly isProvisional: boolean;
  readonly played: number;
  readonly won: number;
}

/** How often one person placed above, level with and below another. */
export interface HeadToHead {
  readonly opponent: string;
  readonly above: number;
  readonly level: number;
  readonly below: number;
}

export interface MissionRecords {
  readonly title: string;
  readonly preset: string;
  readonly played: number;
  readonly won: number;
  /** The quickest win of each team, quickest first. `others` counts those who may not be named. */
  readonly best: readonly { readonly rounds: number; readonly users: readonly string[]; readonly others: number }[];
}

export interface Standings {
  /** The games that have results on the server, the most played first. */
  readonly gameIds: readonly string[];
  /** The one that the rest is about. */
  readonly gameId?: string;
  /** Best first, with the provisional after the others. */
  readonly ranking: readonly Standing[];
  readonly missions: readonly MissionRecords[];
  /** Most often met first. */
  headToHead(user: string): readonly HeadToHead[];
}

type IsListed = (user: string | null) => user is string;

async function rankingOf(contests: readonly Contest[], isListed: IsListed): Promise<Standing[]> {
  const ratings = await ratingsFrom(contests);
  const amongPeople = contests.filter(({ placings }) => placings.length > 1);
  const decided = amongPeople.flatMap(({ placings }) => placings.filter(({ won }) => won !== null));
  const placingsOf = groupedBy(decided, ({ user }) => user);
  const ranking = Array.from(ratings.people, ([user, { games, opponents }]) => ({
    user,
    points: ratings.pointsOf(user),
    isProvisional: games < ESTABLISHED.games || opponents.size < ESTABLISHED.opponents,
    played: placingsOf.get(user)?.length ?? 0,
    won: placingsOf.get(user)?.filter(({ won }) => won).length ?? 0,
  }));
  return ranking
    .filter(({ user }) => isListed(user))
    .sort((a, b) => Number(a.isProvisional) - Number(b.isProvisional) || b.points - a.points);
}

function headToHeadOf(contests: readonly Contest[], user: string, isListed: IsListed): HeadToHead[] {
  const meetings = contests.flatMap(({ placings }) => {
    const own = placings.find((placing) => placing.user === user);
    return placings.flatMap(({ user: opponent, place }) =>
      own && opponent !== user && isListed(opponent) ? { opponent, lead: Math.sign(place - own.place) } : [],
    );
  });
  const byOpponent = groupedBy(meetings, ({ opponent }) => opponent);
  return sortedBy(byOpponent, ([, met]) => -met.length).map(([opponent, met]) => {
    const count = (sign: number): number => met.filter(({ lead }) => lead === sign).length;
    return { opponent, above: count(1), level: count(0), below: count(-1) };
  });
}

function bestOf(attempts: readonly Contest[], isListed: IsListed): MissionRecords['best'] {
  const wins = attempts.flatMap(({ mission, placings }) => {
    const users = placings.map(({ user }) => user).filter(isListed);
    const rounds = mission?.rounds;
    return rounds === undefined || users.length === 0 ? [] : { rounds, users, others: placings.length - users.length };
  });
  const byTeam = groupedBy(
    sortedBy(wins, ({ rounds }) => rounds),
    ({ users }) => String(users.toSorted()),
  );
  return [...byTeam.values()].flatMap((ofTeam) => ofTeam.slice(0, 1)).slice(0, RECORDS_A_MISSION);
}

function missionsOf(contests: readonly Contest[], isListed: IsListed): MissionRecords[] {
  const byMission = groupedBy(contests, ({ mission }) => mission && `${mission.title} ${mission.preset}`);
  return [...byMission.values()].flatMap((attempts) => {
    const mission = attempts[0]?.mission;
    if (!mission) return [];
    const won = attempts.filter(({ placings }) => placings.some((placing) => placing.won)).length;
    const { title, preset } = mission;
    return { title, preset, played: attempts.length, won, best: bestOf(attempts, isListed) };
  });
}

/** By default, in the most played game. */
export async function standingsOn(services: Services, guildId: string, wanted?: string): Promise<Standings> {
  const gameIds = await services.store.history.gamesWithResults(guildId);
  const gameId = wanted ?? gameIds[0];
  const contests = gameId ? await contestsOf(services, { guildId, gameId }) : [];
  const isListed = await whoIsListed(services, contests);
  const opposed = contests.filter(({ mission }) => !mission);
  return {
    gameIds,
    gameId,
    ranking: await rankingOf(opposed, isListed),
    missions: missionsOf(contests, isListed),
    headToHead: (user) => headToHeadOf(opposed, user, isListed),
  };
}

/** Their games go on counting for their opponents, so staying out undoes no loss. */
export function setListed(services: Services, user: string, isListed: boolean): Promise<Profile> {
  return changeProfile(services, user, () => ({ unlisted: isListed ? undefined : true }));
}
