import { LEVELS, type Level } from '../../engine/bots/bots.js';
import {
  addBot,
  isOver,
  joinTable,
  leaveTable,
  removeBot,
  seatOf,
  startTable,
  type TableRef,
  tableName,
} from '../../tables/index.js';
import type { Request } from '../command.js';
import { type Command, choicesOf } from '../command.js';
import { control, oneOf, optional, word } from '../control.js';
import { bold } from '../format/markup.js';
import { refHere, seatOption, tableHere } from '../here.js';
import { askFirst, type Reply } from '../reply.js';
import { commandAndButton } from './command-and-button.js';
import { askedText, welcome } from './proposals.js';

/** The level that removes a lobby's bot. */
export const NO_BOT = 'none';

export async function join(request: Request, ref: TableRef, seat?: string): Promise<Reply> {
  const asked = await joinTable(request.services, ref, request.actor, seat);
  const { channelId } = asked.table;
  const where = channelId === request.venue.channelId ? '' : ` in <#${channelId}>`;
  return welcome(request, asked.table, askedText(asked, `You play ${bold(asked.seat.label)}${where}.`));
}

const joinCommand: Command = {
  name: 'game join',
  description: 'Take a seat, or take yours back from the bot',
  options: [seatOption('By default, the next free one')],
  run: async (request, options) => join(request, await refHere(request), options.text('seat')),
};

const joinControl = control('join', { tableId: word, seat: optional(word) }).runs((request, { tableId, seat }) =>
  join(request, tableId, seat),
);

async function leave({ services, actor }: Request, ref: TableRef): Promise<Reply> {
  const seat = await leaveTable(services, ref, actor);
  if (!seat) return { text: 'You are no longer the host.' };
  const isResigning = seat.entrant?.user === actor.userId;
  const cost = isResigning ? ' That counts as a loss, unless your opponents have all given up first.' : '';
  return { text: `You no longer play ${bold(seat.label)}.${cost}` };
}

const leaveCommand: Command = {
  name: 'game leave',
  description: 'Give up your seat; in mid-game its bot plays on',
  async run(request) {
    const { table } = await tableHere(request);
    // Any other seat can be taken back.
    if (!table.season || isOver(table) || !seatOf(table, request.actor.userId)) return leave(request, table.id);
    return askFirst(`Resign ${bold(tableName(table))}? It ends at once as your loss, and you stay in the season.`, {
      label: 'Resign',
      action: { control: 'leave', tableId: table.id },
      style: 'danger',
    });
  },
};

const leaveControl = control('leave', { tableId: word }).runs((request, { tableId }) => leave(request, tableId));

async function setBot(
  { services, actor }: Request,
  ref: TableRef,
  seat?: string,
  level?: Level | typeof NO_BOT,
): Promise<Reply> {
  if (level === NO_BOT) return { text: `${bold((await removeBot(services, ref, actor, seat)).label)} is free.` };
  const asked = await addBot(services, ref, actor, seat, level);
  return { text: askedText(asked, `The ${asked.seat.bot} bot plays ${bold(asked.seat.label)}.`) };
}

const botCommand: Command = {
  name: 'game bot',
  description: 'Give a seat to a bot, or take a bot out of the lobby',
  options: [
    seatOption('By default, the next free one'),
    {
      name: 'level',
      description: 'How well it plays; normal by default',
      type: 'text',
      choices: [...choicesOf(LEVELS), { name: 'none: remove the bot', value: NO_BOT }],
    },
  ],
  async run(request, options) {
    // Discord lets through only the listed choices.
    const level = options.text('level') as Level | typeof NO_BOT | undefined;
    return setBot(request, await refHere(request), options.text('seat'), level);
  },
};

const botControl = control('bot', {
  tableId: word,
  seat: optional(word),
  level: optional(oneOf(...LEVELS, NO_BOT)),
}).runs((request, { tableId, seat, level }) => setBot(request, tableId, seat, level));

const start = commandAndButton('start', 'Start the game').runs(async ({ services, actor }, ref) => {
  await startTable(services, ref, actor);
  return { text: 'The game has started.' };
});

const resign: Command = {
  ...leaveCommand,
  name: 'game resign',
  description: 'Take the loss, and let the bot play your seat',
};

export const seatCommands: readonly Command[] = [joinCommand, leaveCommand, botCommand, start.command, resign];
export const seatControls = [joinControl, leaveControl, botControl, start.control] as const;
