import {
  gameNamed,
  type League,
  type LeagueRow,
  PACE_NAMES,
  POINTS,
  SEASON_PLAYERS,
  type Season,
  SIGN_UP_LIFE,
} from '../../tables/index.js';
import { capitalised, counted, listOf } from '../../util/words.js';
import { bold, lines, mention, paragraphs, plain, small, timestamp } from '../format/markup.js';
import { type Button, inRows, type Reply } from '../reply.js';

export function nameOfPlayer(user: string | null | undefined): string {
  return user ? mention(user) : 'a former player';
}

function showButton({ id: seasonId }: Season, label: string): Button {
  return { label, action: { control: 'season', seasonId, deed: 'show' } };
}

function signUpText({ gameId, players, organiser, pace, atOnce, createdAt }: Season): string {
  const { least, most } = SEASON_PLAYERS;
  const games = `${counted(atOnce, 'game')} at a time, with ${PACE_NAMES[pace]}`;
  return paragraphs(
    `A league of ${plain(gameNamed(gameId).title)}: you play everyone once, and the sides rotate. If you sign up, I seat you at ${games}.`,
    `**Signed up (${players.length}):** ${listOf(players.map(({ user }) => nameOfPlayer(user))) || 'nobody yet'}`,
    small(
      `${organiser ? mention(organiser) : 'Someone with Manage Threads'} starts it, with ${least} to ${most} players. The sign-up lapses ${timestamp(createdAt + SIGN_UP_LIFE, 'R')}.`,
    ),
  );
}

function rowLine({ place, user, points, won, drew, lost, isOut }: LeagueRow): string {
  return `**${place}.** ${nameOfPlayer(user)} **${points}** · ${won}–${drew}–${lost}${isOut ? ' · out' : ''}`;
}

function verdictOf({ winners }: League): string {
  return winners.length > 0
    ? `${capitalised(listOf(winners.map(nameOfPlayer)))} ${winners.length > 1 ? 'share the title' : 'wins'}!`
    : 'It has no winner.';
}

function progressOf(league: League): string {
  const { season, matches } = league;
  if (season.phase === 'cancelled') return 'It was called off.';
  if (season.phase === 'finished') return verdictOf(league);
  const count = (...states: string[]): number => matches.filter(({ state }) => states.includes(state)).length;
  return lines(
    `${count('over')} of ${matches.length} games are over, and ${count('playing', 'paused')} in play.`,
    season.stuckSince !== undefined &&
      'I cannot open the next table: I may not open threads here, or the server has too many games. I keep trying.',
  );
}

export function seasonText(league: League): string {
  const { season, rows, matches } = league;
  const heading = `### ${plain(season.name)}`;
  if (season.phase === 'sign-up') return lines(heading, signUpText(season));
  const key = small(`Points · won–drawn–lost. A win is ${POINTS.won}, a draw ${POINTS.drew}.`);
  return lines(heading, progressOf(league), ...(matches.length > 0 ? [...rows.map(rowLine), key] : []));
}

export function seasonPost(league: League): Reply {
  const { season } = league;
  const seasonId = season.id;
  const leave: Button = { label: 'Leave', action: { control: 'season', seasonId, deed: 'leave' } };
  const buttons: Button[] =
    season.phase === 'sign-up'
      ? [
          { label: 'Sign up', action: { control: 'season', seasonId, deed: 'join' }, style: 'primary' },
          leave,
          { label: 'Start', action: { control: 'season', seasonId, deed: 'offer-start' }, style: 'success' },
        ]
      : [showButton(season, 'My games'), ...(season.phase === 'running' ? [leave] : [])];
  return { text: seasonText(league), rows: inRows(buttons) };
}

export function winnerPost(league: League): Reply {
  const { season } = league;
  return { text: `${bold(season.name)} is over. ${verdictOf(league)}`, rows: [[showButton(season, 'Final table')]] };
}
