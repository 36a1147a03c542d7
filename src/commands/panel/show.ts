import { whyNothingFollows } from '../../engine/orders/choices.js';
import { legalStart } from '../../engine/orders/legality.js';
import { verbNamed } from '../../engine/orders/notation.js';
import { lineOf, orderText } from '../../engine/verb.js';
import { recapFor } from '../../tables/history/recap.js';
import { Crossed, type Given, type Giving, giveOrders, Stale } from '../../tables/play/orders.js';
import { orDecline } from '../../tables/refusal.js';
import { automaticPlayer, ownSeat, waitOf, whoIsAwaited } from '../../tables/seats/queries.js';
import { AlreadyDone } from '../../tables/storage/change.js';
import { tableById } from '../../tables/storage/loading.js';
import type { OpenTable, TableSeat } from '../../tables/table.js';
import { whyNotNow } from '../../tables/table.js';
import type { Request } from '../command.js';
import { code, lines, markup, paragraphs, plain } from '../format/markup.js';
import { storyText } from '../format/story.js';
import { type Button, type ControlName, LONGEST_TEXT, type Reply } from '../reply.js';
import { isWhole, nextStep } from './abilities.js';
import { actionOf, contextOf, type Lead, type PanelContext, panelOf } from './context.js';
import { homeScreen } from './home.js';
import { askingScreen, crossedScreen, stepScreen } from './screens.js';
import { ownSquares, surroundingsScreen, whoLooksAround } from './surroundings.js';

/** For a seat that cannot act now. It has no picture: the channel's last post is the board. */
function waitingReply({ table, game, state }: OpenTable, seat: TableSeat, { story = [], note }: Lead): Reply {
  const running = table.phase === 'running';
  const outcome = table.phase === 'finished' && game.status(state).outcome;
  const ending = outcome && `${outcome.winners.includes(seat.seat) ? '**You won!** ' : ''}${plain(outcome.summary)}`;
  const botsPlay = running && table.waits.every((wait) => automaticPlayer(table, wait) === 'bot');
  const advice = botsPlay ? 'That takes only a moment.' : '/plan can hold orders for your next turn.';
  const waiting = `The game waits for ${markup(whoIsAwaited(table))}. ${advice}`;
  const status = paragraphs(
    note,
    ending,
    !running ? plain(whyNotNow(table)) : seat.bot ? 'The bot holds your seat.' : waiting,
  );
  const buttons: (Button | false)[] = [
    table.phase === 'paused' && { label: 'Resume', action: ['resume', table.id], style: 'primary' },
    running &&
      seat.bot !== null && { label: 'Take my seat back', action: ['join', table.id, seat.seat], style: 'primary' },
    botsPlay && !seat.bot && { label: 'Take turn', action: ['turn', table.id], style: 'primary' },
    table.state !== undefined && { label: 'Board', action: ['board', table.id] },
    running && { label: 'More', action: ['more', table.id] },
  ];
  return {
    text: paragraphs(story.length > 0 && storyText(story, LONGEST_TEXT - status.length - 2), status),
    rows: [buttons.filter((button) => button !== false)],
  };
}

/** The person's controls as the game stands. */
export function showPanel(open: OpenTable, user: string, lead: Lead = {}, piece?: string): Promise<Reply> | Reply {
  const { table } = open;
  const seat = ownSeat(table, user);
  if (table.phase !== 'running' || seat.bot || !waitOf(table, seat.seat)) return waitingReply(open, seat, lead);
  const context = contextOf(open, seat);
  return panelOf(context, homeScreen(context, { piece }), lead);
}

export async function showPanelWithRecap({ services, actor }: Request, open: OpenTable): Promise<Reply> {
  const story = await recapFor(services, open.table, ownSeat(open.table, actor.userId));
  return showPanel(open, actor.userId, { story });
}

export function showGiven(given: Given, user: string): Promise<Reply> | Reply {
  const { told, orders, refused, asking, piece } = given;
  const done = orders.length > 0 && told.length === 0 ? `Done: ${code(lineOf(orders))}.` : undefined;
  const note = lines(done, refused && `${code(orderText(refused.order))} was refused. ${plain(refused.reason)}`);
  const lead = { story: told.length > 0 ? [{ told }] : [], note };
  if (!asking) return showPanel(given, user, lead, piece);
  const context = contextOf(given, ownSeat(given.table, user));
  return panelOf(context, askingScreen(context, asking, piece), lead);
}

/** If what was `typed` has crossed a seatmate's order, asks, with a button for the `control` that would give it. */
export async function unlessCrossed(
  user: string,
  typed: string,
  control: readonly [ControlName, ...string[]],
  act: () => Promise<Reply>,
): Promise<Reply> {
  try {
    return await act();
  } catch (error) {
    if (!(error instanceof Crossed)) throw error;
    const context = contextOf(error.open, ownSeat(error.open.table, user));
    return panelOf(context, crossedScreen(context, error.theirs, typed, actionOf(context, ...control)));
  }
}

export function give({ services, actor }: Request, tableId: string, line: string, giving: Giving): Promise<Reply> {
  return unlessCrossed(actor.userId, line, [giving.asks === 'panel' ? 'give' : 'typed', line], async () =>
    showGiven(await giveOrders(services, tableId, actor, line, giving), actor.userId),
  );
}

/** Goes on from the start of an order: asks for its next word, or gives it if it is whole. A command has no `counter`. */
export function continueOrder(
  request: Request,
  context: PanelContext,
  [name = '', ...typed]: readonly string[],
  counter?: number,
): Promise<Reply> | Reply {
  const { table, game, position } = context;
  const verb = orDecline(verbNamed(game.verbs, name));
  const looker = whoLooksAround(context, { verb: name, words: typed });
  if (looker) return panelOf(context, surroundingsScreen(context, looker));
  const refuse = (reason: string): Promise<Reply> | Reply =>
    showPanel(context, request.actor.userId, { note: plain(reason) });
  const words = legalStart(position, verb, typed);
  if (!words.ok) return refuse(words.reason);
  const step = nextStep(position, verb, words.value);
  if (isWhole(step)) return give(request, table.id, [name, ...step.words].join(' '), { counter, asks: 'panel' });
  if (step.offer.choices.length === 0) return refuse(whyNothingFollows(position, verb, step.words));
  const [piece] = step.words;
  return panelOf(context, stepScreen(context, step, piece ? ownSquares(context, name, piece) : []));
}

/** A stale button, or a request that came twice, is answered with the current controls. */
export async function orCurrentPanel(
  { services, actor }: Request,
  tableId: string,
  act: () => Promise<Reply>,
): Promise<Reply> {
  try {
    return await act();
  } catch (error) {
    if (!(error instanceof Stale || error instanceof AlreadyDone)) throw error;
    return showPanel(await tableById(services, tableId), actor.userId, { note: error.message });
  }
}
