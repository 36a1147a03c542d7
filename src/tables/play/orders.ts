import { maySee } from '../../engine/events.js';
import { pieceIn } from '../../engine/orders/choices.js';
import { digestOf, foresee } from '../../engine/orders/foresight.js';
import { legalOrder, previewOf, verbOf } from '../../engine/orders/legality.js';
import { parseOrders, splitOrders } from '../../engine/orders/notation.js';
import { positionOf } from '../../engine/position.js';
import { openState } from '../../engine/stored-state.js';
import { lineOf, type Order, type Preview } from '../../engine/verb.js';
import { must } from '../../util/result.js';
import { MINUTE } from '../../util/time.js';
import { phrase } from '../phrase.js';
import { Declined, decline, orDecline } from '../refusal.js';
import { ownSeat, waitOf, whoIsAwaited } from '../seats/queries.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import { documents } from '../storage/documents.js';
import type { Draft } from '../storage/draft.js';
import type { OpenTable, Table, TableSeat } from '../table.js';
import { requirePhase } from '../table.js';
import { playBesidePlan } from './play-order.js';
import type { Told } from './story.js';

export const MOST_ORDERS = 50;
export const LONGEST_LINE = 1000;
/** For this long after a seatmate's order, a typed one may have been written without knowing of it. */
const CROSSING_TIME = 10 * MINUTE;

/** A button from before the seat's last order or turn was pressed. */
export class Stale extends Declined {
  constructor() {
    super('That button was out of date, so nothing was changed.');
  }
}

/** A typed order came just after a seatmate's, so it was not carried out. */
export class Crossed extends Declined {
  constructor(
    readonly open: OpenTable,
    readonly theirs: NonNullable<TableSeat['lastOrder']>,
  ) {
    super('Someone who shares your seat has just given an order, so nothing was changed.');
  }
}

export interface Giving {
  /** The seat's counter, as a button carried it. A typed order has none. */
  readonly counter?: number;
  /** Which of the orders that want a second look get it. `first-confirmed` follows that look. */
  readonly asks: 'panel' | 'always' | 'first-confirmed';
  /** The digest of each order's preview when its button was drawn. One that has changed gets a second look. */
  readonly digests?: readonly string[];
}

export interface Asking {
  /** The first of these waits for a second look, and the rest behind it. */
  readonly orders: readonly Order[];
  readonly preview: Preview;
  /** For the button that confirms them. */
  readonly digests: readonly string[];
  /** It would no longer do what it would have when its button was drawn. */
  readonly changed: boolean;
}

export interface Given extends OpenTable {
  readonly orders: readonly Order[];
  /** The piece that acted last; see `pieceKey`. */
  readonly piece?: string;
  /** What the seat may know of what they did. */
  readonly told: readonly Told[];
  readonly refused?: { readonly order: Order; readonly reason: string };
  readonly asking?: Asking;
}

export function ordersIn({ game }: Pick<OpenTable, 'game'>, line: string): Order[] {
  if (line.length > LONGEST_LINE || splitOrders(line).length > MOST_ORDERS) {
    decline(`A line can hold ${MOST_ORDERS} orders and ${LONGEST_LINE} characters at most.`);
  }
  const orders = orDecline(parseOrders(game.verbs, line));
  return orders.length > 0 ? orders : decline('Give at least one order. /turn shows what you can do.');
}

/** The person's seat, if they may act in it now. */
export function seatToAct(table: Table, user: string, counter?: number): TableSeat {
  const seat = ownSeat(table, user);
  if (counter !== undefined && counter !== seat.counter) throw new Stale();
  requirePhase(table, 'running');
  if (seat.bot) decline('The bot holds your seat. /game join takes it back.');
  if (!waitOf(table, seat.seat)) {
    decline(phrase`It is not your turn: the game waits for ${whoIsAwaited(table)}. /plan can hold orders until it is.`);
  }
  return seat;
}

/** What a button's counter does for a press, this does for a typed order. */
function requireNotCrossed({ table, game, state, now }: Draft, { lastOrder }: TableSeat, user: string): void {
  if (lastOrder && lastOrder.user !== user && now - lastOrder.at < CROSSING_TIME) {
    throw new Crossed({ table, game, state }, lastOrder);
  }
}

/** Applies orders one by one, up to the first that is refused or wants a second look. */
export function applyOrders(
  draft: Draft,
  seat: TableSeat,
  user: string,
  typed: readonly Order[],
  { asks, digests = [] }: Giving,
): Given {
  const { table, game } = draft;
  const orders: Order[] = [];
  const told: Told[] = [];
  let piece: string | undefined;
  const given = (stop: Partial<Given> = {}): Given => ({
    table,
    game,
    state: draft.state,
    orders,
    told,
    piece,
    ...stop,
  });
  for (const [index, order] of typed.entries()) {
    const position = positionOf(game, draft.state, seat.seat);
    const legal = legalOrder(game, position, order);
    if (!legal.ok) return given({ refused: { order, reason: legal.reason } });
    piece = pieceIn(position, verbOf(game, legal.value), legal.value.words) ?? piece;
    const preview = previewOf(game, position, legal.value);
    const unchanged = digests[index] === digestOf({ order: legal.value, preview });
    const changed = index < digests.length && !unchanged;
    const confirmed = asks === 'first-confirmed' && index === 0 && unchanged;
    if (changed || (!confirmed && (preview.ask === 'always' || preview.ask === asks))) {
      const waiting = [legal.value, ...typed.slice(index + 1)];
      // Only the first is shown afresh, so those behind it keep the digests that they came with.
      const shown = foresee(game, position, waiting).map(
        (each, place) => (place > 0 && digests[index + place]) || digestOf(each),
      );
      return given({ asking: { orders: waiting, preview, digests: shown, changed } });
    }
    seat.briefed = true;
    const applied = playBesidePlan(draft, seat, legal.value, 'player');
    orders.push(applied.order);
    seat.lastOrder = { user, at: draft.now, line: lineOf(orders) };
    told.push(...applied.told.filter((each) => maySee(seat.seat, each)));
  }
  return given();
}

export function giveOrders(
  services: Services,
  tableId: string,
  actor: Actor,
  line: string,
  giving: Giving,
): Promise<Given> {
  return changeTable(services, tableId, actor, (draft) => {
    const seat = seatToAct(draft.table, actor.userId, giving.counter);
    const orders = ordersIn(draft, line);
    if (giving.counter === undefined) requireNotCrossed(draft, seat, actor.userId);
    return applyOrders(draft, seat, actor.userId, orders, giving);
  });
}

export function canUndo({ undoable }: Table, { seat }: TableSeat): boolean {
  return undoable.at(-1)?.seat === seat;
}

export function undoOrder(
  services: Services,
  tableId: string,
  actor: Actor,
  counter?: number,
): Promise<OpenTable & { undone: Order }> {
  return changeTable(services, tableId, actor, async (draft) => {
    const { table, game } = draft;
    const seat = seatToAct(table, actor.userId, counter);
    if (!canUndo(table, seat)) {
      decline(
        'There is nothing to undo. Undo stops at a roll, a reveal or another seat’s order; /game rewind goes further.',
      );
    }
    if (counter === undefined) requireNotCrossed(draft, seat, actor.userId);
    const depth = table.undoable.length - 1;
    const { order, entry, storyLength } = must(table.undoable[depth]);
    // It is gone only if another change has just come first.
    const stored = (await services.store.history.undoState(tableId, depth)) ?? decline('That can no longer be undone.');
    draft.state = openState(game, documents.state.read(stored));
    draft.limitUndo(depth);
    table.story.length = storyLength;
    seat.counter++;
    seat.lastOrder = { user: actor.userId, at: draft.now, line: 'undo' };
    draft.record({ kind: 'undo', seat: seat.seat, back: entry });
    return { table, game, state: draft.state, undone: order };
  });
}
