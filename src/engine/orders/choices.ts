import { must } from '../../util/result.js';
import { isSquare } from '../board/grid.js';
import type { VerbArgument } from '../verb.js';
import {
  argumentAt,
  type Choice,
  fewestWords,
  type Position,
  readWords,
  takesPiece,
  type Values,
  type Verb,
  valuesOf,
} from '../verb.js';

/** What can follow the legal start of an order. */
export interface Offer {
  /** The words so far are already a legal order. */
  readonly complete: boolean;
  readonly argument?: VerbArgument;
  /** Each of them leads to a legal order. */
  readonly choices: readonly Choice[];
}

/** The argument that comes after some words, with the values of those words, unless they cannot be read. */
function placeAfter(
  position: Position,
  verb: Verb,
  words: readonly string[],
): { argument: VerbArgument; args: Values; earlier: readonly unknown[] } | undefined {
  const argument = argumentAt(verb, words.length);
  const args = argument && readWords(position, verb, words);
  if (!argument || !args?.ok) return undefined;
  const earlier = argument.list ? (Object.values(args.value).at(-1) as unknown[]) : [];
  return { argument, args: args.value, earlier };
}

export function* candidatesAfter(position: Position, verb: Verb, words: readonly string[]): Generator<Choice> {
  const place = placeAfter(position, verb, words);
  if (!place) return;
  const { argument, args, earlier } = place;
  const onBoard = argument.form === 'square' || argument.form === 'place';
  for (const candidate of argument.candidates(position, args, earlier)) {
    const choice = typeof candidate === 'string' ? { value: candidate } : candidate;
    yield onBoard && isSquare(choice.value) ? { at: choice.value, ...choice } : choice;
  }
}

/** Why the last word cannot follow the others, which have been checked. */
export function refuseLast(position: Position, verb: Verb, words: readonly string[]): string | undefined {
  const { argument, args, earlier } = must(placeAfter(position, verb, words.slice(0, -1)));
  const value = argument.read(position, must(words.at(-1)), args);
  return value.ok ? argument.refuse?.(position, value.value, args, earlier) : value.reason;
}

/** Why words that are each legal, and are enough, still make no order. */
export function refuseWhole(position: Position, verb: Verb, words: readonly string[]): string | undefined {
  return verb.refuseWhole?.(position, valuesOf(position, verb, words));
}

export function isComplete(position: Position, verb: Verb, words: readonly string[]): boolean {
  return words.length >= fewestWords(verb) && !refuseWhole(position, verb, words);
}

export function* choicesAfter(position: Position, verb: Verb, words: readonly string[]): Generator<Choice> {
  for (const choice of candidatesAfter(position, verb, words)) {
    if (isOffered(position, verb, [...words, choice.value])) yield choice;
  }
}

/** Whether the last word can follow the others, and leads to a legal order. */
export function isOffered(position: Position, verb: Verb, words: readonly string[]): boolean {
  return !refuseLast(position, verb, words) && canFinish(position, verb, words);
}

function canFinish(position: Position, verb: Verb, words: readonly string[]): boolean {
  return isComplete(position, verb, words) || !choicesAfter(position, verb, words).next().done;
}

export function offerAfter(position: Position, verb: Verb, words: readonly string[]): Offer {
  return {
    complete: isComplete(position, verb, words),
    argument: argumentAt(verb, words.length),
    choices: [...choicesAfter(position, verb, words)],
  };
}

/** The start of an order, and what can follow it. */
export interface Step {
  readonly verb: Verb;
  readonly words: readonly string[];
  readonly offer: Offer;
}

/** Goes on from some legal words to the next real choice, filling in each word that has only one. */
export function nextStep(position: Position, verb: Verb, words: readonly string[]): Step {
  const offer = offerAfter(position, verb, words);
  const [only, ...others] = offer.choices;
  return only && others.length === 0 && !offer.complete
    ? nextStep(position, verb, [...words, only.value])
    : { verb, words, offer };
}

/** The words are a legal order, and no more can follow. */
export function isWhole({ offer }: Step): boolean {
  return offer.complete && offer.choices.length === 0;
}

export function isAvailable(position: Position, verb: Verb): boolean {
  return !verb.refuse?.(position) && canFinish(position, verb, []);
}

/** The pieces that a verb could begin with, whether or not they are able. */
export function piecesNamedBy(position: Position, verb: Verb): readonly Choice[] {
  return position.remember(`pieces named by ${verb.name}`, () =>
    takesPiece(verb) && !verb.refuse?.(position) ? [...candidatesAfter(position, verb, [])] : [],
  );
}

export function isAble(position: Position, verb: Verb, { value }: Choice): boolean {
  return position.remember(`${value} is able to ${verb.name}`, () => isOffered(position, verb, [value]));
}

/** What stays the same about a piece from one order to the next. */
export function pieceKey({ id, value }: Choice): string {
  return id ?? value;
}

/** The key of the piece that an order begins with. */
export function pieceIn(position: Position, verb: Verb, [first]: readonly string[]): string | undefined {
  const piece = takesPiece(verb)
    ? [...candidatesAfter(position, verb, [])].find(({ value }) => value === first)
    : undefined;
  return piece && pieceKey(piece);
}
