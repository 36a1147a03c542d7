// What a tap on a square means.

import { type PanelContext, sceneOf } from '../commands/panel/context.js';
import { labelOf } from '../commands/panel/picker/labels.js';
import { piecesOf } from '../commands/panel/pieces.js';
import { verbsOfGroup } from '../commands/panel/screens/pieces.js';
import { whoLooksAround } from '../commands/panel/screens/surroundings.js';
import { checkStart } from '../engine/orders/checked.js';
import { pieceKey } from '../engine/orders/choices.js';
import { argumentAt, MOVE, type Order, order } from '../engine/verb.js';
import { piecesAt } from '../render/aim/spots.js';
import { sortedBy } from '../util/lists.js';
import { covers, mayBeToken, type Option } from './options.js';
import type { Button, Focus, Tap } from './protocol.js';
import { choosingAt } from './screens.js';

export type SquareTap = Extract<Tap, { do: 'square' }>;

/** The likeliest meaning, and the others as buttons. */
export interface Meaning {
  readonly tap: Tap;
  readonly others?: readonly Button[];
  /** Why the square cannot be picked, if it has no meaning but to leave things as they are. */
  readonly refusal?: string;
}

function selections(context: PanelContext, selected: string | undefined): Option[] {
  return piecesOf(context)
    .filter((piece) => piece.verbs.length > 0 && pieceKey(piece) !== selected)
    .map((choice) => ({ choice, label: labelOf(choice), tap: { do: 'focus', focus: { piece: pieceKey(choice) } } }));
}

/** The start of the order that a bare square would go on with. */
function startOf(context: PanelContext, { piece, start }: Focus): Order | undefined {
  const selected = piecesOf(context).find((each) => pieceKey(each) === piece);
  return start ?? (selected && order(MOVE, selected.value));
}

/** For a square that no option covers. */
function otherMeaning(context: PanelContext, focus: Focus, { at }: SquareTap, isBare: boolean): Meaning {
  const stay: Meaning = { tap: { do: 'focus', focus } };
  const start = startOf(context, focus);
  const verb = context.game.verbs.find(({ name }) => name === start?.verb);
  if (!start || !verb) return stay;
  const { group } = focus;
  if (group) {
    const isGoal = verbsOfGroup(context, group).includes(verb) && argumentAt(verb, 1)?.form === 'square';
    return isGoal ? { tap: { do: 'group', group, start: order(verb.name, at) } } : stay;
  }
  const whole = order(verb.name, ...start.words, at);
  if (whoLooksAround(context, whole)) return { tap: { do: 'step', start: whole } };
  if (!isBare || argumentAt(verb, start.words.length)?.form !== 'square') return stay;
  const checked = checkStart(context, verb, whole.words);
  // A verb can take squares that it does not offer, as when it goes part of the way.
  return checked.ok ? { tap: { do: 'step', start: whole, ask: true } } : { ...stay, refusal: checked.reason };
}

/**
 * Bare ground means a move. A piece means that piece: one's own is selected, and any other is aimed at. Where the tap
 * could have meant something else, it is shown with the other meanings before anything is done.
 */
export function meaningOf(context: PanelContext, asked: Focus, square: SquareTap): Meaning {
  const { at, token } = square;
  const { screen, options } = choosingAt(context, asked);
  const { focus } = screen;
  const isBare = token === null || piecesAt(sceneOf(context), { at }).length === 0;
  const isOn = ({ choice }: Option): boolean => covers(context, choice, at);
  const offered = options.filter(isOn);
  const maySelect = !focus.group && !(focus.start && offered.length > 0);
  const own = maySelect ? selections(context, focus.piece).filter(isOn) : [];
  const isTouched = ({ choice }: Option): boolean => !token || mayBeToken(context, choice, token);
  const rank = (option: Option): number => {
    if (option.verb === MOVE) return isBare ? 0 : 3;
    return isTouched(option) ? (own.includes(option) ? 1 : 2) : 4;
  };
  const [first, ...rest] = sortedBy([...own, ...offered], rank);
  const isSelectedAgain = !focus.start && !focus.group && !!token && first !== undefined && !isTouched(first);
  if (!first || (isSelectedAgain && first.verb !== MOVE)) return otherMeaning(context, focus, square, isBare);

  const isClear =
    rest.every((other) => rank(other) > rank(first)) && (isBare || rest.every((other) => !isTouched(other)));
  const asking = (tap: Tap): Tap => (tap.do === 'step' ? { ...tap, ask: true } : tap);
  return {
    tap: isClear ? first.tap : asking(first.tap),
    others: rest.map(({ label, tap, verb }) => ({ label, tap: verb === MOVE ? tap : asking(tap) })),
  };
}
