import { isSquare, kingSteps, type Square } from '../engine/grid.js';
import { legalOrder, previewOf } from '../engine/legality.js';
import { positionOf } from '../engine/position.js';
import { must } from '../engine/result.js';
import { squaresMarked } from '../engine/scene.js';
import { type Order, orderText } from '../engine/verb.js';
import { changeTable } from './change.js';
import type { Actor, Club } from './club.js';
import { decline, orDecline } from './declined.js';
import type { Draft } from './draft.js';
import { type Given, giveIn, ordersIn, seatToAct } from './orders.js';
import type { Plan } from './plan.js';
import { playOrder } from './playing.js';
import { isPlanFor, ownSeat, requirePhase, waitOf } from './seats.js';
import type { Table, TableSeat } from './table.js';

/** Without a line, the plan is dropped. */
export function setPlan(
  club: Club,
  tableId: string,
  actor: Actor,
  line?: string,
  automatic = false,
): Promise<Plan | undefined> {
  return changeTable(club, tableId, actor, (draft) => {
    const { table, game, state } = draft;
    requirePhase(table, 'running', 'paused');
    const seat = ownSeat(table, actor.userId);
    if (seat.bot) decline('The bot holds your seat. /game join takes it back.');
    const enemies = game.enemies(positionOf(game, state, seat.seat));
    const madeDuring = waitOf(table, seat.seat)?.turn;
    seat.plan = line === undefined ? undefined : { orders: ordersIn(draft, line), automatic, enemies, madeDuring };
    draft.record({ kind: 'plan', seat: seat.seat });
    return seat.plan;
  });
}

/** The seat's plan, if the turn for which it was made has come. */
export function planForNow(table: Table, { seat, plan }: TableSeat): Plan | undefined {
  const wait = waitOf(table, seat);
  return wait && isPlanFor(wait, plan) ? plan : undefined;
}

export function playPlan(club: Club, tableId: string, actor: Actor, counter: number): Promise<Given> {
  return changeTable(club, tableId, actor, (draft) => {
    const seat = seatToAct(draft.table, actor.userId, counter);
    const { orders } = planForNow(draft.table, seat) ?? decline('You have no plan for this turn.');
    seat.plan = undefined;
    draft.record({ kind: 'plan', seat: seat.seat });
    return giveIn(draft, seat, orders, 'always');
  });
}

function whyTooClose(newcomers: readonly Square[], used: readonly Square[]): string | undefined {
  for (const square of used) {
    const enemy = newcomers.find((at) => kingSteps(at, square) <= 1);
    if (enemy) return `an enemy has come to ${enemy}, ${enemy === square ? 'which it uses' : `next to ${square}`}`;
  }
  return undefined;
}

function whyNotPlayed(
  { game, state }: Draft,
  seat: TableSeat,
  order: Order,
  newcomers: readonly Square[],
): string | undefined {
  const at = positionOf(game, state, seat.seat);
  const legal = legalOrder(game, at, order);
  if (!legal.ok) return `"${orderText(order)}" is not legal now. ${legal.reason.replace(/\.$/, '')}`;
  const { ask, marks = [] } = previewOf(game, at, legal.value);
  if (ask === 'always') return `"${orderText(order)}" could harm your own side`;
  const ways = marks.filter(({ kind }) => kind === 'way' && order.words.length > 0);
  return whyTooClose(newcomers, ways.flatMap(squaresMarked));
}

/** Plays an automatic plan as far as is safe. What is left of it waits for its player, with the reason. */
export function runPlan(draft: Draft, seat: TableSeat): void {
  const { game } = draft;
  const plan = must(seat.plan);
  const newcomers = game.enemies(positionOf(game, draft.state, seat.seat)).filter((at) => !plan.enemies.includes(at));
  const crowded = whyTooClose(
    newcomers,
    plan.orders.flatMap(({ words }) => words.filter(isSquare)),
  );
  for (const [index, order] of plan.orders.entries()) {
    const stopped = crowded ?? whyNotPlayed(draft, seat, order, newcomers);
    if (stopped) {
      seat.plan = { ...plan, orders: plan.orders.slice(index), stopped };
      return;
    }
    if (orDecline(playOrder(draft, seat, order, 'plan')).handover) break;
  }
  seat.plan = undefined;
}
