import { END, lineOf } from '../../engine/verb.js';
import { isPlanForThisTurn, ownSeat, type Plan, setPlan } from '../../tables/index.js';
import type { Command } from '../command.js';
import { code, lines, plain, small } from '../format/markup.js';
import { tableHere } from '../here.js';

function planText(plan: Plan | undefined, isDue = false): string {
  if (!plan) return 'You have no plan. Give `orders` to make one for your next turn.';
  const automatic = plan.automatic && !plan.stopped;
  return lines(
    `Your plan: ${code(lineOf(plan.orders))}`,
    plan.stopped && `It will not play by itself: ${plain(plan.stopped)}.`,
    automatic
      ? 'It plays the moment your turn comes, unless you were attacked, an order is no longer legal or an enemy has come close.'
      : `It waits behind **Play my plan** ${isDue ? 'until this turn ends' : 'on your next turn'}.`,
    automatic &&
      plan.orders.at(-1)?.verb !== END &&
      'It does not finish with `end`, so you will be pinged for the rest of the turn.',
  );
}

export const planCommand: Command = {
  name: 'plan',
  description: 'Private orders for your next turn',
  options: [
    { name: 'orders', description: 'Such as: move d1 d4; end', type: 'text' },
    { name: 'auto', description: 'Play them the moment your turn comes, if that is safe', type: 'flag' },
    { name: 'clear', description: 'Drop your plan', type: 'flag' },
  ],
  async run(request, options) {
    const { services, actor } = request;
    const loaded = await tableHere(request);
    const { table } = loaded;
    const seat = ownSeat(table, actor.userId);
    const { plan } = seat;
    const automatic = options.flag('auto');
    const line = options.text('orders') ?? (plan && automatic !== undefined ? lineOf(plan.orders) : undefined);
    if (options.flag('clear')) return { text: planText(await setPlan(services, loaded, actor)) };
    if (line === undefined) return { text: planText(plan, isPlanForThisTurn(table, seat)) };
    const replaced = plan && options.text('orders') !== undefined && small(`It replaces ${code(lineOf(plan.orders))}.`);
    const made = await setPlan(services, loaded, actor, line, automatic);
    return { text: lines(planText(made, isPlanForThisTurn(table, { ...seat, plan: made })), replaced) };
  },
};
