// What people ask of a season: to open it, to join and leave it, to start it and to call it off.

import { sortedBy } from '../../../util/lists.js';
import { draftLobby, settingsFrom, type Venue } from '../../lobby/lobby.js';
import { missionAt } from '../../lobby/missions.js';
import { nameFrom } from '../../lobby/names.js';
import { type Phrase, people, phrase } from '../../phrase.js';
import { decline } from '../../refusal.js';
import type { Actor, Services } from '../../services.js';
import { roundRobin } from './schedule.js';
import { isOpen, type Season } from './season.js';
import { addSeason, changeSeason, seasonsOf } from './storage.js';

const ID_BYTES = 6;
export const SEASON_PLAYERS = { least: 3, most: 16 };
export const GAMES_AT_ONCE = { usual: 2, most: 4 };

export interface NewSeason {
  readonly game: string;
  readonly name?: string;
  readonly pace?: Season['pace'];
  readonly atOnce?: number;
}

const NOT_NOW: Readonly<Record<Season['phase'], Phrase>> = {
  'sign-up': phrase`The season has not started. /season start starts it.`,
  running: phrase`The season has started, so its sign-up is closed.`,
  finished: phrase`That season is over. /season new opens another.`,
  cancelled: phrase`That season was called off. /season new opens another.`,
};

function requireSignUp({ phase }: Season): void {
  if (phase !== 'sign-up') decline(NOT_NOW[phase]);
}

/** Once it runs, its organiser is a player like any other, who could otherwise drop a rival or call off a defeat. */
export function requireMayManage(season: Season, actor: Actor, deed: string): void {
  const { phase, organiser } = season;
  if (!isOpen(season)) decline(NOT_NOW[phase]);
  if (actor.moderates || (phase === 'sign-up' && organiser === actor.userId)) return;
  if (phase === 'sign-up' && organiser)
    decline(phrase`Only its organiser, ${people(organiser)}, or someone with Manage Threads can ${deed}.`);
  decline(`Only someone with Manage Threads can ${deed} now.`);
}

export async function openSeason(
  services: Services,
  venue: Venue & { readonly guildId: string },
  actor: Actor,
  wanted: NewSeason,
): Promise<Season> {
  const { game, settings } = settingsFrom({ game: wanted.game });
  const { table } = await draftLobby(services, venue, actor, game, settings);
  const [first, second] = table.seats.filter(({ ifEmpty }) => ifEmpty !== 'bot');
  if (!first || !second || missionAt(game, table)?.cooperative)
    decline(phrase`${game.title} has no opponents to pair off. /standings keeps its best results.`);
  const season: Season = {
    id: services.randomHex(ID_BYTES),
    guildId: venue.guildId,
    channelId: venue.channelId,
    name: nameFrom(wanted.name) ?? `${game.title} season`,
    gameId: game.id,
    seats: [first.seat, second.seat],
    pace: wanted.pace ?? 'daily',
    atOnce: wanted.atOnce ?? GAMES_AT_ONCE.usual,
    phase: 'sign-up',
    createdAt: services.now(),
    organiser: actor.userId,
    players: [],
    fixtures: [],
  };
  await addSeason(services, season);
  return season;
}

export function joinSeason(services: Services, id: string, { userId: user }: Actor): Promise<Season> {
  return changeSeason(services, id, (season) => {
    requireSignUp(season);
    if (season.players.some((player) => player.user === user)) decline('You have signed up already.');
    if (season.players.length >= SEASON_PLAYERS.most) decline(`The season is full, at ${SEASON_PLAYERS.most} players.`);
    season.players.push({ user, isOut: false });
  });
}

export function requirePlaying(season: Season, user: string): void {
  if (!isOpen(season)) decline(NOT_NOW[season.phase]);
  if (!season.players.some((player) => player.user === user && !player.isOut))
    decline(phrase`${people(user)} is not playing in this season.`);
}

function takeOut(season: Season, user: string): void {
  if (season.phase === 'sign-up') season.players = season.players.filter((player) => player.user !== user);
  else if (isOpen(season)) for (const player of season.players) player.isOut ||= player.user === user;
}

/** `phase` is the one in which the person was asked, so that nobody forfeits a season by leaving its sign-up late. */
export function dropFromSeason(
  services: Services,
  id: string,
  actor: Actor,
  user: string,
  phase: Season['phase'],
): Promise<Season> {
  return changeSeason(services, id, (season) => {
    if (user !== actor.userId) requireMayManage(season, actor, 'drop another player');
    requirePlaying(season, user);
    if (season.phase !== phase) decline(NOT_NOW[season.phase]);
    takeOut(season, user);
  });
}

export function requireMayStart(season: Season, actor: Actor): void {
  requireSignUp(season);
  requireMayManage(season, actor, 'start the season');
  const { length } = season.players;
  if (length < SEASON_PLAYERS.least) decline(`A season needs ${SEASON_PLAYERS.least} players, and has ${length}.`);
}

export function startSeason(services: Services, id: string, actor: Actor): Promise<Season> {
  return changeSeason(services, id, (season) => {
    requireMayStart(season, actor);
    // By lot, since a player's number decides which side they have once more.
    season.players = sortedBy(season.players, () => Number.parseInt(services.randomHex(4), 16));
    season.fixtures = roundRobin(season.players.length);
    season.phase = 'running';
  });
}

export function cancelSeason(services: Services, id: string, actor: Actor): Promise<Season> {
  return changeSeason(services, id, (season) => {
    requireMayManage(season, actor, 'call off the season');
    season.phase = 'cancelled';
  });
}

export async function removeFromSeasons(services: Services, user: string): Promise<void> {
  for (const { id } of await seasonsOf(services, user)) {
    await changeSeason(services, id, (season) => {
      takeOut(season, user);
      for (const player of season.players) if (player.user === user) player.user = null;
      if (season.organiser === user) season.organiser = null;
    });
  }
}
