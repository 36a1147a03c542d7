// What a tap leads to, before anything is shown or given. The panel and the touch board both go by it, so that they ask
// the same questions.

import { isSquare, isWithin } from '../../engine/board/grid.js';
import { type CheckedOrder, type CheckedStart, checkStart } from '../../engine/orders/checked.js';
import { offerAfter, type Step } from '../../engine/orders/choices.js';
import { type Foreseen, foresee } from '../../engine/orders/foresight.js';
import { ordersOfGroup } from '../../engine/orders/groups.js';
import { verbOf } from '../../engine/orders/legality.js';
import { parseOrders, verbNamed } from '../../engine/orders/notation.js';
import { whyNothingFollows } from '../../engine/orders/reasons.js';
import { argumentAt, type Choice, fewestWords, type Order, type Verb } from '../../engine/verb.js';
import { MOST_ORDERS, orDecline, paced } from '../../tables/index.js';
import { foreseeLine } from './ahead.js';
import { type PanelContext, sceneOf } from './context.js';
import { surveyPieces } from './pieces.js';
import { mustAsk } from './screens/confirm.js';
import { verbsOfGroup } from './screens/pieces.js';
import { whoLooksAround } from './screens/surroundings.js';

export type Next = Sequel & {
  /** Markup to show with a question. */
  readonly note?: string;
};

type Sequel =
  | { readonly kind: 'step'; readonly step: Step }
  /** A group lacks its verb, or that verb's target. */
  | { readonly kind: 'group'; readonly group: readonly string[]; readonly verb?: Verb }
  | { readonly kind: 'look-around'; readonly piece: Choice }
  | { readonly kind: 'confirm'; readonly orders: readonly Order[]; readonly foreseen: readonly Foreseen[] }
  /** An order that a command began has no counter. */
  | { readonly kind: 'give'; readonly wanted: string | CheckedOrder; readonly counter?: number }
  | { readonly kind: 'refuse'; readonly reason: string };

/** A tap that goes on with an order. A command is no stray tap, and has none. */
export interface Tap {
  /** Show the order first, however harmless it is. */
  readonly ask?: boolean;
}

/**
 * Asks about some orders before any is given. One order that could take more words is shown with them, so that no
 * shortcut hides its choices.
 */
function askAbout({ game, position }: PanelContext, orders: readonly Order[], foreseen: readonly Foreseen[]): Next {
  const only = orders.length === 1 ? foreseen[0]?.order : undefined;
  if (only) {
    const verb = verbOf(game, only);
    const offer = offerAfter(position, verb, only.words);
    if (offer.choices.length > 0) return { kind: 'step', step: { verb, words: only.words, offer } };
  }
  return { kind: 'confirm', orders: orders.map((order, index) => foreseen[index]?.order ?? order), foreseen };
}

/** Several orders are shown first, however harmless, since Undo takes back only one. */
export async function afterShortcut(context: PanelContext, line: string): Promise<Next> {
  const { game, stamp } = context;
  const orders = orDecline(parseOrders(game.verbs, line));
  const foreseen = await foreseeLine(context, orders);
  return orders.length > 1 || mustAsk(context, foreseen)
    ? askAbout(context, orders, foreseen)
    : { kind: 'give', wanted: line, counter: stamp.counter };
}

/** Asks for an order's next word, or gives the order if it is whole. */
export function afterStart(context: PanelContext, start: CheckedStart, tap?: Tap): Next {
  const { game, position, stamp } = context;
  const next = start.filledIn();
  if ('step' in next) {
    const { verb, words, offer } = next.step;
    return offer.choices.length > 0
      ? { kind: 'step', step: next.step }
      : { kind: 'refuse', reason: whyNothingFollows(position, verb, words) };
  }
  if (!tap) return { kind: 'give', wanted: next.order };
  const foreseen = foresee(game, position, [next.order]);
  const hasUnchosenWords = next.order.words.length > start.words.length;
  return tap.ask || hasUnchosenWords || mustAsk(context, foreseen)
    ? askAbout(context, [next.order], foreseen)
    : { kind: 'give', wanted: next.order, counter: stamp.counter };
}

/** The same, from words that have yet to be checked. */
export function afterWords(context: PanelContext, typed: Order, tap?: Tap): Next {
  const verb = orDecline(verbNamed(context.game.verbs, typed.verb));
  const piece = whoLooksAround(context, typed);
  if (piece) return { kind: 'look-around', piece };
  const start = checkStart(context, verb, typed.words);
  return start.ok ? afterStart(context, start.value, tap) : { kind: 'refuse', reason: start.reason };
}

/** Asks for what a group's order still lacks, and then shows each piece's order before any is given. */
export async function afterGroup(context: PanelContext, group: readonly string[], start?: Order): Promise<Next> {
  const { game, position } = context;
  await surveyPieces(context);
  const verbs = verbsOfGroup(context, group);
  const verb = verbs.find(({ name }) => (start ? name === start.verb : verbs.length === 1));
  const target = start?.words[0];
  if (!verb || (target === undefined && fewestWords(verb) > 1)) return { kind: 'group', group, verb };
  if (target && argumentAt(verb, 1)?.form === 'square' && !(isSquare(target) && isWithin(sceneOf(context), target)))
    return { kind: 'refuse', reason: 'That is no square of this board.' };
  const orders: Order[] = [];
  for await (const order of paced(ordersOfGroup(game, position, verb, group, target))) {
    orders.push(order);
    if (orders.length === MOST_ORDERS) break;
  }
  const note = orders.length < group.length ? `Only ${orders.length} of the ${group.length} can do that.` : undefined;
  return orders.length > 0
    ? { ...askAbout(context, orders, await foreseeLine(context, orders)), note }
    : { kind: 'refuse', reason: 'None of those pieces can do that.' };
}
