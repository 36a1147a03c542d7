// Why no order can be made of some words, when each piece or choice is refused for a reason of its own.

import { groupedBy, sortedBy, unique } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { fewestWords, orderText, type Position, type Verb } from '../verb.js';
import { candidatesAfter, refuseLast, refuseWhole } from './choices.js';

const MOST_REASONS = 3;
/** Keeps the search for a reason short where an argument has hundreds of candidates. */
const MOST_TRIED = 12;

export interface Attempt {
  readonly reason: string;
  /** How many of its words were legal. */
  readonly legalWords: number;
}

/** What reasons of one kind share, whichever piece or square they name. */
function kindOf(reason: string): string {
  return reason
    .split(' ')
    .slice(1)
    .filter((word) => !/^\p{Lu}|\d/u.test(word))
    .join(' ');
}

/**
 * The player probably meant the attempt that came nearest to being legal. Among those, a reason that only one has, such
 * as the one piece by the exit having no steps left, says more than one that all the others share.
 */
export function likeliestReason(attempts: readonly Attempt[]): string {
  const furthest = Math.max(...attempts.map(({ legalWords }) => legalWords));
  const reasons = unique(attempts.filter(({ legalWords }) => legalWords === furthest).map(({ reason }) => reason));
  const kinds = sortedBy(groupedBy(reasons, kindOf).values(), ({ length }) => length);
  return kinds
    .slice(0, MOST_REASONS)
    .map(([first]) => must(first))
    .join(' ');
}

/** Follows the best candidates until one is refused. */
function attemptFrom(position: Position, verb: Verb, words: readonly string[]): Attempt {
  const refusal = words.length > 0 ? refuseLast(position, verb, words) : undefined;
  if (refusal) return { reason: refusal, legalWords: words.length - 1 };
  const [best] = candidatesAfter(position, verb, words);
  if (best) return attemptFrom(position, verb, [...words, best.value]);
  const whole = words.length >= fewestWords(verb) ? refuseWhole(position, verb, words) : undefined;
  const reason = whole ?? `No order that begins with "${orderText({ verb: verb.name, words })}" can be given now.`;
  return { reason, legalWords: words.length };
}

/** Why no legal order begins with these words, which are legal so far. */
export function whyNothingFollows(position: Position, verb: Verb, words: readonly string[]): string {
  const next = [...candidatesAfter(position, verb, words)].slice(0, MOST_TRIED).map(({ value }) => [...words, value]);
  return likeliestReason((next.length > 0 ? next : [words]).map((each) => attemptFrom(position, verb, each)));
}
