import type { Thing } from '../../../engine/game.js';
import { candidatesAfter, nextStep, pieceKey } from '../../../engine/orders/choices.js';
import { legalStart, verbOf } from '../../../engine/orders/legality.js';
import { whyNothingFollows } from '../../../engine/orders/reasons.js';
import { type Choice, MOVE, type Order, order } from '../../../engine/verb.js';
import { unique } from '../../../util/lists.js';
import { ok, type Result, refused } from '../../../util/result.js';
import { capitalised, listOf } from '../../../util/words.js';
import { lines, plain } from '../../format/markup.js';
import { backButton } from '../actions.js';
import type { PanelContext } from '../context.js';
import { labelOf } from '../picker/labels.js';
import { spotsOf } from '../pieces.js';
import type { Screen } from '../screen.js';
import { namedBy, type OrderItem, orderItem, orderRows } from './orders.js';

/** The seat's pieces that can look around. That costs nothing, so they need not be able to move. */
function lookers({ game, position }: PanelContext, verbName: string): Choice[] {
  if (!game.advice.thingsAround || verbName !== MOVE) return [];
  const move = verbOf(game, order(MOVE));
  return move.refuse?.(position) ? [] : [...candidatesAfter(position, move, [])];
}

function isNamed(piece: Choice, word: string | undefined): boolean {
  return word === undefined || piece.value.toLowerCase() === word.toLowerCase();
}

/** Among the places to move to, the square where the named piece stands; with no name, that of each piece. */
export function ownSquares(context: PanelContext, verbName: string, named?: string): Choice[] {
  return lookers(context, verbName).flatMap((piece) => {
    if (!piece.at || !isNamed(piece, named)) return [];
    const things = context.game.advice.thingsAround?.(context.position, piece.value) ?? [];
    const detail = listOf(things.map(({ name }) => name)) || undefined;
    return { value: piece.at, at: piece.at, label: `${piece.at} · here`, detail };
  });
}

/** A move to a piece's own square means "look around", unless the piece is left out and another can move there. */
export function whoLooksAround(context: PanelContext, { verb, words }: Order): Choice | undefined {
  const [square = '', named, ...more] = words.toReversed();
  const pieces = lookers(context, verb).filter((piece) => isNamed(piece, named));
  const canMove = ({ value }: Choice): boolean =>
    legalStart(context.position, verbOf(context.game, order(verb)), [value, square]).ok;
  const standingThere = more.length === 0 ? pieces.find(({ at }) => at === square) : undefined;
  return standingThere && !pieces.some(canMove) ? standingThere : undefined;
}

function itemFor({ game, position }: PanelContext, use: Order): Result<OrderItem> {
  const verb = verbOf(game, use);
  const words = legalStart(position, verb, use.words);
  if (!words.ok) return words;
  const { offer } = nextStep(position, verb, words.value);
  return offer.complete || offer.choices.length > 0
    ? ok(orderItem(position, verb, words.value, 1))
    : refused(whyNothingFollows(position, verb, words.value));
}

/** What can be done with a thing, or else why nothing can. */
function entryFor(context: PanelContext, { name, uses }: Thing): { line: string; items: OrderItem[] } {
  const results = uses.map((use) => itemFor(context, use));
  const items = results.flatMap((result) => (result.ok ? result.value : []));
  const verbs = unique(uses.filter((_, index) => results[index]?.ok).map(({ verb }) => verb));
  const [reason] = results.flatMap((result) => (result.ok ? [] : result.reason));
  const said = items.length > 0 ? `you can ${listOf(verbs, 'or')}.` : reason;
  return { line: `- ${plain(`${capitalised(name)}: ${said}`)}`, items };
}

export function surroundingsScreen(context: PanelContext, piece: Choice): Screen {
  const entries = (context.game.advice.thingsAround?.(context.position, piece.value) ?? []).map((thing) =>
    entryFor(context, thing),
  );
  const heading = `${labelOf(piece)} is on ${piece.at}, with${entries.length > 0 ? ':' : ' nothing to use there.'}`;
  const items = entries.flatMap((entry) => entry.items);
  return {
    prompt: lines(plain(heading), ...entries.map(({ line }) => line)),
    aim: { selected: spotsOf(piece), ...namedBy(context, items) },
    rows: [...orderRows(context, items), [backButton(context, pieceKey(piece))]],
  };
}
