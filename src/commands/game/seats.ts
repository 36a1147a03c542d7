import { LEVELS, type Level } from '../../engine/bots/bots.js';
import { choosePreset } from '../../tables/lobby/lobby.js';
import { startTable } from '../../tables/lobby/start.js';
import { addBot, joinTable, leaveTable, removeBot } from '../../tables/seats/join-and-leave.js';
import { type Command, type Control, choicesOf } from '../command.js';
import { bold, plain } from '../format/markup.js';
import { seatOption } from '../here.js';
import { commandAndButton } from './command-and-button.js';
import { askedText, welcome } from './proposals.js';

/** The level that removes a lobby's bot. */
export const NO_BOT = 'none';

const join = commandAndButton(
  'join',
  {
    description: 'Take a seat, or take yours back from the bot',
    options: [seatOption('By default, the next free one')],
  },
  async (request, tableId, wanted) => {
    const asked = await joinTable(request.services, tableId, request.actor, wanted);
    return welcome(request, asked.table, askedText(asked, `You play ${bold(asked.seat.label)}.`));
  },
);

const leave = commandAndButton(
  'leave',
  { description: 'Give up your seat; in mid-game its bot plays on' },
  async ({ services, actor }, tableId) => {
    const seat = await leaveTable(services, tableId, actor);
    return { text: seat ? `You no longer play ${bold(seat.label)}.` : 'You are no longer the host.' };
  },
);

const bot = commandAndButton(
  'bot',
  {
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
  },
  async ({ services, actor }, tableId, wanted, level) => {
    if (level === NO_BOT)
      return { text: `${bold((await removeBot(services, tableId, actor, wanted)).label)} is free.` };
    const asked = await addBot(services, tableId, actor, wanted, level as Level | undefined);
    return { text: askedText(asked, `The ${asked.seat.bot} bot plays ${bold(asked.seat.label)}.`) };
  },
);

const start = commandAndButton('start', { description: 'Start the game' }, async ({ services, actor }, tableId) => {
  await startTable(services, tableId, actor);
  return { text: 'The game has started.' };
});

const resign: Command = {
  ...leave.command,
  name: 'game resign',
  description: 'Leave the game, and let the bot play your seat',
};

const preset: Control = {
  name: 'preset',
  async run({ services, actor }, [tableId = '', name = '']) {
    await choosePreset(services, tableId, actor, name);
    return { text: `The game will use the ${plain(name)} rules.` };
  },
};

export const seatingCommands: readonly Command[] = [join.command, leave.command, bot.command, start.command, resign];
export const seatingControls: readonly Control[] = [join.control, leave.control, bot.control, start.control, preset];
