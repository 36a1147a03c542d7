import type { Aim } from '../../../engine/aim.js';
import { isWhole, nextStep, pieceKey } from '../../../engine/orders/choices.js';
import { verbOf } from '../../../engine/orders/legality.js';
import { type Order, orderText, type Position, takesPiece, type Verb } from '../../../engine/verb.js';
import { capitalised } from '../../../util/words.js';
import { code, lines, plain, small } from '../../format/markup.js';
import { inRows, type Row } from '../../reply.js';
import { backButton, stepAction } from '../actions.js';
import type { PanelContext } from '../context.js';
import { buttonLabel, labelOf } from '../picker/labels.js';
import { availableVerbs, type Piece, spotsIn, spotsOf } from '../pieces.js';
import type { Screen } from '../screen.js';

const MOST_ROWS = 8;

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
export function orderItem(position: Position, verb: Verb, known: readonly string[], unsaid = known.length): OrderItem {
  const step = nextStep(position, verb, known);
  const { name, summary } = verb;
  const label = [capitalised(name), ...step.words.slice(unsaid)].join(' ') + (isWhole(step) ? '' : '…');
  return { label, start: { verb: name, words: isWhole(step) ? step.words : known }, detail: summary };
}

/** Buttons if they fit, and otherwise one menu. */
export function orderRows(context: PanelContext, items: readonly OrderItem[]): Row[] {
  const rows = inRows(
    items.map(({ label, start }) => ({ label: buttonLabel(label), action: stepAction(context, start) })),
  );
  if (rows.length <= MOST_ROWS) return rows;
  const listed = items.map(({ label, start, detail }) => ({ label, value: orderText(start), detail }));
  return [{ prompt: 'Pick an order', action: { control: 'step', ...context.stamp }, items: listed }];
}

/** The pieces and squares that the items' orders name. */
export function namedBy({ game, position }: PanelContext, items: readonly OrderItem[]): Aim {
  const named = items.map(({ start }) => spotsIn(position, verbOf(game, start), start.words));
  return { targets: named.flatMap(({ targets }) => targets), others: named.flatMap(({ piece }) => piece) };
}

/** A verb's order begins with the selected piece if that can use it, and otherwise with no word. */
export function openingWords(verb: Verb, selected: Piece | undefined): string[] {
  return takesPiece(verb) && selected?.verbs.includes(verb) ? [selected.value] : [];
}

/** The verbs that can be used now, and have no button of their own on the home screen. */
export function otherVerbs(context: PanelContext): Verb[] {
  const main = context.game.advice.mainVerbs(context.position);
  return availableVerbs(context).filter(({ name }) => !main.includes(name));
}

export function otherOrdersScreen(context: PanelContext, selected: Piece | undefined): Screen {
  const verbs = otherVerbs(context);
  const items = verbs.map((verb) => orderItem(context.position, verb, openingWords(verb, selected)));
  return {
    aim: { selected: spotsOf(selected), ...namedBy(context, items) },
    prompt: lines(
      `**What else${selected ? `, for ${plain(labelOf(selected))}` : ''}?**`,
      ...verbs.map(({ name, summary }) => small(`${code(name)} ${plain(summary)}`)),
    ),
    rows: [...orderRows(context, items), [backButton(context, selected && pieceKey(selected))]],
  };
}
