// From taps and typed lines to orders that are given, and the panel that follows.

import type { CheckedOrder } from '../../engine/orders/checked.js';
import { splitOrders } from '../../engine/orders/notation.js';
import { END, lineOf, orderText } from '../../engine/verb.js';
import {
  AlreadyDone,
  CrossedOrder,
  giveOrders,
  idOf,
  loadTable,
  type OrderOptions,
  type OrdersGiven,
  ownSeat,
  StaleButton,
  type TableRef,
} from '../../tables/index.js';
import type { Request } from '../command.js';
import type { Action } from '../control.js';
import { code, lines, plain } from '../format/markup.js';
import { lessonNote } from '../lesson/screens.js';
import { withNextGame } from '../my/next-game.js';
import type { Reply } from '../reply.js';
import { type ActingContext, contextOf, type Stamp } from './context.js';
import type { Next } from './next.js';
import type { Area } from './picker/areas.js';
import { panelOf } from './screen.js';
import { confirmScreen, crossedScreen, stoppedScreen } from './screens/confirm.js';
import { groupScreen } from './screens/pieces.js';
import { placesAfter } from './screens/shortcut-places.js';
import { stepScreen } from './screens/step.js';
import { surroundingsScreen } from './screens/surroundings.js';
import { showPanel, showRefusal } from './show.js';

/** What the story of some orders does not say. */
export function noteOnGiven({ told, orders, refused }: OrdersGiven): string {
  const untold = orders[0]?.verb === END ? 'You ended your turn.' : `Done: ${code(lineOf(orders))}.`;
  const done = orders.length > 0 && told.length === 0 ? untold : undefined;
  return lines(done, refused && `${code(orderText(refused.order))} was refused. ${plain(refused.reason)}`);
}

/** `typed` is the line that was asked for. From an order that is refused, the rest of it goes back to the Type form. */
export async function showGiven(request: Request, given: OrdersGiven, typed = '', kept?: string): Promise<Reply> {
  const { userId: user } = request.actor;
  if (given.table.lesson) return showPanel(given, user, { note: lessonNote(given, typed) });
  const { told, orders, refused, toConfirm, piece } = given;
  const unplayed = refused && splitOrders(given.game.verbs, typed).slice(orders.length).join('; ');
  const intro = { story: told.length > 0 ? [{ told }] : [], note: noteOnGiven(given), unplayed: unplayed || undefined };
  if (!toConfirm) return withNextGame(request, given.table, await showPanel(given, user, intro, { piece, kept }));
  const context = contextOf(given, ownSeat(given.table, user));
  return panelOf(context, stoppedScreen(context, toConfirm), intro);
}

/** If what was `typed` has crossed a seatmate's order, asks, with a button whose action `insist` makes. */
export async function unlessCrossed(
  user: string,
  typed: string,
  insist: (stamp: Stamp) => Action,
  act: () => Promise<Reply>,
): Promise<Reply> {
  try {
    return await act();
  } catch (error) {
    if (!(error instanceof CrossedOrder)) throw error;
    const context = contextOf(error.open, ownSeat(error.open.table, user));
    return panelOf(context, crossedScreen(context, error.theirs, typed, insist(context.stamp)));
  }
}

/** Gives a typed line or a checked order. `line` is how the player put it, for when they must be asked if they still want it. */
export function give(
  request: Request,
  ref: TableRef,
  wanted: string | CheckedOrder,
  { kept, ...options }: OrderOptions & Pick<Stamp, 'kept'>,
  line = typeof wanted === 'string' ? wanted : orderText(wanted),
): Promise<Reply> {
  const { services, actor } = request;
  const insist = (stamp: Stamp): Action => ({ control: options.asks === 'panel' ? 'give' : 'typed', ...stamp, line });
  const isTap = options.counter !== undefined && typeof ref !== 'string' && 'game' in ref;
  const shortcuts = isTap ? placesAfter(contextOf(ref, ownSeat(ref.table, actor.userId)), line) : undefined;
  return unlessCrossed(actor.userId, line, insist, async () =>
    showGiven(request, await giveOrders(services, ref, actor, wanted, { ...options, shortcuts }), line, kept),
  );
}

/** Shows or gives what comes next. `area` is the part of the board in which a word is being picked. */
export async function goOn(request: Request, context: ActingContext, next: Next, area?: Area): Promise<Reply> {
  switch (next.kind) {
    case 'step':
      return panelOf(context, stepScreen(context, next.step, area), { note: next.note });
    case 'group':
      return panelOf(context, await groupScreen(context, next.group, next.verb, area));
    case 'look-around':
      return panelOf(context, surroundingsScreen(context, next.piece));
    case 'confirm':
      return panelOf(context, await confirmScreen(context, next.orders, next.foreseen), { note: next.note });
    case 'give':
      return give(request, context.loaded, next.wanted, {
        counter: next.counter,
        asks: 'panel',
        kept: context.stamp.kept,
      });
    case 'refuse':
      return showRefusal(request, context, next.reason);
  }
}

/** A request that came twice, or a button that another order has just outdated, is answered with the current controls. */
export async function orCurrentPanel(
  { services, actor }: Request,
  ref: TableRef,
  act: () => Promise<Reply> | Reply,
): Promise<Reply> {
  try {
    return await act();
  } catch (error) {
    if (!(error instanceof StaleButton || error instanceof AlreadyDone)) throw error;
    return showPanel(await loadTable(services, idOf(ref)), actor.userId, { note: error.message });
  }
}
