import type { Game } from '../../engine/game.js';
import { gameNamed, ownStandingOrders, setOwnStandingOrder } from '../../tables/index.js';
import type { Command, Request } from '../command.js';
import { control, picked, word } from '../control.js';
import { bold, lines, plain, small } from '../format/markup.js';
import { gameOption } from '../here.js';
import { standingMenus, standingText } from '../panel/more.js';
import type { Reply } from '../reply.js';

async function showStanding({ services, actor }: Request, game: Game): Promise<Reply> {
  const orders = await ownStandingOrders(services, actor.userId, game);
  if (orders.length === 0) return { text: `${plain(game.title)} asks nothing of you between your turns.` };
  return {
    text: lines(
      bold(`Your standing orders in ${game.title}`),
      standingText(orders),
      small('**More** on your panel changes them for one table.'),
    ),
    rows: standingMenus(orders, { control: 'stand', gameId: game.id }),
  };
}

export const standingCommand: Command = {
  name: 'my standing',
  description: 'What is chosen for you when it is not your turn',
  anywhere: true,
  options: [{ ...gameOption('For which game'), required: true }],
  run: (request, options) => showStanding(request, gameNamed(options.text('game') ?? '')),
};

export const standControl = control(
  'stand',
  { gameId: word, key: picked(word), value: picked(word) },
  { anywhere: true },
).runs(async (request, { gameId, key, value }) => {
  const game = gameNamed(gameId);
  await setOwnStandingOrder(request.services, request.actor.userId, game, key, value);
  return showStanding(request, game);
});
