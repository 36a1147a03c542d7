// From taps and typed lines to orders that are given, and the panel that follows.

import { type CheckedOrder, type CheckedStart, checkStart } from '../../engine/orders/checked.js';
import { offerAfter } from '../../engine/orders/choices.js';
import { type Foreseen, foresee } from '../../engine/orders/foresight.js';
import { verbOf } from '../../engine/orders/legality.js';
import { parseOrders, splitOrders, verbNamed } from '../../engine/orders/notation.js';
import { whyNothingFollows } from '../../engine/orders/reasons.js';
import { END, lineOf, type Order, orderText } from '../../engine/verb.js';
import {
  AlreadyDone,
  CrossedOrder,
  giveOrders,
  idOf,
  loadTable,
  type OrderOptions,
  type OrdersGiven,
  orDecline,
  ownSeat,
  StaleButton,
  type TableRef,
} from '../../tables/index.js';
import type { Request } from '../command.js';
import type { Action } from '../control.js';
import { code, lines, plain } from '../format/markup.js';
import { lessonNote } from '../lesson/screens.js';
import type { Reply } from '../reply.js';
import { type ActingContext, contextOf, type PanelContext, type Stamp } from './context.js';
import type { Area } from './picker/areas.js';
import { type Intro, panelOf } from './screen.js';
import { confirmScreen, crossedScreen, mustAsk, stoppedScreen } from './screens/confirm.js';
import { stepScreen } from './screens/step.js';
import { surroundingsScreen, whoLooksAround } from './screens/surroundings.js';
import { showPanel, showRefusal } from './show.js';

/** `typed` is the line that was asked for. From an order that is refused, the rest of it goes back to the Type form. */
export function showGiven(given: OrdersGiven, user: string, typed = ''): Promise<Reply> | Reply {
  if (given.table.lesson) return showPanel(given, user, { note: lessonNote(given, typed) });
  const { told, orders, refused, toConfirm, piece } = given;
  const untold = orders[0]?.verb === END ? 'You ended your turn.' : `Done: ${code(lineOf(orders))}.`;
  const done = orders.length > 0 && told.length === 0 ? untold : undefined;
  const note = lines(done, refused && `${code(orderText(refused.order))} was refused. ${plain(refused.reason)}`);
  const unplayed = refused && splitOrders(given.game.verbs, typed).slice(orders.length).join('; ');
  const intro = { story: told.length > 0 ? [{ told }] : [], note, unplayed: unplayed || undefined };
  if (!toConfirm) return showPanel(given, user, intro, piece);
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
  { services, actor }: Request,
  ref: TableRef,
  wanted: string | CheckedOrder,
  options: OrderOptions,
  line = typeof wanted === 'string' ? wanted : orderText(wanted),
): Promise<Reply> {
  const insist = (stamp: Stamp): Action => ({ control: options.asks === 'panel' ? 'give' : 'typed', ...stamp, line });
  return unlessCrossed(actor.userId, line, insist, async () =>
    showGiven(await giveOrders(services, ref, actor, wanted, options), actor.userId, line),
  );
}

/**
 * The panel that asks about some orders before any is given. One order that could take more words is shown with them, so
 * that no shortcut hides its choices.
 */
export function askAbout(
  context: PanelContext,
  orders: readonly Order[],
  foreseen: readonly Foreseen[],
  intro?: Intro,
): Promise<Reply> {
  const only = orders.length === 1 ? foreseen[0]?.order : undefined;
  if (only) {
    const verb = verbOf(context.game, only);
    const offer = offerAfter(context.position, verb, only.words);
    if (offer.choices.length > 0)
      return panelOf(context, stepScreen(context, { verb, words: only.words, offer }), intro);
  }
  const spelled = orders.map((order, index) => foreseen[index]?.order ?? order);
  return panelOf(context, confirmScreen(context, spelled, foreseen), intro);
}

/** Several orders are shown first, however harmless, since Undo takes back only one. */
export function giveShortcut(request: Request, context: ActingContext, line: string): Promise<Reply> {
  const { game, position, loaded, stamp } = context;
  const orders = orDecline(parseOrders(game.verbs, line));
  const foreseen = foresee(game, position, orders);
  return orders.length > 1 || mustAsk(context, foreseen)
    ? askAbout(context, orders, foreseen)
    : give(request, loaded, line, { counter: stamp.counter, asks: 'panel' });
}

/** A tap that goes on with an order. A command is no stray tap, and has none of this. */
interface Tap {
  /** Show the order first, however harmless it is. */
  readonly ask?: boolean;
  /** The part of the board in which its next word is picked. */
  readonly area?: Area;
}

/** Asks for an order's next word, or gives the order if it is whole. */
export function continueChecked(
  request: Request,
  context: ActingContext,
  start: CheckedStart,
  tap?: Tap,
): Promise<Reply> | Reply {
  const { game, position, loaded, stamp } = context;
  const next = start.filledIn();
  if ('step' in next) {
    const { verb, words, offer } = next.step;
    return offer.choices.length > 0
      ? panelOf(context, stepScreen(context, next.step, tap?.area))
      : showRefusal(request, context, whyNothingFollows(position, verb, words));
  }
  if (!tap) return give(request, loaded, next.order, { asks: 'panel' });
  const foreseen = foresee(game, position, [next.order]);
  const hasUnchosenWords = next.order.words.length > start.words.length;
  return tap.ask || hasUnchosenWords || mustAsk(context, foreseen)
    ? askAbout(context, [next.order], foreseen)
    : give(request, loaded, next.order, { counter: stamp.counter, asks: 'panel' });
}

/** The same, from words that have yet to be checked. */
export function continueOrder(
  request: Request,
  context: ActingContext,
  typed: Order,
  tap?: Tap,
): Promise<Reply> | Reply {
  const verb = orDecline(verbNamed(context.game.verbs, typed.verb));
  const looker = whoLooksAround(context, typed);
  if (looker) return panelOf(context, surroundingsScreen(context, looker));
  const start = checkStart(context, verb, typed.words);
  return start.ok ? continueChecked(request, context, start.value, tap) : showRefusal(request, context, start.reason);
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
