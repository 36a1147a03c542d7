import type { Position, Verb } from '../../engine/verb.js';
import { capitalised } from '../../util/words.js';
import { BUTTONS_A_ROW, inGroupsOf, type MenuItem, type Row } from '../reply.js';
import { isWhole, nextStep } from './abilities.js';
import { actionOf, type PanelContext } from './context.js';

/**
 * A tap that gives an order at once says all of it, and one that asks for more ends in an ellipsis. The first `unsaid`
 * of the known words are plain from the rest of the panel.
 */
export function verbItem(position: Position, verb: Verb, known: readonly string[], unsaid = known.length): MenuItem {
  const step = nextStep(position, verb, known);
  const { name, summary } = verb;
  const label = [capitalised(name), ...step.words.slice(unsaid)].join(' ') + (isWhole(step) ? '' : '…');
  return { label, value: [name, ...(isWhole(step) ? step.words : known)].join(' '), detail: summary };
}

export function verbRows(context: PanelContext, items: readonly MenuItem[], room: number): Row[] {
  if (items.length > room * BUTTONS_A_ROW)
    return [{ prompt: 'Other orders', action: actionOf(context, 'step'), items }];
  return inGroupsOf(
    BUTTONS_A_ROW,
    items.map(({ label, value }) => ({ label, action: actionOf(context, 'step', value) })),
  );
}
