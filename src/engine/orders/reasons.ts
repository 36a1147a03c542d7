// Why no order can be made of some words, when each piece or choice is refused for a reason of its own.

import { groupedBy } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { fewestWords, orderText, type Position, readWords, type Verb } from '../verb.js';
import { candidatesAfter, refuseLast, refuseWhole } from './choices.js';

const MOST_REASONS = 2;
/** Keeps the search for a reason short where an argument has hundreds of candidates. */
const MOST_TRIED = 12;

/** One choice, followed up until it was refused. */
export interface Attempt {
  readonly choice: string;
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

/** "It is Ana's go", said of Bob, leaves Ana's own reason to be given. */
function pointsElsewhere({ choice, reason }: Attempt, attempts: readonly Attempt[]): boolean {
  const named = reason.split(/[^\p{L}\d-]+/u);
  return !named.includes(choice) && attempts.some((other) => named.includes(other.choice));
}

/**
 * The player probably meant the attempt that came nearest to being legal. Among those, a reason that only one has, such
 * as the one piece by the exit having no steps left, says more than one that all the others share.
 */
export function likeliestReason(attempts: readonly Attempt[]): string {
  const furthest = Math.max(...attempts.map(({ legalWords }) => legalWords));
  const nearest = attempts.filter(({ legalWords }) => legalWords === furthest);
  const direct = nearest.filter((each) => !pointsElsewhere(each, nearest));
  const kinds = [...groupedBy(direct.length > 0 ? direct : nearest, ({ reason }) => kindOf(reason)).values()];
  const rarest = Math.min(...kinds.map(({ length }) => length));
  const reasons = kinds.filter(({ length }) => length === rarest).map(([first]) => must(first).reason);
  return reasons.slice(0, MOST_REASONS).join(' ');
}

/** The choices after some words that stand for something. A game may list others, such as a rival's pieces, to refuse them. */
export function readableChoices(position: Position, verb: Verb, words: readonly string[]): string[] {
  const all = Array.from(candidatesAfter(position, verb, words), ({ value }) => value);
  const readable = all.filter((value) => readWords(position, verb, [...words, value]).ok);
  return readable.length > 0 ? readable : all;
}

/** Follows the best candidates until one is refused. */
function followUp(position: Position, verb: Verb, words: readonly string[]): Omit<Attempt, 'choice'> {
  const refusal = words.length > 0 ? refuseLast(position, verb, words) : undefined;
  if (refusal) return { reason: refusal, legalWords: words.length - 1 };
  const [best] = candidatesAfter(position, verb, words);
  if (best) return followUp(position, verb, [...words, best.value]);
  const whole = words.length >= fewestWords(verb) ? refuseWhole(position, verb, words) : undefined;
  const reason = whole ?? `No order that begins with "${orderText({ verb: verb.name, words })}" can be given now.`;
  return { reason, legalWords: words.length };
}

/** Why no legal order begins with these words, which are legal so far. */
export function whyNothingFollows(position: Position, verb: Verb, words: readonly string[]): string {
  const choices = readableChoices(position, verb, words).slice(0, MOST_TRIED);
  if (choices.length === 0) return followUp(position, verb, words).reason;
  return likeliestReason(choices.map((choice) => ({ choice, ...followUp(position, verb, [...words, choice]) })));
}
