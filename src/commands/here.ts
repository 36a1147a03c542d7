import type { Game } from '../engine/game.js';
import { games } from '../games/list.js';
import {
  decline,
  findTableIn,
  gameNamed,
  type LoadedTable,
  openTableIdIn,
  openTableIn,
  type TableRef,
  tableIn,
} from '../tables/index.js';
import { matching, type OptionSpec, type Request, type SentFile } from './command.js';
import { requirePermissions, TO_OPEN_A_THREAD } from './permissions.js';

/** The game of the channel in which a command was typed. */
export function tableHere({ services, venue }: Request): Promise<LoadedTable> {
  return tableIn(services, venue.channelId);
}

/** The same, for a command that only passes it on. An open game is found even if it cannot be read. */
export async function refHere(request: Request): Promise<TableRef> {
  return (await openTableIn(request.services, request.venue.channelId)) ?? tableHere(request);
}

/** The game that was named, or else the channel's. */
export async function gameMeant({ services, venue }: Request, name: string | undefined): Promise<Game | undefined> {
  return name ? gameNamed(name) : (await findTableIn(services, venue.channelId))?.game;
}

/** Where a new game goes: here if the channel is free, and otherwise in a thread. */
export function channelFor(
  request: Request,
  thread: 'wanted' | 'if-possible' | 'if-needed',
): (game: Game) => Promise<string> {
  const { services, venue } = request;
  return async ({ title }) => {
    const free = !(await openTableIdIn(services, venue.channelId));
    const easy = !request.inThread && request.lacks(...TO_OPEN_A_THREAD).length === 0;
    if (venue.guildId && (!free || thread === 'wanted' || (thread === 'if-possible' && easy))) {
      requirePermissions(request, TO_OPEN_A_THREAD, 'open a thread for the game');
      const opened = await request.openThread(title);
      if (opened) return opened;
    }
    return free
      ? venue.channelId
      : decline('A game is being played here, and no thread can be opened. Try another channel.');
  };
}

export async function bytesOf(file: SentFile, mostBytes: number): Promise<Uint8Array> {
  return file.size <= mostBytes
    ? file.download()
    : decline(`That file is too large: the limit is ${Math.round(mostBytes / 1024)} KB.`);
}

export function gameOption(description: string): OptionSpec {
  const choices = games.map(({ id, title, players: { least, most }, usualTurns }) => ({
    name: `${title} · ${least}–${most} players · about ${usualTurns} turns each`,
    value: id,
  }));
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
