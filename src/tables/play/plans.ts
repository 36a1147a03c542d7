import { kingSteps, type Square } from '../../engine/board/grid.js';
import { checkOrder } from '../../engine/orders/checked.js';
import { footprintOf, squaresNamed } from '../../engine/orders/footprint.js';
import { previewOf } from '../../engine/orders/legality.js';
import { positionOf } from '../../engine/position.js';
import { type Order, orderText, type Position } from '../../engine/verb.js';
import { leastBy, without } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { turnUnderWay } from '../clocks/waits.js';
import { paced } from '../pacing.js';
import { decline } from '../refusal.js';
import { isPlanFor, ownSeat, planForNow, requireNoBot } from '../seats/queries.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { Draft } from '../storage/draft.js';
import type { TableRef } from '../storage/loading.js';
import type { Plan, Table, TableSeat } from '../table.js';
import { requirePhase } from '../table.js';
import { applyOrders, type OrdersGiven, ordersIn, seatToAct } from './orders.js';
import { playAndUpdatePlan } from './play-order.js';

/** Also while that turn stands still for somebody's off-turn choice. */
export function isPlanForThisTurn(table: Table, { seat, plan }: TableSeat): boolean {
  const turn = turnUnderWay(table, seat);
  return turn !== undefined && isPlanFor(turn, plan);
}

/** Without a line, the plan is dropped. */
export function setPlan(
  services: Services,
  ref: TableRef,
  actor: Actor,
  line?: string,
  automatic = false,
): Promise<Plan | undefined> {
  return changeTable(services, ref, actor, (draft) => {
    const { table, game, state } = draft;
    requirePhase(table, 'running', 'paused');
    const seat = ownSeat(table, actor.userId);
    requireNoBot(seat);
    const enemies = game.threats.enemies(positionOf(game, state, seat.seat));
    // A turn that is put off for a friend is yet to come.
    const turn = turnUnderWay(table, seat.seat);
    const madeDuring = turn?.after ? undefined : turn?.turn;
    seat.plan =
      line === undefined ? undefined : { orders: ordersIn(draft, line), automatic, enemies: [...enemies], madeDuring };
    draft.record({ kind: 'plan', seat: seat.seat });
    return seat.plan;
  });
}

export function playPlan(services: Services, ref: TableRef, actor: Actor, counter: number): Promise<OrdersGiven> {
  return changeTable(services, ref, actor, (draft) => {
    const seat = seatToAct(draft.table, actor.userId, counter);
    const { orders } = planForNow(draft.table, seat) ?? decline('You have no plan for this turn.');
    return applyOrders(draft, seat, actor.userId, orders, { asks: 'always' });
  });
}

function whyTooClose(
  newcomers: readonly Square[],
  used: readonly Square[],
  isClose: (enemy: Square, used: Square) => boolean,
): string | undefined {
  for (const square of used) {
    const close = newcomers.filter((enemy) => isClose(enemy, square));
    const enemy = leastBy(close, (each) => kingSteps(each, square));
    if (!enemy) continue;
    const where = ['which it uses', `next to ${square}`][kingSteps(enemy, square)] ?? `near ${square}`;
    return `an enemy has come to ${enemy}, ${where}`;
  }
  return undefined;
}

/** Plays an automatic plan as far as is safe. What is left of it waits for its player, with the reason. */
export async function runPlan(draft: Draft, seat: TableSeat): Promise<void> {
  const { game } = draft;
  const plan = must(seat.plan);
  const positionNow = (): Position => positionOf(game, draft.state, seat.seat);
  const expected = [...plan.enemies];

  function whyCrowded(position: Position, used: readonly Square[]): string | undefined {
    return whyTooClose(without(game.threats.enemies(position), expected), used, (...both) =>
      game.threats.isClose(position, ...both),
    );
  }

  function whyNotPlayed(position: Position, order: Order): string | undefined {
    const preview = previewOf(game, position, order);
    if (preview.ask === 'always') return `"${orderText(order)}" could harm your own side`;
    return whyCrowded(position, footprintOf(game, position, { order, preview }));
  }

  /** Gives the reason if it stops short. */
  async function playOrders(): Promise<string | undefined> {
    for await (const planned of paced(plan.orders)) {
      const legal = checkOrder(game, draft.state, seat.seat, planned);
      if (!legal.ok) return `"${orderText(planned)}" is not legal now. ${legal.reason.replace(/\.$/, '')}`;
      const { position } = legal.value.situation;
      const unsafe = whyNotPlayed(position, legal.value);
      if (unsafe) return unsafe;
      const { handover, revealing } = playAndUpdatePlan(draft, seat, legal.value, 'plan');
      if (handover) break;
      // An enemy that the plan itself has shoved somewhere is no surprise, unless dice had a part in it.
      if (!revealing) expected.push(...without(game.threats.enemies(positionNow()), game.threats.enemies(position)));
    }
    return undefined;
  }

  const stopped = whyCrowded(positionNow(), plan.orders.flatMap(squaresNamed)) ?? (await playOrders());
  if (stopped) seat.plan = { ...must(seat.plan), stopped };
}
