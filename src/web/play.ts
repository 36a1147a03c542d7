// Answers a look or a tap. Orders go through the same use cases as the panel's, with the seat's counter.

import { createHash } from 'node:crypto';
import { code, markup, plain, small } from '../commands/format/markup.js';
import { workAhead } from '../commands/panel/ahead.js';
import { type ActingContext, contextToAct } from '../commands/panel/context.js';
import { noteOnGiven } from '../commands/panel/give.js';
import { afterGroup, afterShortcut, afterWords, type Next } from '../commands/panel/next.js';
import { confirmScreen, planScreen, stoppedScreen, suggestionScreen } from '../commands/panel/screens/confirm.js';
import { surroundingsScreen } from '../commands/panel/screens/surroundings.js';
import { previewOf } from '../engine/orders/legality.js';
import { MOVE, orderText } from '../engine/verb.js';
import {
  type Actor,
  admit,
  Declined,
  decline,
  giveOrders,
  isCarriedOut,
  MOST_ORDERS,
  type OpenTable,
  type OrdersGiven,
  ownSeat,
  type Pass,
  playPlan,
  type Services,
  StaleButton,
  suggestOrders,
  takeUpTurn,
  undoOrder,
  type Visitor,
} from '../tables/index.js';
import { latestNews, newsOf, type Sight, sightOf } from './board.js';
import { linesOf } from './lines.js';
import type { Attempt, Focus, LookRequest, News, Screen, TapInTurn, Update } from './protocol.js';
import { choosingAt, fromPanel, groupTarget, home, nextWord, picking } from './screens.js';
import { meaningOf, type SquareTap } from './squares.js';

const DONE_ONCE = 'That order had arrived, and was carried out once.';
const STALE = 'The game had moved on, so that tap did nothing. This is the board now.';

interface Player {
  readonly services: Services;
  readonly actor: Actor;
  readonly context: ActingContext;
  readonly focus: Focus;
}

/** What came of a tap. `after` is the table, if the tap has changed it. */
interface Outcome {
  readonly after?: Sight;
  readonly screen?: Screen;
  readonly news?: News;
  /** Markup. */
  readonly note?: string;
}

/** The same tap at the same counter is the same request, however often it is sent and to whichever process. */
function actorOf({ loaded, player }: Visitor, attempt: Attempt): Actor {
  const { user, seat } = player ?? decline('A spectator can give no orders.');
  const whole = JSON.stringify([loaded.table.id, user, seat.seat, attempt.counter, attempt.focus, attempt.tap]);
  return { userId: user, requestId: `web-${createHash('sha256').update(whole).digest('base64url')}`, moderates: false };
}

async function changed(actor: Actor, open: OpenTable, piece?: string): Promise<Outcome & { after: Sight }> {
  const after = sightOf(open, ownSeat(open.table, actor.userId));
  if (after.context) await workAhead(after.context);
  return { after, screen: after.context && home(after.context, piece).screen };
}

/** `foreseen` is what a move that did not ask would have been shown with: its way and its cost. */
async function given(player: Player, result: OrdersGiven, foreseen?: string): Promise<Outcome> {
  const { after, screen } = await changed(player.actor, result, result.piece);
  const { toConfirm, told, orders } = result;
  const news = newsOf([{ told }], after.seat);
  const stopped = toConfirm && after.context && stoppedScreen(after.context, toConfirm);
  return {
    after,
    screen: stopped ? fromPanel(stopped, screen?.focus ?? {}) : screen,
    news: { ...news, lines: [...news.lines, ...linesOf(foreseen && orders.length > 0 ? small(plain(foreseen)) : '')] },
    note: noteOnGiven(result),
  };
}

async function goOn(player: Player, next: Next): Promise<Outcome> {
  const { services, actor, context, focus } = player;
  switch (next.kind) {
    case 'step':
      return { ...nextWord(context, next.step), note: next.note };
    case 'group':
      return next.verb ? groupTarget(context, next.group, next.verb) : picking(context, next.group);
    case 'look-around':
      return { screen: fromPanel(surroundingsScreen(context, next.piece), { piece: focus.piece }) };
    case 'confirm':
      return { screen: fromPanel(await confirmScreen(context, next.orders, next.foreseen), focus), note: next.note };
    case 'give': {
      const { wanted, counter } = next;
      const isMove = typeof wanted !== 'string' && wanted.verb === MOVE;
      const foreseen = isMove ? previewOf(context.game, context.position, wanted).text : undefined;
      return given(
        player,
        await giveOrders(services, context.loaded, actor, wanted, { counter, asks: 'panel' }),
        foreseen,
      );
    }
    case 'refuse':
      return decline(next.reason);
  }
}

async function tapSquare(player: Player, square: SquareTap): Promise<Outcome> {
  const { tap, others = [], legal, refusal } = await meaningOf(player.context, player.focus, square);
  const outcome = await outcomeOf(player, tap);
  const { after, screen, note } = outcome;
  if (after || !screen) return outcome;
  const { aim, confirms, rows } = screen;
  const [top = [], ...lower] = rows;
  return {
    screen: {
      ...screen,
      aim: confirms ? { ...aim, legal } : aim,
      rows: lower.length > 0 ? [[...others, ...top], ...lower] : [others, top],
    },
    note: refusal ? plain(refusal) : note,
  };
}

async function outcomeOf(player: Player, tap: TapInTurn): Promise<Outcome> {
  const { services, actor, context, focus } = player;
  const { loaded } = context;
  const { counter } = context.stamp;
  switch (tap.do) {
    case 'square':
      return tapSquare(player, tap);
    case 'focus':
      return choosingAt(context, tap.focus);
    case 'step':
      return goOn(player, afterWords(context, tap.start, { ask: tap.ask }));
    case 'group':
      return goOn(player, await afterGroup(context, tap.group, tap.start));
    case 'shortcut':
      return goOn(player, await afterShortcut(context, tap.line));
    case 'give':
      return given(player, await giveOrders(services, loaded, actor, tap.line, { ...tap, counter }));
    case 'plan':
      return given(player, await playPlan(services, loaded, actor, counter));
    case 'ask-plan':
      return { screen: fromPanel(await planScreen(context), focus) };
    case 'suggest': {
      const orders = await suggestOrders(services, context, context.seat);
      return { screen: fromPanel(await suggestionScreen(context, orders.slice(0, MOST_ORDERS)), focus) };
    }
    case 'undo': {
      const result = await undoOrder(services, loaded, actor, counter);
      return { ...(await changed(actor, result, focus.piece)), note: `Took back ${code(orderText(result.undone))}.` };
    }
  }
}

async function carryOut(
  services: Services,
  { loaded }: Visitor,
  actor: Actor,
  attempt: Attempt,
): Promise<Outcome & { sight: Sight }> {
  const { tap, focus } = attempt;
  if (tap.do === 'reopen') {
    const { after, screen } = await changed(actor, await takeUpTurn(services, loaded, actor));
    return { sight: after, screen, note: 'Your turn is open again.' };
  }
  const context = contextToAct(loaded, actor.userId);
  await workAhead(context);
  const outcome = await outcomeOf({ services, actor, context, focus }, tap);
  return { ...outcome, sight: outcome.after ?? sightOf(context, context.seat) };
}

/** The table as it stands, unless the page has that already and there is nothing to tell it. */
export async function look(services: Services, visitor: Visitor, request: LookRequest, note?: string): Promise<Update> {
  const sight = sightOf(visitor.loaded, visitor.player?.seat);
  const { version, board, context } = sight;
  const isNew = version !== request.version;
  if (!isNew && !note) return { version };
  if (context) await workAhead(context);
  return {
    version,
    ...(isNew && { board, news: await latestNews(services, sight) }),
    screen: context && (await choosingAt(context, request.focus ?? {})).screen,
    note: linesOf(note ?? ''),
  };
}

/** A page that gets no answer sends its tap again. One copy at most is saved, and every other is told of that one. */
export async function answerTap(services: Services, pass: Pass, request: Attempt & LookRequest): Promise<Update> {
  const visitor = await admit(services, pass);
  const actor = actorOf(visitor, request);
  try {
    if (request.counter !== visitor.player?.seat.counter) throw new StaleButton();
    const { sight, screen, news, note } = await carryOut(services, visitor, actor, request);
    const { version, board } = sight;
    return { version, board: version === request.version ? undefined : board, screen, news, note: linesOf(note ?? '') };
  } catch (error) {
    if (!(error instanceof Declined)) throw error;
    // The person may have lost their seat meanwhile, so they are admitted afresh.
    const now = await admit(services, pass);
    const { version } = request;
    if (await isCarriedOut(services, actor)) return look(services, now, { version }, DONE_ONCE);
    return error instanceof StaleButton
      ? look(services, now, { version }, STALE)
      : look(services, now, request, markup(error.phrase));
  }
}
