import {
  cancelSeason,
  decline,
  dropFromSeason,
  findSeasonIn,
  GAMES_AT_ONCE,
  joinSeason,
  type League,
  leagueOf,
  loadSeason,
  type Match,
  openSeason,
  PACE_NAMES,
  phrase,
  profileOf,
  requireMayManage,
  requireMayStart,
  requirePlaying,
  SEASON_PACES,
  type Season,
  startSeason,
} from '../../tables/index.js';
import { must } from '../../util/result.js';
import type { Command, Request } from '../command.js';
import { control, oneOf, optional, word } from '../control.js';
import { bold, fitted, lines, mention, paragraphs } from '../format/markup.js';
import { gameOption } from '../here.js';
import { requirePermissions, TO_OPEN_A_THREAD } from '../permissions.js';
import { nameOfPlayer, seasonPost, seasonText } from '../posts/season.js';
import { askFirst, type Reply } from '../reply.js';

const NO_SEASON = phrase`This channel has no season. /season new opens one.`;
const SCORE_NAMES = { won: 'won', drew: 'drawn', lost: 'no points' };

/** In a thread, such as one of its games, the season is that of the channel above. */
async function seasonHere(request: Request): Promise<Season> {
  const { services, venue } = request;
  const channelId = (venue.guildId && (await request.parentOf(venue.channelId))) || venue.channelId;
  return (await findSeasonIn(services, channelId)) ?? decline(NO_SEASON);
}

function ownGames({ season, matches }: League, user: string): string {
  const own = season.players.findIndex((player) => player.user === user);
  const lineOf = ({ players, scores, state, channelId }: Match): string => {
    const side = players.indexOf(own);
    const score = scores?.[side];
    const opponent = nameOfPlayer(season.players[must(players[1 - side])]?.user);
    return `- ${opponent}: ${score ? SCORE_NAMES[score] : state === 'waiting' ? 'to come' : `<#${channelId}>`}`;
  };
  const games = matches.filter(({ players }) => players.includes(own));
  return lines(games.length > 0 && '**Your games**', ...games.map(lineOf));
}

async function drop({ services, actor }: Request, season: Season, user: string): Promise<Reply> {
  await dropFromSeason(services, season.id, actor, user, season.phase);
  const who = user === actor.userId ? 'You are' : `${mention(user)} is`;
  return { text: `${who} out of ${bold(season.name)}.` };
}

function offerDrop(request: Request, season: Season, user = request.actor.userId): Promise<Reply> | Reply {
  if (season.phase === 'sign-up') return drop(request, season, user);
  const isSelf = user === request.actor.userId;
  if (!isSelf) requireMayManage(season, request.actor, 'drop another player');
  requirePlaying(season, user);
  return askFirst(
    `${isSelf ? 'Leave' : `Drop ${mention(user)} from`} ${bold(season.name)}? Games in play are resigned, and the rest go to the opponents. That cannot be undone.`,
    { label: 'Drop out', action: { control: 'season', seasonId: season.id, deed: 'drop', user }, style: 'danger' },
  );
}

type Deed = (request: Request, season: Season, user?: string) => Promise<Reply> | Reply;

const DEEDS = {
  show: async ({ services, actor }, season) => {
    const league = await leagueOf(services, season);
    const { rows } = seasonPost(league);
    return { text: fitted(paragraphs(seasonText(league), ownGames(league, actor.userId))), rows };
  },
  join: async ({ services, actor }, { id, name }) => {
    await joinSeason(services, id, actor);
    const { timeZone } = await profileOf(services, actor.userId);
    const advice = timeZone ? '' : ' Use `/my timezone`, so that your clock stops and nobody pings you at night.';
    return { text: `You have signed up for ${bold(name)}.${advice}` };
  },
  leave: offerDrop,
  drop: (request, season, user = request.actor.userId) => drop(request, season, user),
  // Its button stands beside Sign up and Leave.
  'offer-start': ({ actor }, season) => {
    requireMayStart(season, actor);
    const { id: seasonId, name, players } = season;
    const warning = players.some(({ user }) => user === actor.userId) ? '' : ' **You have not signed up.**';
    return askFirst(`Start ${bold(name)} with ${players.length} players? Nobody can join after that.${warning}`, {
      label: 'Start it',
      action: { control: 'season', seasonId, deed: 'start' },
      style: 'success',
    });
  },
  start: async ({ services, actor }, { id }) => {
    const { fixtures } = await startSeason(services, id, actor);
    return { text: `The season has started. I open its ${fixtures.length} games in threads, a few at a time.` };
  },
  cancel: async ({ services, actor }, { id }) => {
    await cancelSeason(services, id, actor);
    return { text: 'The season is called off. Games in play go on.' };
  },
} satisfies Record<string, Deed>;

function doing(deed: Deed): Command['run'] {
  return async (request, options) => deed(request, await seasonHere(request), options.user('player')?.id);
}

const newSeason: Command = {
  name: 'season new',
  description: 'Open the sign-up for a league in this channel',
  options: [
    { ...gameOption('What to play, two people to a table'), required: true },
    { name: 'name', description: 'What the season is called', type: 'text' },
    {
      name: 'pace',
      description: 'The time for a turn; daily by default',
      type: 'text',
      choices: SEASON_PACES.map((value) => ({ name: `${value}: ${PACE_NAMES[value]}`, value })),
    },
    {
      name: 'games',
      description: `How many games each player has at a time; ${GAMES_AT_ONCE.usual} by default`,
      type: 'integer',
      least: 1,
      most: GAMES_AT_ONCE.most,
    },
  ],
  async run(request, options) {
    const { services, actor, venue } = request;
    const { guildId, channelId } = venue;
    if (!guildId || request.inThread)
      decline('A season needs a server’s text channel, in which I open a thread for each game.');
    requirePermissions(request, TO_OPEN_A_THREAD, 'open threads for its games');
    const { name } = await openSeason(services, { guildId, channelId }, actor, {
      game: options.text('game') ?? '',
      name: options.text('name'),
      pace: SEASON_PACES.find((pace) => pace === options.text('pace')),
      atOnce: options.integer('games'),
    });
    return { text: `The sign-up for ${bold(name)} is open. To play in it yourself, use \`/season join\`.` };
  },
};

export const seasonCommands: readonly Command[] = [
  newSeason,
  {
    name: 'season show',
    description: 'The season’s table, and your games in it',
    anywhere: true,
    run: doing(DEEDS.show),
  },
  { name: 'season join', description: 'Sign up, and be seated at each of your games', run: doing(DEEDS.join) },
  { name: 'season leave', description: 'Drop out of the season', anywhere: true, run: doing(offerDrop) },
  { name: 'season start', description: 'Close the sign-up, and open the first tables', run: doing(DEEDS.start) },
  {
    name: 'season drop',
    description: 'Take another player out of the season',
    options: [{ name: 'player', description: 'Who is to go', type: 'user', required: true }],
    run: doing(offerDrop),
  },
  {
    name: 'season cancel',
    description: 'Call off the season, with no winner',
    anywhere: true,
    run: doing(({ actor }, season) => {
      requireMayManage(season, actor, 'call off the season');
      const action = { control: 'season', seasonId: season.id, deed: 'cancel' } as const;
      return askFirst(`Call off ${bold(season.name)}? That cannot be undone.`, {
        label: 'Call it off',
        action,
        style: 'danger',
      });
    }),
  },
];

export const seasonControl = control(
  'season',
  {
    seasonId: word,
    deed: oneOf('show', 'join', 'leave', 'drop', 'offer-start', 'start', 'cancel'),
    user: optional(word),
  },
  { anywhere: true },
).runs(async (request, { seasonId, deed, user }) => {
  const season = await loadSeason(request.services, seasonId);
  return season.guildId === request.venue.guildId ? DEEDS[deed](request, season, user) : decline(NO_SEASON);
});
