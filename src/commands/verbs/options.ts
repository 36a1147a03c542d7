import { isSquare } from '../../engine/board/grid.js';
import { type CheckedStart, checkStart, type Situation } from '../../engine/orders/checked.js';
import { wordsOf } from '../../engine/orders/notation.js';
import { whyNothingFollows } from '../../engine/orders/reasons.js';
import { type Argument, argumentAt, takesPiece, usageOf, type Verb } from '../../engine/verb.js';
import type { Refusal } from '../../util/result.js';
import { ok, type Result, refused } from '../../util/result.js';
import { quoted } from '../../util/words.js';
import type { Options } from '../command.js';

export type OptionName = Argument['option'];
/** The words in each of a verb command's options. */
export type OptionWords = Readonly<Record<OptionName, readonly string[]>>;

const OPTION_NAMES: readonly OptionName[] = ['piece', 'target', 'with'];
const NO_WORDS: OptionWords = { piece: [], target: [], with: [] };

export function wordsIn(text = ''): string[] {
  return wordsOf(text.replace(/[,;]/g, ' '));
}

export function optionWordsOf(options: Options): OptionWords {
  const wordsFor = (name: OptionName): string[] => wordsIn(options.text(name));
  return { piece: wordsFor('piece'), target: wordsFor('target'), with: wordsFor('with') };
}

export function optionsTakenBy(verbs: readonly Verb[]): OptionName[] {
  const taken = verbs.flatMap(({ args }) => Object.values(args).map(({ option }) => option));
  return OPTION_NAMES.filter((name) => taken.includes(name));
}

export function piecesLeftOut(verb: Verb, given: OptionWords): number {
  return Number(takesPiece(verb) && given.piece.length === 0);
}

function laterOptions(verb: Verb, index: number): OptionName[] {
  return Object.values(verb.args)
    .slice(index + 1)
    .map(({ option }) => option);
}

/**
 * The options' words as they would be typed after the verb. Any that were put in the wrong option go at the end, which
 * is often their right place.
 */
export function asTyped(verb: Verb, given: OptionWords): string[] {
  const left = { piece: [...given.piece], target: [...given.target], with: [...given.with] };
  const dealt: string[] = [];
  for (;;) {
    const argument = argumentAt(verb, piecesLeftOut(verb, given) + dealt.length);
    const word = argument && left[argument.option].shift();
    if (word === undefined) return [...dealt, ...Object.values(left).flat()];
    dealt.push(word);
  }
}

/**
 * Each start of an order that the options could make, or why it is refused. An argument that is left out is tried every
 * way if a later one has words, or is that of the option being typed. A start ends where that option's next word goes.
 */
export function readingsOf(
  situation: Situation,
  verb: Verb,
  given: OptionWords,
  typing?: OptionName,
): Iterable<Result<CheckedStart>> {
  const start = checkStart(situation, verb);
  return start.ok ? readingsFrom(start.value, given, typing) : [start];
}

/**
 * A lone value lands in the command's first option, whatever it was meant for. If it makes no sense there, it is moved
 * to the option in which it does.
 */
export function asMeant(situation: Situation, verb: Verb, given: OptionWords): OptionWords {
  const words = Object.values(given).flat();
  const [word] = words;
  if (word === undefined || words.length > 1) return given;
  const readings = (placed: OptionWords): Result<CheckedStart>[] => [...readingsOf(situation, verb, placed)];
  const taken = optionsTakenBy([verb]);
  // Whoever passed over `piece` for another of the verb's options did not mean a piece.
  const passedOver = taken.some((option) => option !== 'piece' && given[option].length > 0);
  const placings = taken
    .filter((option) => option !== 'piece' || !passedOver)
    .map((option) => ({ ...NO_WORDS, [option]: words }));
  const sensible = [given, ...placings].find((placed) => readings(placed).some((reading) => reading.ok));
  if (sensible) return sensible;
  // With one piece to act, why it cannot use that square says more than that nobody stands there.
  const aimed = { ...NO_WORDS, target: words };
  const start = checkStart(situation, verb);
  const hasOnePiece = start.ok && takesPiece(verb) && [...start.value.continuations()].length === 1;
  return hasOnePiece && isSquare(word) && argumentAt(verb, 1)?.option === 'target' ? aimed : given;
}

function* readingsFrom(start: CheckedStart, left: OptionWords, typing?: OptionName): Generator<Result<CheckedStart>> {
  const { verb, words } = start;
  const option = argumentAt(verb, words.length)?.option;
  const [word, ...rest] = option ? left[option] : [];
  if (option && word !== undefined) {
    const longer = start.followedBy(word);
    yield* longer.ok ? readingsFrom(longer.value, { ...left, [option]: rest }, typing) : [longer];
  } else if (typing && option === typing) {
    yield ok(start);
  } else if (laterOptions(verb, words.length).some((later) => later === typing || left[later].length > 0)) {
    const continuations = [...start.continuations()];
    if (continuations.length === 0) yield deadEnd(start);
    for (const longer of continuations) yield* readingsFrom(longer, left, typing);
  } else if (!typing) {
    yield ending(start, left);
  }
}

function deadEnd({ position, verb, words }: CheckedStart): Refusal {
  return refused(whyNothingFollows(position, verb, words));
}

/** A reading stands if it has used every word, and is an order or can become one. */
function ending(start: CheckedStart, left: OptionWords): Result<CheckedStart> {
  const [spare] = Object.values(left).flat();
  if (spare) return refused(`${quoted(spare)} has no place in this order, which is ${usageOf(start.verb)}.`);
  return start.words.length === 0 || start.asOrder() || !start.continuations().next().done ? ok(start) : deadEnd(start);
}
