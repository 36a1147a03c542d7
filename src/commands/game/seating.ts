import { LEVELS, type Level } from '../../engine/bots/bots.js';
import { choosePreset } from '../../tables/lobby/lobby.js';
import { startTable } from '../../tables/lobby/start.js';
import { addBot, joinTable, leaveTable, removeBot } from '../../tables/seats/seating.js';
import { type Command, type Control, choicesOf } from '../command.js';
import { seatOption } from '../here.js';
import { bold, plain } from '../markup.js';
import { askedText, welcome } from './answers.js';
import { twins } from './command-and-button.js';

/** The level that removes a lobby's bot. */
export const NO_BOT = 'none';

const join = twins(
  'join',
  {
    description: 'Take a seat, or take yours back from the bot',
    options: [seatOption('By default, the next free one')],
  },
  async (request, tableId, wanted) => {
    const asked = await joinTable(request.club, tableId, request.actor, wanted);
    return welcome(request, asked.table, askedText(asked, `You play ${bold(asked.seat.label)}.`));
  },
);

const leave = twins(
  'leave',
  { description: 'Give up your seat; in mid-game its bot plays on' },
  async ({ club, actor }, tableId) => {
    const seat = await leaveTable(club, tableId, actor);
    return { text: seat ? `You no longer play ${bold(seat.label)}.` : 'You are no longer the host.' };
  },
);

const bot = twins(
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
  async ({ club, actor }, tableId, wanted, level) => {
    if (level === NO_BOT) return { text: `${bold((await removeBot(club, tableId, actor, wanted)).label)} is free.` };
    const asked = await addBot(club, tableId, actor, wanted, level as Level | undefined);
    return { text: askedText(asked, `The ${asked.seat.bot} bot plays ${bold(asked.seat.label)}.`) };
  },
);

const start = twins('start', { description: 'Start the game' }, async ({ club, actor }, tableId) => {
  await startTable(club, tableId, actor);
  return { text: 'The game has started.' };
});

const resign: Command = {
  ...leave.command,
  name: 'game resign',
  description: 'Leave the game, and let the bot play your seat',
};

const preset: Control = {
  name: 'preset',
  async run({ club, actor }, [tableId = '', name = '']) {
    await choosePreset(club, tableId, actor, name);
    return { text: `The game will use the ${plain(name)} rules.` };
  },
};

export const seatingCommands: readonly Command[] = [join.command, leave.command, bot.command, start.command, resign];
export const seatingControls: readonly Control[] = [join.control, leave.control, bot.control, start.control, preset];
