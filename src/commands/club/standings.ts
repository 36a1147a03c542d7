import {
  decline,
  ESTABLISHED,
  gameNamed,
  type MissionRecords,
  phrase,
  profileOf,
  type Services,
  type Standing,
  type Standings,
  setListed,
  standingsOn,
} from '../../tables/index.js';
import { counted, listOf } from '../../util/words.js';
import type { Command, Request } from '../command.js';
import { control, oneOf, picked, word } from '../control.js';
import { bold, fitted, lines, mention, paragraphs, plain, small } from '../format/markup.js';
import { gameOption } from '../here.js';
import type { Reply, Row } from '../reply.js';

const MOST_RANKED = 10;
const MOST_OPPONENTS = 6;

export const WHAT_COUNTS = small(
  'Lessons, scenarios, house options, typed armies and wins that a bot played do not count. Resigning is a loss.',
);

export async function requireListed(services: Services, user: string): Promise<void> {
  if ((await profileOf(services, user)).unlisted) decline(phrase`${[{ user }]} stays out of the standings.`);
}

function standingLine({ user, points, isProvisional, won, played }: Standing, index: number): string {
  return `**${index + 1}.** ${mention(user)} **${points}${isProvisional ? '?' : ''}** · won ${won} of ${played}`;
}

/** The best, and the one person who was asked about, wherever they stand. */
function rankingText({ ranking }: Standings, user: string): string {
  const isShown = (standing: Standing, index: number): boolean => index < MOST_RANKED || standing.user === user;
  return lines(
    ...ranking.map((standing, index) => isShown(standing, index) && standingLine(standing, index)),
    ranking.length > MOST_RANKED && small(`${ranking.length} people are rated.`),
    ranking.filter(isShown).some(({ isProvisional }) => isProvisional) &&
      small(`? is provisional: under ${ESTABLISHED.games} games or ${ESTABLISHED.opponents} opponents.`),
  );
}

function headToHeadText(standings: Standings, user: string): string {
  const records = standings.headToHead(user).slice(0, MOST_OPPONENTS);
  return lines(
    records.length > 0 && `**Head to head** for ${mention(user)}`,
    ...records.map(
      ({ opponent, above, level, below }) =>
        `- ${mention(opponent)}: won ${above}, lost ${below}${level > 0 ? `, level ${level}` : ''}`,
    ),
  );
}

function missionText({ title, preset, played, won, best }: MissionRecords, most: number): string {
  const teams = best.slice(0, most).map(({ rounds, users, others }) => {
    const team = listOf([...users.map(mention), ...(others > 0 ? [counted(others, 'other')] : [])]);
    return `- ${counted(rounds, 'round')}: ${team}`;
  });
  return lines(`${bold(title)}, ${plain(preset)}: won ${won} of ${played}`, ...teams);
}

function standingsText(standings: Standings, user: string): string {
  const { missions } = standings;
  const teamsEach = missions.length > 3 ? 1 : Number.POSITIVE_INFINITY;
  return paragraphs(
    rankingText(standings, user),
    headToHeadText(standings, user),
    lines(...missions.map((mission) => missionText(mission, teamsEach))),
  );
}

function listingRow(unlisted: boolean | undefined): Row {
  const label = unlisted ? 'List me again' : 'Leave me out';
  return [{ label, action: { control: 'listing', listed: unlisted ? 'yes' : 'no' } }];
}

async function standingsReply(request: Request, user: string, gameId?: string): Promise<Reply> {
  const { services, venue, actor } = request;
  const guildId = venue.guildId ?? decline('Each server has its own standings. Ask on one.');
  if (user !== actor.userId) await requireListed(services, user);
  const standings = await request.slowly('Working out the standings', () => standingsOn(services, guildId, gameId));
  const others = standings.gameIds.filter((id) => id !== standings.gameId);
  const items = others.map((id) => ({ label: gameNamed(id).title, value: id }));
  const text = lines(
    `### ${standings.gameId ? plain(gameNamed(standings.gameId).title) : 'Standings'}`,
    standingsText(standings, user) || 'Nobody is rated here yet. `/game new` or `/season new` starts a contest.',
    WHAT_COUNTS,
  );
  return {
    text: fitted(text),
    rows: [
      items.length > 0 ? { prompt: 'Another game', action: { control: 'standings', user }, items } : [],
      listingRow((await profileOf(services, actor.userId)).unlisted),
    ],
  };
}

export const standingsCommand: Command = {
  name: 'standings',
  description: 'This server’s ratings, head-to-head records and best missions',
  anywhere: true,
  options: [
    gameOption('By default, the most played'),
    { name: 'player', description: 'Whose head-to-head records; by default, yours', type: 'user' },
  ],
  run: (request, options) =>
    standingsReply(request, options.user('player')?.id ?? request.actor.userId, options.text('game')),
};

export const standingsControls = [
  control('standings', { user: word, gameId: picked(word) }, { anywhere: true }).runs((request, { user, gameId }) =>
    standingsReply(request, user, gameId),
  ),
  control('listing', { listed: oneOf('yes', 'no') }, { anywhere: true }).runs(
    async ({ services, actor }, { listed }) => {
      const { unlisted } = await setListed(services, actor.userId, listed === 'yes');
      return {
        text: unlisted
          ? 'You are now left out of the standings and of others’ `/stats`, on every server. Your games still count for your opponents.'
          : 'You are listed in the standings again, with all your results.',
        rows: [listingRow(unlisted)],
      };
    },
  ),
] as const;
