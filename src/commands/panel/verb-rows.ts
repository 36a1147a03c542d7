import { isWhole, nextStep } from '../../engine/orders/choices.js';
import { type Order, orderText, type Position, type Verb } from '../../engine/verb.js';
import { capitalised } from '../../util/words.js';
import { BUTTONS_A_ROW, inGroupsOf, type Row } from '../reply.js';
import { type PanelContext, stepAction } from './context.js';

/** A button or a menu item that gives an order, or begins one. */
export interface OrderItem {
  readonly label: string;
  readonly start: Order;
  readonly detail?: string;
}

/**
 * The label of a tap that gives an order at once spells that order out, and one that will ask for more ends in an
 * ellipsis. The first `unsaid` of the known words are left out of it, because the rest of the panel shows them.
 */
export function verbItem(position: Position, verb: Verb, known: readonly string[], unsaid = known.length): OrderItem {
  const step = nextStep(position, verb, known);
  const { name, summary } = verb;
  const label = [capitalised(name), ...step.words.slice(unsaid)].join(' ') + (isWhole(step) ? '' : '…');
  return { label, start: { verb: name, words: isWhole(step) ? step.words : known }, detail: summary };
}

/** Buttons if they fit in `room` rows, and otherwise one menu. */
export function verbRows(context: PanelContext, items: readonly OrderItem[], room: number): Row[] {
  if (items.length <= room * BUTTONS_A_ROW) {
    const buttons = items.map(({ label, start }) => ({ label, action: stepAction(context, start) }));
    return inGroupsOf(BUTTONS_A_ROW, buttons);
  }
  const listed = items.map(({ label, start, detail }) => ({ label, value: orderText(start), detail }));
  return [{ prompt: 'Other orders', action: { control: 'step', ...context.stamp }, items: listed }];
}
