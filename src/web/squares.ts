// What a tap on a square means.

import { type PanelContext, sceneOf } from '../commands/panel/context.js';
import { labelOf } from '../commands/panel/picker/labels.js';
import { nameOf, type Piece, piecesOf } from '../commands/panel/pieces.js';
import { verbsOfGroup } from '../commands/panel/screens/pieces.js';
import { whoLooksAround } from '../commands/panel/screens/surroundings.js';
import type { Square } from '../engine/board/grid.js';
import { checkStart } from '../engine/orders/checked.js';
import { pieceKey } from '../engine/orders/choices.js';
import { argumentAt, MOVE, order } from '../engine/verb.js';
import { piecesAt } from '../render/aim/spots.js';
import { sortedBy } from '../util/lists.js';
import { covers, mayBeToken, type Option } from './options.js';
import type { Button, Focus, Tap, TapInTurn } from './protocol.js';
import { choosingAt } from './screens.js';

export type SquareTap = Extract<Tap, { do: 'square' }>;

/** The likeliest meaning, and the others as buttons. */
export interface Meaning {
  readonly tap: TapInTurn;
  readonly others?: readonly Button[];
  /** The squares that could have been tapped, which stay tinted while an order is confirmed. */
  readonly legal?: readonly Square[];
  /** Why the square cannot be picked, if it has no meaning but to leave things as they are. */
  readonly refusal?: string;
}

function selections(context: PanelContext, selected: string | undefined): Option[] {
  return piecesOf(context)
    .filter((piece) => piece.verbs.length > 0 && pieceKey(piece) !== selected)
    .map((choice) => ({ choice, label: labelOf(choice), tap: { do: 'focus', focus: { piece: pieceKey(choice) } } }));
}

function selectedIn(context: PanelContext, { piece }: Focus): Piece | undefined {
  return piecesOf(context).find((each) => pieceKey(each) === piece);
}

/** For a square that no option covers. */
function otherMeaning(context: PanelContext, focus: Focus, { at }: SquareTap, isBare: boolean): Meaning {
  const stay: Meaning = { tap: { do: 'focus', focus } };
  const selected = selectedIn(context, focus);
  const start = focus.start ?? (selected && order(MOVE, selected.value));
  const verb = context.game.verbs.find(({ name }) => name === start?.verb);
  if (!start || !verb) return stay;
  const { group } = focus;
  if (group) {
    const isGoal = verbsOfGroup(context, group).includes(verb) && argumentAt(verb, 1)?.form === 'square';
    return isGoal ? { tap: { do: 'group', group, start: order(verb.name, at) } } : stay;
  }
  const whole = order(verb.name, ...start.words, at);
  if (whoLooksAround(context, whole)) return { tap: { do: 'step', start: whole } };
  const { form, anySquare } = argumentAt(verb, start.words.length) ?? {};
  if (!anySquare && !(isBare && form === 'square')) return stay;
  const checked = checkStart(context, verb, whole.words);
  // A verb can take squares that it does not offer.
  return checked.ok ? { tap: { do: 'step', start: whole, ask: true } } : { ...stay, refusal: checked.reason };
}

/**
 * Bare ground means a move. A piece means that piece: one's own is selected, and any other is aimed at. Where the tap
 * could have meant something else, it is shown with the other meanings before anything is done.
 */
export async function meaningOf(context: PanelContext, asked: Focus, square: SquareTap): Promise<Meaning> {
  const { at, token, ask } = square;
  const { screen, options } = await choosingAt(context, asked);
  const { focus } = screen;
  const isBare = token === null || piecesAt(sceneOf(context), { at }).length === 0;
  const isOn = ({ choice }: Option): boolean => covers(context, choice, at);
  const offered = options.filter(isOn);
  const isHome = !focus.group && !focus.start;
  const maySelect = isHome || (!focus.group && offered.length === 0);
  const own = maySelect ? selections(context, focus.piece).filter(isOn) : [];
  const isTouched = ({ choice }: Option): boolean => !token || mayBeToken(context, choice, token);
  const rank = (option: Option): number => {
    if (option.verb === MOVE) return isBare ? 0 : 3;
    return isTouched(option) ? (own.includes(option) ? 1 : 2) : 4;
  };
  const [first, ...rest] = sortedBy([...own, ...offered], rank);
  const { legal } = screen.aim;
  if (!first || (isHome && !isTouched(first) && first.verb !== MOVE))
    return { ...otherMeaning(context, focus, square, isBare), legal };

  const isClear = !ask && rest.every((other) => rank(other) > rank(first) && (isBare || !isTouched(other)));
  const asking = (tap: TapInTurn): TapInTurn => (tap.do === 'step' ? { ...tap, ask: true } : tap);
  // Once another piece is selected, the buttons must say whose orders they are.
  const actor = own.includes(first) && selectedIn(context, focus);
  return {
    tap: isClear ? first.tap : asking(first.tap),
    others: rest.map(({ label, tap, verb }) => ({
      label: actor && verb ? `${nameOf(actor) ?? actor.value}: ${label}` : label,
      tap: verb === MOVE ? tap : asking(tap),
    })),
    legal,
  };
}
