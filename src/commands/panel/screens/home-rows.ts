// The rows of the home screen under its shortcuts, and those that keep every square within three taps.

import { isAvailable, offerAfter, pieceKey } from '../../../engine/orders/choices.js';
import { verbOf } from '../../../engine/orders/legality.js';
import { argumentAt, type Choice, END, MOVE, order, takesPiece, type Verb } from '../../../engine/verb.js';
import { canUndo, hasTeam, maySuggest } from '../../../tables/index.js';
import { capitalised } from '../../../util/words.js';
import type { Action } from '../../control.js';
import { type Button, inRows } from '../../reply.js';
import { stepAction } from '../actions.js';
import { keeping, type PanelContext } from '../context.js';
import { type Area, quartersIfNeeded } from '../picker/areas.js';
import { gap, likelyRow, needsBlocks, type Picker } from '../picker/picker.js';
import { availableVerbs, isBusy, nameOf, type Piece, piecesOf } from '../pieces.js';
import { openingWords, otherVerbs } from './orders.js';
import { ablePieces, groupablePieces, isCrowd } from './pieces.js';
import { questionOf } from './step.js';
import { ownSquares } from './surroundings.js';

const MOST_NAMED = { pieces: 8, rows: 2 };

function mainVerbsOf({ game, position }: PanelContext): Verb[] {
  return game.advice.mainVerbs(position).map((name) => verbOf(game, order(name)));
}

function canUse(context: PanelContext, verb: Verb, selected: Piece | undefined): boolean {
  return takesPiece(verb) ? !!selected?.verbs.includes(verb) : availableVerbs(context).includes(verb);
}

/** For a button that begins an order. One that is not the selected piece's own leaves it selected. */
function contextFor(context: PanelContext, verb: Verb, selected: Piece | undefined): PanelContext {
  return keeping(context, selected && openingWords(verb, selected).length === 0 ? pieceKey(selected) : undefined);
}

/**
 * The best choices for the first main verb that the piece can use. Those of any but the seat's usual verb ask first, so
 * that a place which has just given one kind of order cannot give another by a stray tap.
 */
export function likelyChoices(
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
export function verbRows(context: PanelContext, selected: Piece | undefined): Button[][] {
  const asksWhich = !piecesOf(context).every(nameOf);
  const buttons = mainVerbsOf(context).map((verb) => ({
    label: capitalised(verb.name),
    action: stepAction(contextFor(context, verb, selected), order(verb.name, ...openingWords(verb, selected))),
    disabled: !(canUse(context, verb, selected) || (asksWhich && availableVerbs(context).includes(verb))),
  }));
  if (!context.game.advice.thingsAround) return inRows(buttons);
  const looking =
    selected?.at && ownSquares(context, MOVE, selected.value).length > 0 && order(MOVE, selected.value, selected.at);
  return inRows([
    ...buttons,
    looking ? { label: 'Look around', action: stepAction(context, looking) } : gap('Look around', 1),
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
export function reachRows(context: PanelContext, selected: Piece | undefined): Button[][] {
  const { position } = context;
  const verbs = availableVerbs(context).flatMap((verb) => {
    const words = openingWords(verb, selected);
    if (!canUse(context, verb, selected) || argumentAt(verb, words.length)?.form !== 'square') return [];
    const { choices } = offerAfter(position, verb, words);
    const [label, start] = [capitalised(verb.name), order(verb.name, ...words)];
    const from = contextFor(context, verb, selected);
    const quarters = quarterRows(label, choices, (area) => ({ control: 'aim', ...from.stamp, area, start }));
    const isHidden = quarters.length === 0 && otherVerbs(context).includes(verb) && needsBlocks(choices);
    return isHidden ? [[{ label, action: stepAction(from, start) }]] : quarters;
  });
  return [
    ...verbs,
    ...quarterRows('Pick', ablePieces(context), (area) => ({ control: 'pieces', ...context.stamp, area })),
  ];
}

/** The pieces that have a button each, in an order that no move changes. That is all of them, if they are few, or none. */
export function namedPieces(context: PanelContext): Piece[] {
  const pieces = piecesOf(context).toSorted((a, b) => pieceKey(a).localeCompare(pieceKey(b), 'en', { numeric: true }));
  const rows = inRows(pieces.map((piece) => ({ label: nameOf(piece) ?? '' })));
  return pieces.every(nameOf) && pieces.length <= MOST_NAMED.pieces && rows.length <= MOST_NAMED.rows ? pieces : [];
}

export function pieceRows(context: PanelContext, selected: Piece | undefined): Button[][] {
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

export function bottomRows(context: PanelContext, selected: Piece | undefined, unplayed?: string): Button[][] {
  const { table, game, seat, position, stamp } = context;
  const canEnd = isAvailable(position, verbOf(game, order(END)));
  const piece = selected && pieceKey(selected);
  const others: Button = { label: 'Other…', action: { control: 'other', ...stamp, kept: piece, piece } };
  const several: Button = {
    label: 'Several…',
    action: isCrowd(context)
      ? { control: 'gather', ...stamp, area: null, group: [] }
      : { control: 'pieces', ...stamp, copy: 0 },
    disabled: groupablePieces(context).length === 0,
  };
  const team: Button = { label: 'Team', action: { control: 'team', tableId: table.id } };
  return [
    ...(hasTeam(context) ? [[team]] : []),
    [
      { label: 'End turn', action: stepAction(context, order(END)), style: 'success', disabled: !canEnd },
      ...(piecesOf(context).length > 1 && game.advice.groupVerbs.length > 0 ? [several] : []),
      ...(otherVerbs(context).length > 0 ? [others] : []),
    ],
    [
      { label: 'More', action: { control: 'more', tableId: table.id } },
      { label: 'Type', action: { control: 'type', ...stamp, line: unplayed } },
      { label: 'Suggest', action: { control: 'suggest', ...stamp }, disabled: !maySuggest(context, seat) },
      { label: 'Undo', action: { control: 'undo', ...stamp, kept: piece }, disabled: !canUndo(table, seat) },
    ],
  ];
}
