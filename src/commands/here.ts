import type { Game } from '../engine/game.js';
import { games } from '../games/list.js';
import {
  allOf,
  decline,
  type FindChannel,
  type FoundTable,
  findTableIn,
  gameNamed,
  isHall,
  isIdleLesson,
  isOver,
  type LoadedTable,
  loadTable,
  openTableIdIn,
  openTableIn,
  phrase,
  putLessonAway,
  tableIn,
  tablesOf,
} from '../tables/index.js';
import { unique } from '../util/lists.js';
import { matching, type OptionSpec, type Request } from './command.js';
import { requirePermissions, TO_OPEN_A_THREAD } from './permissions.js';

/** The person's own lobbies and games in this channel's threads. A lesson that was left idle gives way to them. */
async function ownGamesInThreads(request: Request): Promise<{ channelId: string; gameId?: string }[]> {
  const { services, venue, actor, inThread } = request;
  if (inThread || !venue.guildId) return [];
  const { tables, damaged } = await tablesOf(services, actor.userId, 'open');
  const nearby = [...tables, ...damaged].filter(({ guildId }) => guildId === venue.guildId);
  const parents = await Promise.all(nearby.map(({ channelId }) => request.parentOf(channelId)));
  const own = nearby.filter((_, index) => parents[index] === venue.channelId);
  const idle = tables.filter((table) => isIdleLesson(table, services.now())).map(({ id }) => id);
  const active = own.filter(({ id }) => !idle.includes(id));
  return active.length > 0 ? active : own;
}

/** The thread of the person's one game under this channel, or else this channel. */
async function ownThreadOrHere(request: Request): Promise<string> {
  const own = await ownGamesInThreads(request);
  if (own.length > 1) {
    const links = allOf(own.map(({ channelId }) => [{ channel: channelId }]));
    decline(phrase`You have games in ${links}. Give the command in the one that you mean.`);
  }
  return own[0]?.channelId ?? request.venue.channelId;
}

/**
 * The game that a command is for: the one being played here, or else the person's one game in this channel's threads,
 * or else this channel's last. An open game is found even if it cannot be read.
 */
export async function refHere(request: Request): Promise<FoundTable> {
  const { services, venue } = request;
  const here = await openTableIn(services, venue.channelId);
  if (here) return here;
  const channelId = await ownThreadOrHere(request);
  return (await openTableIn(services, channelId)) ?? tableIn(services, channelId);
}

/** The same, read. */
export async function tableHere(request: Request): Promise<LoadedTable> {
  return loadTable(request.services, await refHere(request));
}

/** For a command that looks back, to which this channel's finished game comes before one in its threads. */
export async function tableLookedBackOn(request: Request): Promise<LoadedTable> {
  const { services, venue } = request;
  return (await findTableIn(services, venue.channelId)) ?? tableIn(services, await ownThreadOrHere(request));
}

/** The same table's channel, or this one if there is none. */
export async function channelLookedBackOn(request: Request): Promise<string> {
  const { services, venue } = request;
  return (await findTableIn(services, venue.channelId)) ? venue.channelId : ownThreadOrHere(request);
}

/** The game that was named, or else the one that `refHere` finds, if that is plain. */
export async function gameMeant(request: Request, name: string | undefined): Promise<Game | undefined> {
  if (name) return gameNamed(name);
  const here = await findTableIn(request.services, request.venue.channelId);
  if (here && !isOver(here.table)) return here.game;
  const [gameId, another] = unique((await ownGamesInThreads(request)).flatMap(({ gameId }) => gameId ?? []));
  return gameId && !another ? gameNamed(gameId) : here?.game;
}

/** Where a new game goes: here if the channel is free or its lesson gives way, and otherwise, or in the hall, in a thread. */
export function channelFor(request: Request, thread: 'wanted' | 'if-possible' | 'if-needed'): FindChannel {
  const { services, venue, actor } = request;
  return async (table) => {
    const taken = await openTableIdIn(services, venue.channelId);
    const inHall = await isHall(services, venue);
    // A table that somebody else has just opened under the same id needs no thread: saving it again will fail.
    if (taken === table.id) return venue.channelId;
    const free = !inHall && (!taken || (await putLessonAway(services, taken, actor.userId)));
    const easy = !request.inThread && request.lacks(...TO_OPEN_A_THREAD).length === 0;
    if (venue.guildId && (!free || thread === 'wanted' || (thread === 'if-possible' && easy))) {
      requirePermissions(request, TO_OPEN_A_THREAD, 'open a thread for the game');
      const opened = await request.openThread(table);
      if (opened) return opened;
    }
    if (free) return venue.channelId;
    const why = inHall ? 'A game in the hall needs a thread' : 'A game is being played here';
    return decline(`${why}, and no thread can be opened. Try another channel.`);
  };
}

export function gameLabel({ title, players: { least, most }, usualTurns }: Game): string {
  return `${title} · ${least}–${most} players · about ${usualTurns} turns each`;
}

export function gameOption(description: string): OptionSpec {
  const choices = games.map((game) => ({ name: gameLabel(game), value: game.id }));
  return { name: 'game', description, type: 'text', choices };
}

export function seatOption(description: string): OptionSpec {
  return {
    name: 'seat',
    description,
    type: 'text',
    async suggest(request, typed) {
      const seats = (await tableHere(request)).table.seats.map(({ label, players, bot }) => ({
        value: label,
        detail: bot ? 'bot' : players.length > 0 ? 'taken' : 'free',
      }));
      return matching(typed, seats);
    },
  };
}
