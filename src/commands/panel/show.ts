import { type CheckedOrder, type CheckedStart, checkStart } from '../../engine/orders/checked.js';
import { verbNamed } from '../../engine/orders/notation.js';
import { whyNothingFollows } from '../../engine/orders/reasons.js';
import type { Order } from '../../engine/verb.js';
import { lineOf, orderText } from '../../engine/verb.js';
import {
  AlreadyDone,
  automaticPlayer,
  CrossedOrder,
  giveOrders,
  idOf,
  loadTable,
  type OpenTable,
  type OrderOptions,
  type OrdersGiven,
  orDecline,
  ownSeat,
  recapFor,
  StaleButton,
  type TableRef,
  type TableSeat,
  waitOf,
  whoIsAwaited,
  whyNotNow,
} from '../../tables/index.js';
import type { Request } from '../command.js';
import type { Action } from '../control.js';
import { code, lines, markup, paragraphs, plain } from '../format/markup.js';
import { storyText } from '../format/story.js';
import { type Button, LONGEST_TEXT, type Reply } from '../reply.js';
import type { ActingContext, Stamp } from './context.js';
import { contextOf, type Intro, type PanelContext, panelOf } from './context.js';
import { homeScreen } from './home.js';
import { confirmScreen, crossedScreen, stepScreen } from './screens.js';
import { ownSquares, surroundingsScreen, whoLooksAround } from './surroundings.js';

/** For a seat that cannot act now. It has no picture: the channel's last post is the board. */
function waitingReply({ table, game, state }: OpenTable, seat: TableSeat, { story = [], note }: Intro): Reply {
  const running = table.phase === 'running';
  const outcome = table.phase === 'finished' && game.status(state).outcome;
  const ending = outcome && `${outcome.winners.includes(seat.seat) ? '**You won!** ' : ''}${plain(outcome.summary)}`;
  const botsPlay = running && table.waits.every((wait) => automaticPlayer(table, wait) === 'bot');
  const advice = botsPlay ? 'That takes only a moment.' : '`/plan` can hold orders for your next turn.';
  const waiting = `The game waits for ${markup(whoIsAwaited(table))}. ${advice}`;
  const status = paragraphs(
    note,
    ending,
    !running ? plain(whyNotNow(table)) : seat.bot ? 'The bot holds your seat.' : waiting,
  );
  const buttons: (Button | false)[] = [
    table.phase === 'paused' && { label: 'Resume', action: { control: 'resume', tableId: table.id }, style: 'primary' },
    running &&
      seat.bot !== null && {
        label: 'Take my seat back',
        action: { control: 'join', tableId: table.id, seat: seat.seat },
        style: 'primary',
      },
    botsPlay && !seat.bot && { label: 'Take turn', action: { control: 'turn', tableId: table.id }, style: 'primary' },
    table.state !== undefined && { label: 'Board', action: { control: 'board', tableId: table.id } },
    running && { label: 'More', action: { control: 'more', tableId: table.id } },
  ];
  return {
    text: paragraphs(story.length > 0 && storyText(story, LONGEST_TEXT - status.length - 2), status),
    rows: [buttons.filter((button) => button !== false)],
  };
}

/** The person's controls as the game stands. */
export function showPanel(open: OpenTable, user: string, intro: Intro = {}, piece?: string): Promise<Reply> | Reply {
  const { table } = open;
  const seat = ownSeat(table, user);
  if (table.phase !== 'running' || seat.bot || !waitOf(table, seat.seat)) return waitingReply(open, seat, intro);
  const context = contextOf(open, seat);
  return panelOf(context, homeScreen(context, { piece }), intro);
}

export async function showPanelWithRecap({ services, actor }: Request, open: OpenTable): Promise<Reply> {
  const story = await recapFor(services, open.table, ownSeat(open.table, actor.userId));
  return showPanel(open, actor.userId, { story });
}

export function showGiven(given: OrdersGiven, user: string): Promise<Reply> | Reply {
  const { told, orders, refused, toConfirm, piece } = given;
  const done = orders.length > 0 && told.length === 0 ? `Done: ${code(lineOf(orders))}.` : undefined;
  const note = lines(done, refused && `${code(orderText(refused.order))} was refused. ${plain(refused.reason)}`);
  const intro = { story: told.length > 0 ? [{ told }] : [], note };
  if (!toConfirm) return showPanel(given, user, intro, piece);
  const context = contextOf(given, ownSeat(given.table, user));
  return panelOf(context, confirmScreen(context, toConfirm, piece), intro);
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
    showGiven(await giveOrders(services, ref, actor, wanted, options), actor.userId),
  );
}

export function showRefusal({ actor }: Request, context: PanelContext, reason: string): Promise<Reply> | Reply {
  return showPanel(context, actor.userId, { note: plain(reason) });
}

/** Asks for an order's next word, or gives the order if it is whole. A command has no `counter`. */
export function continueChecked(
  request: Request,
  context: ActingContext,
  start: CheckedStart,
  counter?: number,
): Promise<Reply> | Reply {
  const next = start.filledIn();
  if ('order' in next) return give(request, context.loaded, next.order, { counter, asks: 'panel' });
  const { verb, words, offer } = next.step;
  if (offer.choices.length === 0)
    return showRefusal(request, context, whyNothingFollows(context.position, verb, words));
  const [piece] = words;
  return panelOf(context, stepScreen(context, next.step, piece ? ownSquares(context, verb.name, piece) : []));
}

/** The same, from words that have yet to be checked. */
export function continueOrder(
  request: Request,
  context: ActingContext,
  typed: Order,
  counter?: number,
): Promise<Reply> | Reply {
  const verb = orDecline(verbNamed(context.game.verbs, typed.verb));
  const looker = whoLooksAround(context, typed);
  if (looker) return panelOf(context, surroundingsScreen(context, looker));
  const start = checkStart(context, verb, typed.words);
  return start.ok
    ? continueChecked(request, context, start.value, counter)
    : showRefusal(request, context, start.reason);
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
