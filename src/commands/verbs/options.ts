import { choicesAfter, isOffered, whyNothingFollows } from '../../engine/orders/choices.js';
import { legalStart } from '../../engine/orders/legality.js';
import { wordsOf } from '../../engine/orders/notation.js';
import { type Argument, argumentAt, type Position, takesPiece, usageOf, type Verb } from '../../engine/verb.js';
import { ok, type Result, refused } from '../../util/result.js';
import { quoted } from '../../util/words.js';
import type { Options } from '../command.js';

export type OptionName = Argument['option'];
/** The words in each of a verb command's options. */
export type OptionWords = Readonly<Record<OptionName, readonly string[]>>;

export function wordsIn(text = ''): string[] {
  return wordsOf(text.replace(/[,;]/g, ' '));
}

export function optionWordsOf(options: Options): OptionWords {
  const wordsFor = (name: OptionName): string[] => wordsIn(options.text(name));
  return { piece: wordsFor('piece'), target: wordsFor('target'), with: wordsFor('with') };
}

export function piecesLeftOut(verb: Verb, given: OptionWords): number {
  return Number(takesPiece(verb) && given.piece.length === 0);
}

function laterOptions(verb: Verb, index: number): OptionName[] {
  return Object.values(verb.args)
    .slice(index + 1)
    .map(({ option }) => option);
}

/** The words as they would be typed after the verb. Those in the wrong option come last, where they often belong. */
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
 * Each start of an order that the words could make, or why it is refused. An argument that is left out is tried every
 * way if a later one has words, or is that of the option being typed. A start ends where that option's next word goes.
 */
export function* readingsOf(
  position: Position,
  verb: Verb,
  left: OptionWords,
  typing?: OptionName,
  words: readonly string[] = [],
): Generator<Result<readonly string[]>> {
  const option = argumentAt(verb, words.length)?.option;
  const [word, ...rest] = option ? left[option] : [];
  if (option && word !== undefined) {
    const start = legalStart(position, verb, [...words, word]);
    yield* start.ok ? readingsOf(position, verb, { ...left, [option]: rest }, typing, start.value) : [start];
  } else if (typing && option === typing) {
    yield ok(words);
  } else if (laterOptions(verb, words.length).some((later) => later === typing || left[later].length > 0)) {
    const choices = [...choicesAfter(position, verb, words)];
    if (choices.length === 0) yield refused(whyNothingFollows(position, verb, words));
    for (const { value } of choices) yield* readingsOf(position, verb, left, typing, [...words, value]);
  } else if (!typing) {
    yield ending(position, verb, left, words);
  }
}

function ending(
  position: Position,
  verb: Verb,
  left: OptionWords,
  words: readonly string[],
): Result<readonly string[]> {
  const [spare] = Object.values(left).flat();
  if (spare) return refused(`${quoted(spare)} has no place in this order, which is ${usageOf(verb)}.`);
  return words.length === 0 || isOffered(position, verb, words)
    ? ok(words)
    : refused(whyNothingFollows(position, verb, words));
}
