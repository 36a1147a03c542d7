import { legalOrder } from '../../engine/orders/legality.js';
import type { Applied } from '../../engine/play.js';
import { positionOf } from '../../engine/position.js';
import { type Order, orderText } from '../../engine/verb.js';
import { orDecline } from '../refusal.js';
import { isPlanFor, waitOf } from '../seats/seats.js';
import type { Draft } from '../storage/draft.js';
import type { Table, TableSeat } from '../table.js';
import type { Plan } from './plan.js';
import { playOrder } from './playing.js';
import type { Told } from './story.js';

/** The seat's plan, if the turn for which it was made has come. */
export function planForNow(table: Table, { seat, plan }: TableSeat): Plan | undefined {
  const wait = waitOf(table, seat);
  return wait && isPlanFor(wait, plan) ? plan : undefined;
}

function planAfter({ game, state }: Draft, { seat }: TableSeat, plan: Plan, given: Order): Plan | undefined {
  const [next, ...orders] = plan.orders;
  const legal = next && legalOrder(game, positionOf(game, state, seat), next);
  if (!legal?.ok || orderText(legal.value) !== orderText(given)) return plan;
  return orders.length > 0 ? { ...plan, orders, stopped: undefined } : undefined;
}

/** Plays a legal order, and crosses it off this turn's plan if it was next there. The rest stays until the turn ends. */
export function playBesidePlan(
  draft: Draft,
  seat: TableSeat,
  order: Order,
  hand: 'player' | 'plan',
): Applied & { told: Told[] } {
  const plan = planForNow(draft.table, seat);
  if (!plan) return orDecline(playOrder(draft, seat, order, hand));
  seat.plan = planAfter(draft, seat, plan, order);
  const played = orDecline(playOrder(draft, seat, order, hand));
  // Once its player has taken over, or the game has turned to another seat, no plan goes on by itself.
  if (seat.plan && (hand === 'player' || played.handover)) seat.plan = { ...seat.plan, automatic: false };
  return played;
}
