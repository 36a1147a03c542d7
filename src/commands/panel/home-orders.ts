// The middle of the home screen: the choices of the selected piece's usual order, and under them all other orders.

import { offerAfter } from '../../engine/orders/choices.js';
import { type Choice, MOVE, order, orderText, takesPiece, type Verb } from '../../engine/verb.js';
import { MENU_SIZE } from '../reply.js';
import { type Ability, isSamePiece } from './abilities.js';
import { type Choosing, choiceScreen, labelOf } from './choice-rows.js';
import type { PanelContext, Screen } from './context.js';
import { ownSquares } from './surroundings.js';
import { type OrderItem, verbItem, verbRows } from './verb-rows.js';

/** How a verb's order begins: with the selected piece if that can use the verb, and otherwise with no word. */
interface Opening {
  readonly verb: Verb;
  readonly words: readonly string[];
}

function openingOf({ verb, pieces }: Ability, selected: Choice | undefined): Opening {
  const piece = pieces.find((each) => isSamePiece(each, selected));
  return { verb, words: piece ? [piece.value] : [] };
}

/** The game's first verb that the selected piece can use or, with no piece selected, its first that needs none. */
function usualOpening(openings: readonly Opening[], selected: Choice | undefined): Opening | undefined {
  return openings.find(({ verb, words }) => !verb.aside && (selected ? words.length > 0 : !takesPiece(verb)));
}

/** What the usual order asks next. It asks nothing if it is an order already. */
function questionOf(context: PanelContext, { verb, words }: Opening): Omit<Choosing, 'rows'> | undefined {
  const { argument, complete, choices } = offerAfter(context.position, verb, words);
  if (!argument || complete) return undefined;
  const [piece] = words;
  const here = piece ? ownSquares(context, verb.name, piece) : [];
  return { start: order(verb.name, ...words), prompt: argument.prompt, choices, here };
}

/** A piece looks around by picking its own square as a move, so one whose moves are not shown needs a button for it. */
function lookAroundItems(context: PanelContext, piece: Choice): OrderItem[] {
  return ownSquares(context, MOVE, piece.value).map((square) => ({
    label: labelOf(square),
    start: order(MOVE, piece.value, square.value),
    detail: square.detail,
  }));
}

interface Layout {
  readonly abilities: readonly Ability[];
  readonly selected: Choice | undefined;
  /** The lines of orders that have a shortcut, and so need no second button. */
  readonly shortcutLines: readonly string[];
  readonly rows: number;
}

export function homeOrders(context: PanelContext, { abilities, selected, shortcutLines, rows }: Layout): Screen {
  const openings = abilities.map((ability) => openingOf(ability, selected));
  const usual = usualOpening(openings, selected);
  const question = usual && questionOf(context, usual);

  const otherOpenings = question ? openings.filter((opening) => opening !== usual) : openings;
  const otherItems = [
    ...(selected && usual?.verb.name !== MOVE ? lookAroundItems(context, selected) : []),
    ...otherOpenings.map(({ verb, words }) => verbItem(context.position, verb, words)),
  ].filter(({ start }) => !shortcutLines.includes(orderText(start)));
  if (!question) return { text: '', marks: [], rows: verbRows(context, otherItems, rows) };

  // The other orders must leave the choices one row. More choices than a menu holds get only that: a menu of the best.
  const otherRows = verbRows(context, otherItems, rows - 1);
  const choiceRows = Math.min(rows - otherRows.length, question.choices.length > MENU_SIZE ? 1 : rows);
  const choices = choiceScreen(context, { ...question, rows: choiceRows });
  return { text: choices.text, marks: choices.marks, rows: [...choices.rows, ...otherRows] };
}
