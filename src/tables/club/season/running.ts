// All that a season does by itself. Each round of work starts from what is stored, so it can be cut off anywhere.

import { DAY, HOUR, MINUTE } from '../../../util/time.js';
import { periodAt } from '../../players/availability.js';
import { profilesOf } from '../../players/preferences.js';
import type { Services } from '../../services.js';
import { type League, leagueOf, type Match } from './league-table.js';
import { isOpen, type Season } from './season.js';
import { changeSeason, seasonIn, seasonRow } from './storage.js';
import { openMatch, settleMatch } from './tables.js';

export const SIGN_UP_LIFE = 14 * DAY;
const STUCK_LIFE = 30 * DAY;
/** A season that fails is also left alone for this long. */
const LEASE = 2 * MINUTE;
const TABLES_A_MINUTE = 4;
const ABSENCES_TO_DROP_OUT = 2;

/** What a season needs of its channel. */
export interface SeasonChannel {
  openThread(season: Season, name: string): Promise<string>;
  /** Brings its live post up to date, or makes one, and gives its id. */
  showLeague(league: League): Promise<string>;
  /** Posts it once, however often it is asked. */
  postWinner(league: League, notify: readonly string[]): Promise<void>;
}

/** In the schedule's order, those whose players both have room for another game. */
function matchesToOpen({ season, matches }: League): Match[] {
  const busy = matches.filter(({ state }) => state === 'playing' || state === 'paused');
  const hasRoom = (player: number): boolean =>
    busy.filter(({ players }) => players.includes(player)).length < season.atOnce;
  return matches.filter((match) => match.state === 'waiting' && match.players.every(hasRoom) && busy.push(match));
}

/** What follows from the results and the time: drop-outs, and the season's end. */
function review(season: Season, { matches }: League, now: number): void {
  if (season.phase === 'sign-up' && now >= season.createdAt + SIGN_UP_LIFE) season.phase = 'cancelled';
  if (season.phase !== 'running' || matches.length === 0) return;
  for (const [number, player] of season.players.entries())
    player.isOut ||= matches.filter(({ absent }) => absent.includes(number)).length >= ABSENCES_TO_DROP_OUT;
  if (matches.every(({ state }) => state === 'over')) season.phase = 'finished';
  else if (now - (season.stuckSince ?? now) >= STUCK_LIFE) season.phase = 'cancelled';
}

/** Gives how soon there may be more to open. */
async function openMatches(services: Services, channel: SeasonChannel, league: League): Promise<number> {
  const { season, matches } = league;
  const wanted = matchesToOpen(league);
  let stuckSince: number | undefined;
  try {
    for (const match of wanted.slice(0, TABLES_A_MINUTE)) {
      const name = `${season.name} · game ${matches.indexOf(match) + 1}`;
      await openMatch(services, season, match, name, () => channel.openThread(season, name));
    }
  } catch (err) {
    services.log.warn({ err, season: season.id }, 'a season’s table could not be opened');
    stuckSince = season.stuckSince ?? services.now();
  }
  await changeSeason(services, season.id, (latest) => Object.assign(latest, { stuckSince }));
  if (stuckSince !== undefined) return Math.min(HOUR, MINUTE + services.now() - stuckSince);
  return wanted.length > TABLES_A_MINUTE ? MINUTE : DAY;
}

async function post(services: Services, channel: SeasonChannel, league: League): Promise<void> {
  const { season } = league;
  const messageId = await channel.showLeague(league);
  await changeSeason(services, season.id, (latest) => Object.assign(latest, { messageId }));
  if (season.phase !== 'finished' || season.isWinnerPosted) return;
  const winners = league.winners.filter((user) => user !== null);
  const profiles = await profilesOf(services, winners);
  const awake = winners.filter((user) => periodAt(services.now(), profiles.get(user)).kind === 'awake');
  await channel.postWinner(league, awake);
  await changeSeason(services, season.id, (latest) => Object.assign(latest, { isWinnerPosted: true }));
}

async function attend(services: Services, channel: SeasonChannel, id: string): Promise<void> {
  const row = await seasonRow(services, id);
  const found = await leagueOf(services, seasonIn(row));
  const season = await changeSeason(services, id, (latest) => review(latest, found, services.now()));
  let wait = DAY;
  if (season.phase === 'running') {
    const hasDropOut = ({ players }: Match): boolean => players.some((player) => season.players[player]?.isOut);
    for (const match of found.matches)
      if (match.state === 'paused' || (match.state === 'playing' && hasDropOut(match)))
        await settleMatch(services, season, match);
    wait = await openMatches(services, channel, await leagueOf(services, season));
  }
  const latest = seasonIn(await seasonRow(services, id));
  const isPosted = await post(services, channel, await leagueOf(services, latest)).then(
    () => true,
    (err: unknown) => void services.log.warn({ err, season: id }, 'a season’s post failed'),
  );
  const now = services.now();
  const isDone = !isOpen(latest) && (isPosted || now - (latest.endedAt ?? now) > DAY);
  await services.store.seasons.release(row, isDone ? null : new Date(now + (isPosted ? wait : Math.min(wait, HOUR))));
}

/** Leases up to `most` seasons that are due, and gives the work on each. */
export async function leaseDueSeasons(
  services: Services,
  channel: SeasonChannel,
  most: number,
): Promise<(() => Promise<void>)[]> {
  const now = services.now();
  const ids = await services.store.seasons.lease(new Date(now), new Date(now + LEASE), most);
  return ids.map((id) => () => attend(services, channel, id));
}
