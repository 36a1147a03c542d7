import { must, ok, type Result, refused } from '../../util/result.js';
import { didYouMean, listOf, quoted } from '../../util/words.js';
import { isSquare } from '../board/grid.js';
import type { Game } from '../game.js';
import {
  argumentAt,
  fewestWords,
  type Order,
  orderText,
  type Position,
  type Preview,
  type Verb,
  valuesOf,
} from '../verb.js';
import { candidatesAfter, choicesAfter, refuseLast, refuseWhole } from './choices.js';
import { couldLackPiece, formProblem, inForm, verbNamed } from './notation.js';
import { likeliestReason, readableChoices, whyNothingFollows } from './reasons.js';

const MOST_LISTED = 8;

function shortList(values: readonly string[]): string {
  return listOf(values.length > MOST_LISTED ? [...values.slice(0, MOST_LISTED), 'another'] : values, 'or');
}

/** The game's own spelling of a typed word. */
function spelled(position: Position, verb: Verb, before: readonly string[], typed: string): Result<string> {
  const argument = argumentAt(verb, before.length);
  const word = argument && inForm(argument, typed.toLowerCase());
  if (!argument || word === undefined) return refused(must(formProblem(verb, [typed], before.length)));
  const { form } = argument;
  if (form === 'direction' || form === 'number' || (form === 'square' && isSquare(word))) return ok(word);
  const name = argument.names?.(position).find((each) => each.toLowerCase() === word);
  if (name !== undefined) return ok(name);

  const values: string[] = [];
  for (const { value, nickname } of candidatesAfter(position, verb, before)) {
    if (value.toLowerCase() === word || nickname?.toLowerCase() === word) return ok(value);
    values.push(value);
  }
  if (form === 'place' && isSquare(word)) return ok(word);
  const offered = Array.from(choicesAfter(position, verb, before), ({ value }) => value);
  const hint = didYouMean(word, values) || (offered.length > 0 ? ` Try ${shortList(offered)}.` : '');
  return refused(`${quoted(typed)} cannot be chosen here.${hint}`);
}

/** Checks more words after some that are known to be legal, and gives them all in the game's own spelling. */
export function legalWordsAfter(
  position: Position,
  verb: Verb,
  known: readonly string[],
  typed: readonly string[],
): Result<string[]> {
  const words = [...known];
  for (const each of typed) {
    const word = spelled(position, verb, words, each);
    if (!word.ok) return word;
    words.push(word.value);
    const reason = refuseLast(position, verb, words);
    if (reason) return refused(reason);
  }
  return ok(words);
}

/** Checks the start of an order word by word, and gives it in the game's own spelling. */
export function legalStart(position: Position, verb: Verb, typed: readonly string[]): Result<string[]> {
  const barred = verb.refuse?.(position);
  return barred ? refused(barred) : legalWordsAfter(position, verb, [], typed);
}

function whatIsMissing(position: Position, verb: Verb, words: readonly string[]): string {
  const offered = Array.from(choicesAfter(position, verb, words), ({ value }) => value);
  if (offered.length === 0) return whyNothingFollows(position, verb, words);
  const { prompt } = must(argumentAt(verb, words.length));
  return `Something is missing. ${prompt} After "${orderText({ verb: verb.name, words })}", add ${shortList(offered)}.`;
}

function asWritten(position: Position, verb: Verb, typed: readonly string[]): Result<Order> {
  const words = legalStart(position, verb, typed);
  if (!words.ok) return words;
  const isShort = words.value.length < fewestWords(verb);
  const reason = isShort ? whatIsMissing(position, verb, words.value) : refuseWhole(position, verb, words.value);
  return reason ? refused(reason) : ok({ verb: verb.name, words: words.value });
}

function legalWordCount(position: Position, verb: Verb, words: readonly string[]): number {
  return words.findLastIndex((_, index) => legalStart(position, verb, words.slice(0, index + 1)).ok) + 1;
}

function withPieceLeftOut(position: Position, verb: Verb, typed: readonly string[]): Result<Order> {
  const readings = readableChoices(position, verb, []).map((choice) => {
    const words = [choice, ...typed];
    return { choice, words, order: asWritten(position, verb, words) };
  });
  const legal = readings.flatMap(({ order }) => (order.ok ? [order.value] : []));
  if (legal.length > 1) return refused(`Say which piece you mean: ${shortList(legal.map(orderText))}.`);
  if (legal[0]) return ok(legal[0]);
  if (readings.length === 0) return refused(verb.refuse?.(position) ?? whyNothingFollows(position, verb, []));
  const attempts = readings.flatMap(({ choice, words, order }) =>
    order.ok ? [] : { choice, reason: order.reason, legalWords: legalWordCount(position, verb, words) },
  );
  return refused(likeliestReason(attempts));
}

function namesOwnPiece(position: Position, verb: Verb, word = ''): boolean {
  return [...candidatesAfter(position, verb, [])].some(({ value, nickname }) =>
    [value, nickname].some((name) => name?.toLowerCase() === word.toLowerCase()),
  );
}

function couldFollowPiece(position: Position, verb: Verb, words: readonly string[]): boolean {
  return [...candidatesAfter(position, verb, [])].some(({ value }) => legalStart(position, verb, [value, ...words]).ok);
}

export function whyNotAwaited(game: Game, position: Position): string | undefined {
  const { awaited, outcome } = game.status(position.view);
  if (outcome) return 'The game is over.';
  if (awaited.some(({ seat }) => seat === position.seat)) return undefined;
  return `It is not the turn of ${position.seat}: the game waits for ${listOf(awaited.map(({ seat }) => seat))}.`;
}

/** The order in full and in the game's own spelling, or why it is refused. */
export function legalOrder(game: Game, position: Position, { verb: name, words }: Order): Result<Order> {
  const notAwaited = whyNotAwaited(game, position);
  if (notAwaited) return refused(notAwaited);
  const named = verbNamed(game.verbs, name);
  if (!named.ok) return named;
  const verb = named.value;

  const written = asWritten(position, verb, words);
  if (written.ok || !couldLackPiece(verb, words)) return written;
  if (formProblem(verb, words)) {
    const shortened = withPieceLeftOut(position, verb, words);
    // "kill hob" lacks a victim. It is not another madman's order to kill Hob.
    const lacksRest = words.length < fewestWords(verb) && words.length > 0 && legalStart(position, verb, words).ok;
    return !shortened.ok && lacksRest && !couldFollowPiece(position, verb, words) ? written : shortened;
  }
  // Both readings have the right form. A first word that names one of the seat's pieces means that piece.
  if (namesOwnPiece(position, verb, words[0])) return written;
  const shortened = withPieceLeftOut(position, verb, words);
  return shortened.ok || couldFollowPiece(position, verb, words.slice(0, 1)) ? shortened : written;
}

export function verbOf(game: Game, { verb: name }: Order): Verb {
  return must(
    game.verbs.find((verb) => verb.name === name),
    `a verb named ${name}`,
  );
}

/** For an order that `legalOrder` gave. */
export function previewOf(game: Game, position: Position, legal: Order): Preview {
  const verb = verbOf(game, legal);
  return verb.preview?.(position, valuesOf(position, verb, legal.words)) ?? {};
}
