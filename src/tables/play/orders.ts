import { maySee } from '../../engine/events.js';
import { type CheckedOrder, checkOrder } from '../../engine/orders/checked.js';
import { pieceIn } from '../../engine/orders/choices.js';
import { digestOf, foreseeing, positionAfter } from '../../engine/orders/foresight.js';
import { previewOf, verbOf } from '../../engine/orders/legality.js';
import { parseOrders, splitOrders, wordsOf } from '../../engine/orders/notation.js';
import { openState } from '../../engine/stored-state.js';
import { lineOf, type Order, type Preview } from '../../engine/verb.js';
import { must } from '../../util/result.js';
import { MINUTE } from '../../util/time.js';
import { turnUnderWay } from '../clocks/waits.js';
import { giveLessonOrder, undoStep } from '../lessons/steps.js';
import { paced } from '../pacing.js';
import { phrase } from '../phrase.js';
import { Declined, decline, orDecline } from '../refusal.js';
import { ownSeat, requireNoBot, waitOf, whoIsAwaited } from '../seats/queries.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { Draft } from '../storage/draft.js';
import type { TableRef } from '../storage/loading.js';
import { loadUndoState } from '../storage/undo-steps.js';
import type { OpenTable, Table, TableSeat, Wait } from '../table.js';
import { requirePhase } from '../table.js';
import { playAndUpdatePlan } from './play-order.js';
import type { Told } from './story.js';

export const MOST_ORDERS = 50;
export const LONGEST_LINE = 1000;
export const OUT_OF_DATE = 'That button was out of date, so nothing was changed.';
/** For this long after a seatmate's order, a typed one may have been written without knowing of it. */
const CROSSING_TIME = 10 * MINUTE;

/** A button from before the seat's last order or turn was pressed. */
export class StaleButton extends Declined {
  constructor() {
    super(OUT_OF_DATE);
  }
}

/** A typed order came just after a seatmate's, so it was not carried out. */
export class CrossedOrder extends Declined {
  constructor(
    readonly open: OpenTable,
    readonly theirs: NonNullable<TableSeat['lastOrder']>,
  ) {
    super('Someone who shares your seat has just given an order, so nothing was changed.');
  }
}

export interface OrderOptions {
  /** The seat's counter, as a button carried it. A typed order has none. */
  readonly counter?: number;
  /**
   * Which orders wait for the player to confirm them. `always`: those whose preview always asks. `panel`: also those
   * that ask only in the panel. `first-confirmed`: as `always`, but the player has just confirmed the first order.
   * `all-confirmed`: the same for every order that has a digest.
   */
  readonly asks: 'panel' | 'always' | 'first-confirmed' | 'all-confirmed';
  /** The digest of each order's preview when its button was drawn. An order whose preview has changed asks again. */
  readonly digests?: readonly string[];
  /** For the turn to remember. */
  readonly shortcuts?: Wait['shortcuts'];
}

export interface Confirmation {
  /** The first of these waits to be confirmed, and the rest wait behind it. */
  readonly orders: readonly Order[];
  readonly preview: Preview;
  /** For the button that confirms them. */
  readonly digests: readonly string[];
  /** It would no longer do what it would have when its button was drawn. */
  readonly changed: boolean;
}

export interface OrdersGiven extends OpenTable {
  readonly orders: readonly Order[];
  /** The piece that acted last; see `pieceKey`. */
  readonly piece?: string;
  /** What the seat may know of what they did. */
  readonly told: readonly Told[];
  readonly refused?: { readonly order: Order; readonly reason: string };
  readonly toConfirm?: Confirmation;
}

export function ordersIn({ game }: Pick<OpenTable, 'game'>, line: string): Order[] {
  if (line.length > LONGEST_LINE || splitOrders(game.verbs, line).length > MOST_ORDERS) {
    decline(`A line can hold ${MOST_ORDERS} orders and ${LONGEST_LINE} characters at most.`);
  }
  if (wordsOf(line)[0] === 'undo') decline(phrase`Undo is not an order: use /undo, or the panel's Undo button.`);
  const orders = orDecline(parseOrders(game.verbs, line));
  return orders.length > 0 ? orders : decline(phrase`Give at least one order. /turn shows what you can do.`);
}

/** The person's seat, if they may act in it now. */
export function seatToAct(table: Table, user: string, counter?: number): TableSeat {
  const seat = ownSeat(table, user);
  if (counter !== undefined && counter !== seat.counter) throw new StaleButton();
  requirePhase(table, 'running');
  requireNoBot(seat);
  if (!waitOf(table, seat.seat)) {
    if (turnUnderWay(table, seat.seat)?.after)
      decline(phrase`You have put your turn off for a friend. /team lets you play it now.`);
    decline(phrase`It is not your turn: the game waits for ${whoIsAwaited(table)}. /plan can hold orders until it is.`);
  }
  return seat;
}

/** A typed order has no counter to show that it is out of date, so it is held back just after a seatmate's order. */
function requireNotCrossed({ table, game, state, now }: Draft, { lastOrder }: TableSeat, user: string): void {
  if (lastOrder && lastOrder.user !== user && Math.abs(now - lastOrder.at) < CROSSING_TIME) {
    throw new CrossedOrder({ table, game, state }, lastOrder);
  }
}

/** What the player must confirm before an order is played, if anything. `rest` are the orders behind it. */
async function confirmationOf(
  order: CheckedOrder,
  rest: readonly Order[],
  { asks, digests = [] }: OrderOptions,
): Promise<Confirmation | undefined> {
  const { game, position } = order.situation;
  const preview = previewOf(game, position, order);
  const digest = digestOf({ order, preview });
  const [seen, ...seenOfRest] = digests;
  const changed = seen !== undefined && seen !== digest;
  const confirmed = (asks === 'first-confirmed' || asks === 'all-confirmed') && seen === digest;
  const wantsToAsk = preview.ask === 'always' || preview.ask === asks;
  if (!changed && (confirmed || !wantsToAsk)) return undefined;
  const after = rest.length > 0 && positionAfter(game, position, order);
  const ofRest: string[] = [];
  // Only the first order is shown afresh, so those behind it keep the digests that they came with.
  for await (const each of paced(after ? foreseeing(game, after, rest) : []))
    ofRest.push(seenOfRest[ofRest.length] || digestOf(each));
  return { orders: [order, ...rest], preview, digests: [digest, ...ofRest], changed };
}

/** Applies orders one by one, up to the first that is refused or must be confirmed. */
export async function applyOrders(
  draft: Draft,
  seat: TableSeat,
  user: string,
  typed: readonly Order[],
  { asks, digests = [], shortcuts }: OrderOptions,
): Promise<OrdersGiven> {
  const { table, game } = draft;
  const orders: Order[] = [];
  const told: Told[] = [];
  let piece: string | undefined;
  const given = (stop: Partial<OrdersGiven> = {}): OrdersGiven => ({
    table,
    game,
    state: draft.state,
    orders,
    told,
    piece,
    ...stop,
  });
  for await (const [index, order] of paced(typed.entries())) {
    if (table.phase === 'running' && !waitOf(table, seat.seat))
      return given({ refused: { order, reason: 'By then it was no longer your turn.' } });
    const legal = checkOrder(game, draft.state, seat.seat, order);
    if (!legal.ok) return given({ refused: { order, reason: legal.reason } });
    const checked = legal.value;
    piece = pieceIn(checked.situation.position, verbOf(game, checked), checked.words) ?? piece;
    const toConfirm = await confirmationOf(checked, typed.slice(index + 1), {
      asks: asks === 'first-confirmed' && index > 0 ? 'always' : asks,
      digests: digests.slice(index),
    });
    if (toConfirm) return given({ toConfirm });
    seat.briefed = true;
    if (shortcuts && index === 0) must(waitOf(table, seat.seat)).shortcuts = shortcuts;
    const applied = playAndUpdatePlan(draft, seat, checked, 'player');
    orders.push(applied.order);
    seat.lastOrder = { user, at: draft.now, line: lineOf(orders) };
    told.push(...applied.told.filter((each) => maySee(seat.seat, each)));
  }
  return given();
}

/** Gives a typed line, or one order that was checked on the table that `ref` holds. That is checked again only on a retry. */
export function giveOrders(
  services: Services,
  ref: TableRef,
  actor: Actor,
  wanted: string | CheckedOrder,
  options: OrderOptions,
): Promise<OrdersGiven> {
  return changeTable(services, ref, actor, (draft) => {
    const seat = seatToAct(draft.table, actor.userId, options.counter);
    const orders = typeof wanted === 'string' ? ordersIn(draft, wanted) : [wanted];
    if (draft.table.lesson) return giveLessonOrder(draft, seat, actor.userId, must(orders[0]));
    if (options.counter === undefined) requireNotCrossed(draft, seat, actor.userId);
    return applyOrders(draft, seat, actor.userId, orders, options);
  });
}

export function canUndo({ undoable }: Table, { seat }: TableSeat): boolean {
  return undoable.at(-1)?.seat === seat;
}

export function undoOrder(
  services: Services,
  ref: TableRef,
  actor: Actor,
  counter?: number,
): Promise<OpenTable & { undone: Order }> {
  return changeTable(services, ref, actor, async (draft) => {
    const { table, game } = draft;
    const seat = seatToAct(table, actor.userId, counter);
    if (table.lesson) return { table, game, undone: undoStep(draft, seat), state: draft.state };
    if (!canUndo(table, seat)) {
      decline(
        phrase`There is nothing to undo. Undo stops at a roll, a reveal or another seat’s order; /game rewind goes further.`,
      );
    }
    if (counter === undefined) requireNotCrossed(draft, seat, actor.userId);
    const depth = table.undoable.length - 1;
    const { order, entry, storyLength } = must(table.undoable[depth]);
    // The stored state is missing only if another change has just come first.
    const stored = (await loadUndoState(services, table.id, depth)) ?? decline('That can no longer be undone.');
    draft.state = openState(game, stored);
    draft.limitUndo(depth);
    table.story.length = storyLength;
    seat.counter++;
    seat.lastOrder = { user: actor.userId, at: draft.now, line: 'undo' };
    draft.record({ kind: 'undo', seat: seat.seat, back: entry });
    return { table, game, state: draft.state, undone: order };
  });
}
