// What can be tapped on the board. Each option is one of the panel's choices, with the squares that stand for it.

import { type PanelContext, sceneOf } from '../commands/panel/context.js';
import { labelOf } from '../commands/panel/picker/labels.js';
import { availableVerbs, type Piece, spotsOf } from '../commands/panel/pieces.js';
import { openingWords } from '../commands/panel/screens/orders.js';
import type { Aim } from '../engine/aim.js';
import type { Square } from '../engine/board/grid.js';
import { offerAfter } from '../engine/orders/choices.js';
import { argumentAt, type Choice, MOVE, order, takesPiece, type Verb } from '../engine/verb.js';
import { piecesAt, squaresOfSpot } from '../render/aim/spots.js';
import { sortedBy, unique } from '../util/lists.js';
import { capitalised } from '../util/words.js';
import type { TapInTurn } from './protocol.js';

/** More empty squares than this, for a verb that is not the first, are washed in a colour and not framed one by one. */
const MOST_FRAMED = 12;

export interface Option {
  readonly choice: Choice;
  readonly label: string;
  readonly tap: TapInTurn;
  /** A piece's option has none. */
  readonly verb?: string;
}

/** It is a square, whatever stands there. */
export function isPlace({ value, at, id }: Choice): boolean {
  return value === at && id === undefined;
}

/** Any square of a squad stands for the squad. */
export function covers(context: PanelContext, choice: Choice, square: Square): boolean {
  if (isPlace(choice)) return choice.at === square;
  return spotsOf(choice).some((spot) => squaresOfSpot(sceneOf(context), spot).includes(square));
}

/** Whether the choice is the piece of this name on a square that it covers, or is not known to be another. */
export function mayBeToken(context: PanelContext, choice: Choice, name: string): boolean {
  const pieces = spotsOf(choice).flatMap((spot) => piecesAt(sceneOf(context), spot));
  return pieces.length === 0 || pieces.some((piece) => piece.name === name || piece.group !== undefined);
}

export function optionOf(verb: Verb, words: readonly string[], choice: Choice, ask?: boolean): Option {
  const said = [...words.slice(Number(takesPiece(verb))), labelOf(choice)];
  const start = order(verb.name, ...words, choice.value);
  return {
    choice,
    verb: verb.name,
    label: [capitalised(verb.name), ...said].join(' '),
    tap: { do: 'step', start, ask },
  };
}

/** Where a weapon or the like is named before its target, each one's targets. */
function optionsAfter(context: PanelContext, verb: Verb, words: readonly string[], ask: boolean): Option[] {
  const leadsOn = words.length < 2 && argumentAt(verb, words.length + 1)?.option === 'target';
  return offerAfter(context.position, verb, words).choices.flatMap((choice) => {
    if (choice.at) return optionOf(verb, words, choice, ask);
    return leadsOn ? optionsAfter(context, verb, [...words, choice.value], ask) : [];
  });
}

/**
 * Every square and target of a piece, or with none selected, of the main verbs that take no piece. Moves come first, and
 * then the other main verbs. The rest ask before they act, since a tap on the board does not say which verb it means.
 */
export function optionsOfPiece(context: PanelContext, piece: Piece | undefined): Option[] {
  const main = context.game.advice.mainVerbs(context.position);
  const verbs = piece?.verbs ?? availableVerbs(context).filter((verb) => !takesPiece(verb) && verb.name === main[0]);
  const rank = ({ name }: Verb): number =>
    name === MOVE ? -1 : main.includes(name) ? main.indexOf(name) : main.length;
  return sortedBy(verbs, rank)
    .filter(({ aside }) => !aside)
    .flatMap((verb) => optionsAfter(context, verb, openingWords(verb, piece), rank(verb) === main.length));
}

/** The first verb's squares are tinted, pieces are ringed, and the other verbs' squares are marked in gold. */
export function aimOfOptions(context: PanelContext, options: readonly Option[]): Aim {
  const isOnPiece = ({ choice, verb }: Option): boolean =>
    verb !== MOVE && spotsOf(choice).some((spot) => piecesAt(sceneOf(context), spot).length > 0);
  const squaresOf = (some: readonly Option[]): Square[] => unique(some.flatMap(({ choice }) => choice.at ?? []));
  const onPieces = options.filter(isOnPiece);
  const onGround = options.filter((option) => !onPieces.includes(option));
  const legal = squaresOf(onGround.filter(({ verb }) => verb === onGround[0]?.verb));
  const others = squaresOf(onGround).filter((at) => !legal.includes(at));
  const isFew = others.length <= MOST_FRAMED;
  return {
    legal,
    targets: [...spotsOf(...onPieces.map(({ choice }) => choice)), ...(isFew ? others.map((at) => ({ at })) : [])],
    marks: isFew ? [] : [{ kind: 'area', squares: others, colour: 'yellow' }],
  };
}
