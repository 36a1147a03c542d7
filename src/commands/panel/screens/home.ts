// Where each order begins. A chat grows upwards, so rows are counted from the bottom, and all that comes and goes is on
// top. The rest keep their places through a turn, greyed out while they cannot be used:
//
//   whatever would otherwise be too many taps away
//   shortcuts
//   the likeliest choices of the selected piece
//   the seat's main verbs
//   its pieces
//   End turn, Several…, Other…
//   More, Type, Suggest, Undo

import type { Briefing } from '../../../engine/game.js';
import { isAvailable, offerAfter, pieceKey } from '../../../engine/orders/choices.js';
import { verbOf } from '../../../engine/orders/legality.js';
import { argumentAt, type Choice, END, lineOf, MOVE, order, takesPiece, type Verb } from '../../../engine/verb.js';
import { canUndo, deadlineOf, maySuggest, planForNow, waitOf } from '../../../tables/index.js';
import { must } from '../../../util/result.js';
import { capitalised } from '../../../util/words.js';
import type { Action } from '../../control.js';
import { bold, code, due, lines, paragraphs, plain, small } from '../../format/markup.js';
import { type Button, componentsIn, inRows, MENU_SIZE, type Row } from '../../reply.js';
import { stepAction } from '../actions.js';
import type { PanelContext } from '../context.js';
import { type Area, quartersIfNeeded } from '../picker/areas.js';
import { labelOf } from '../picker/labels.js';
import { gap, likelyRow, needsBlocks, type Picker } from '../picker/picker.js';
import {
  availableVerbs,
  isBusy,
  nameOf,
  type Piece,
  piecesOf,
  pieceToSelect,
  type Selection,
  spotsOf,
} from '../pieces.js';
import { ROOM_FOR_ROWS, type Screen } from '../screen.js';
import { openingWords, otherVerbs } from './orders.js';
import { ablePieces, groupablePieces } from './pieces.js';
import { shortcutsOn } from './shortcuts.js';
import { questionOf } from './step.js';
import { ownSquares } from './surroundings.js';

const MOST_NAMED = { pieces: 8, rows: 2 };

export function briefingText({ goal, rules }: Briefing): string {
  return lines(`**Your goal:** ${plain(goal)}`, ...rules.map((rule) => `- ${plain(rule)}`));
}

function homeText({ table, game, seat, position }: PanelContext): string {
  const wait = must(waitOf(table, seat.seat));
  const briefing = seat.briefed ? undefined : game.advice.briefing(position);
  const plan = planForNow(table, seat);
  const deadline = due(deadlineOf(table, wait));
  return paragraphs(
    briefing && briefingText(briefing),
    plan &&
      lines(plan.stopped && `Your plan stopped: ${plain(plan.stopped)}.`, `Your plan: ${code(lineOf(plan.orders))}`),
    lines(
      `${bold(seat.label)}: your turn to ${plain(wait.task)}.`,
      ...game.advice.notes(position).map(plain),
      deadline && small(deadline),
    ),
  );
}

function mainVerbsOf({ game, position }: PanelContext): Verb[] {
  return game.advice.mainVerbs(position).map((name) => verbOf(game, order(name)));
}

function canUse(context: PanelContext, verb: Verb, selected: Piece | undefined): boolean {
  return takesPiece(verb) ? !!selected?.verbs.includes(verb) : availableVerbs(context).includes(verb);
}

/**
 * The best choices for the first main verb that the piece can use. Those of any but the seat's usual verb ask first, so
 * that a place which has just given one kind of order cannot give another by a stray tap.
 */
function likelyChoices(
  context: PanelContext,
  selected: Piece | undefined,
): (Picker & { question: string }) | undefined {
  const main = mainVerbsOf(context);
  for (const verb of main.filter((each) => !each.aside && canUse(context, each, selected))) {
    const words = openingWords(verb, selected);
    const offer = offerAfter(context.position, verb, words);
    if (!offer.argument || offer.complete || (words.length === 0 && piecesOf(context).length > 0)) continue;
    const question = questionOf(context, { verb, words, offer });
    const ask = ({ value }: Choice): Action => ({
      control: 'ask',
      ...context.stamp,
      start: order(verb.name, ...words, value),
    });
    const picker = likelyRow(context, verb === main[0] ? question : { ...question, pick: ask });
    return { ...picker, question: offer.argument.prompt };
  }
  return undefined;
}

/** Where pieces have no names, a verb that the selected one cannot use asks which piece is meant. */
function verbRows(context: PanelContext, selected: Piece | undefined): Button[][] {
  const asksWhich = !piecesOf(context).every(nameOf);
  const buttons = mainVerbsOf(context).map((verb) => ({
    label: capitalised(verb.name),
    action: stepAction(context, order(verb.name, ...openingWords(verb, selected))),
    disabled: !(canUse(context, verb, selected) || (asksWhich && availableVerbs(context).includes(verb))),
  }));
  if (!context.game.advice.thingsAround) return inRows(buttons);
  const looking =
    selected?.at && ownSquares(context, MOVE, selected.value).length > 0 && order(MOVE, selected.value, selected.at);
  return inRows([
    ...buttons,
    looking ? { label: 'Look around', action: stepAction(context, looking) } : gap(context, 'Look around', 1),
  ]);
}

function quarterRows(name: string, choices: readonly Choice[], zoom: (area: Area) => Action): Button[][] {
  const quarters = quartersIfNeeded(choices.flatMap(({ at }) => at ?? []));
  return inRows(
    quarters.map((quarter, index) => ({
      label: `${index === 0 ? `${name} ` : ''}${quarter.name}`,
      action: zoom(quarter.area),
    })),
  );
}

/** Buttons for whatever would otherwise be more than three taps away: a far-reaching verb, or one of a great crowd. */
function reachRows(context: PanelContext, selected: Piece | undefined): Button[][] {
  const { position, stamp } = context;
  const verbs = availableVerbs(context).flatMap((verb) => {
    const words = openingWords(verb, selected);
    if (!canUse(context, verb, selected) || argumentAt(verb, words.length)?.form !== 'square') return [];
    const { choices } = offerAfter(position, verb, words);
    const [label, start] = [capitalised(verb.name), order(verb.name, ...words)];
    const quarters = quarterRows(label, choices, (area) => ({ control: 'aim', ...stamp, area, start }));
    const isHidden = quarters.length === 0 && otherVerbs(context).includes(verb) && needsBlocks(choices);
    return isHidden ? [[{ label, action: stepAction(context, start) }]] : quarters;
  });
  return [...verbs, ...quarterRows('Pick', ablePieces(context), (area) => ({ control: 'pieces', ...stamp, area }))];
}

/** The pieces that have a button each, in an order that no move changes. That is all of them, if they are few, or none. */
function namedPieces(context: PanelContext): Piece[] {
  const pieces = piecesOf(context).toSorted((a, b) => pieceKey(a).localeCompare(pieceKey(b), 'en', { numeric: true }));
  const rows = inRows(pieces.map((piece) => ({ label: nameOf(piece) ?? '' })));
  return pieces.every(nameOf) && pieces.length <= MOST_NAMED.pieces && rows.length <= MOST_NAMED.rows ? pieces : [];
}

function pieceRows(context: PanelContext, selected: Piece | undefined): Button[][] {
  const { stamp } = context;
  const pieces = piecesOf(context);
  if (pieces.length < 2) return [];
  const select = (piece: Piece | undefined): Action => ({
    control: 'piece',
    ...stamp,
    piece: piece && pieceKey(piece),
  });
  const named = namedPieces(context).map(
    (piece): Button => ({
      label: nameOf(piece) ?? '',
      action: select(piece),
      style: piece === selected ? 'primary' : undefined,
      disabled: piece.verbs.length === 0,
    }),
  );
  if (named.length > 0) return inRows(named);

  const after = selected ? pieces.indexOf(selected) + 1 : 0;
  const next = [...pieces.slice(after), ...pieces].find((piece) => isBusy(piece) && piece !== selected);
  return [
    [
      { label: 'Next piece', action: select(next), disabled: !next },
      { label: 'Pick a piece…', action: { control: 'pieces', ...stamp }, disabled: ablePieces(context).length === 0 },
    ],
  ];
}

function bottomRows(context: PanelContext, selected: Piece | undefined, unplayed?: string): Button[][] {
  const { table, game, seat, position, stamp } = context;
  const canEnd = isAvailable(position, verbOf(game, order(END)));
  const piece = selected && pieceKey(selected);
  const others: Button = { label: 'Other…', action: { control: 'other', ...stamp, piece } };
  const several: Button = {
    label: 'Several…',
    action: { control: 'pieces', ...stamp, copy: 0 },
    disabled: groupablePieces(context).length === 0,
  };
  return [
    [
      { label: 'End turn', action: stepAction(context, order(END)), style: 'success', disabled: !canEnd },
      ...(piecesOf(context).length > 1 && game.advice.groupVerbs.length > 0 ? [several] : []),
      ...(otherVerbs(context).length > 0 ? [others] : []),
    ],
    [
      { label: 'More', action: { control: 'more', tableId: table.id } },
      { label: 'Type', action: { control: 'type', ...stamp, line: unplayed } },
      { label: 'Suggest', action: { control: 'suggest', ...stamp }, disabled: !maySuggest(context, seat) },
      { label: 'Undo', action: { control: 'undo', ...stamp }, disabled: !canUndo(table, seat) },
    ],
  ];
}

/** As many of the first rows as there is room for. */
function within<R extends Row>(room: number, rows: readonly R[]): R[] {
  return rows.filter((_, index) => componentsIn(rows.slice(0, index + 1)) <= room);
}

export function homeScreen(context: PanelContext, wanted: Selection = {}, unplayed?: string): Screen {
  const pieces = piecesOf(context);
  // Among very many pieces, one that we selected by ourselves would be arbitrary, so none is at first.
  const unselected = wanted.piece === undefined && pieces.length > MENU_SIZE;
  const selected = unselected ? undefined : pieceToSelect(context, wanted);
  const likely = likelyChoices(context, selected);
  const fixed = [
    ...(likely?.rows ?? [[gap(context, unselected ? 'No piece selected' : 'Nothing to aim', 0)]]),
    ...verbRows(context, selected),
    ...pieceRows(context, selected),
    ...bottomRows(context, selected, unplayed),
  ];
  const reach = within(ROOM_FOR_ROWS - componentsIn(fixed), reachRows(context, selected));
  const shortcuts = shortcutsOn(context, unplayed);
  const shown = within(ROOM_FOR_ROWS - componentsIn([...fixed, ...reach]), shortcuts.rows);
  const [here] = selected ? ownSquares(context, MOVE, selected.value) : [];
  const who = selected && `${bold(labelOf(selected))}${selected.detail ? `, ${plain(selected.detail)}` : ''}.`;
  return {
    text: homeText(context),
    aim: {
      ...likely?.aim,
      selected: spotsOf(selected),
      targets: [...(likely?.aim.targets ?? []), ...shortcuts.targets],
      others: [
        ...shortcuts.pieces,
        ...spotsOf(...namedPieces(context).filter((piece) => piece !== selected && piece.verbs.length > 0)),
      ],
    },
    prompt: lines(
      [who, likely && plain(likely.question)].filter(Boolean).join(' '),
      likely?.legend,
      here?.detail && small(`**Here:** ${plain(here.detail)}`),
    ),
    rows: [...reach, ...shown, ...fixed],
  };
}
