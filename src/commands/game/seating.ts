import { LEVELS, type Level } from '../../engine/bots.js';
import { addBot, leaveTable } from '../../tables/holders.js';
import { choosePreset } from '../../tables/lobby.js';
import { startTable } from '../../tables/start.js';
import { joinTable } from '../../tables/substitutes.js';
import { type Command, type Control, choicesOf } from '../command.js';
import { seatOption } from '../here.js';
import { bold, plain } from '../markup.js';
import { withZoneOffer } from '../me/time-zone.js';
import { twins } from './twins.js';

const join = twins(
  'join',
  {
    description: 'Take a seat, or take yours back from the bot',
    options: [seatOption('By default, the next free one')],
  },
  async (request, tableId, wanted) => {
    const { seat, asked } = await joinTable(request.club, tableId, request.actor, wanted);
    return withZoneOffer(
      request,
      asked ? `The host has been asked to give you ${bold(seat.label)}.` : `You play ${bold(seat.label)}.`,
    );
  },
);

const leave = twins(
  'leave',
  { description: 'Give up your seat; in mid-game its bot plays on' },
  async ({ club, actor }, tableId) => {
    const { label } = await leaveTable(club, tableId, actor);
    return { text: `You no longer play ${bold(label)}.` };
  },
);

const bot = twins(
  'bot',
  {
    description: 'Give a seat to a bot',
    options: [
      seatOption('By default, the next free one'),
      { name: 'level', description: 'How well it plays; normal by default', type: 'text', choices: choicesOf(LEVELS) },
    ],
  },
  async ({ club, actor }, tableId, wanted, level) => {
    const seat = await addBot(club, tableId, actor, wanted, level as Level | undefined);
    return { text: `The ${seat.bot} bot plays ${bold(seat.label)}.` };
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
