import { must, ok, type Result, refused } from '../../util/result.js';
import { didYouMean, listOf, quoted } from '../../util/words.js';
import { isSquare } from '../board/grid.js';
import type { Game } from '../game.js';
import { argumentAt, type Order, orderText, type Position, type Preview, type Verb, valuesOf } from '../verb.js';
import { candidatesAfter, choicesAfter, refuseLast, refuseWhole, whyNothingFollows } from './choices.js';
import { couldLackPiece, formProblem, inForm, verbNamed } from './notation.js';

const MOST_LISTED = 8;

function shortList(values: readonly string[]): string {
  return listOf(values.length > MOST_LISTED ? [...values.slice(0, MOST_LISTED), 'another'] : values, 'or');
}

/** The game's own spelling of a typed word. */
function spelled(at: Position, verb: Verb, before: readonly string[], typed: string): Result<string> {
  const argument = argumentAt(verb, before.length);
  const word = argument && inForm(argument, typed.toLowerCase());
  if (!argument || word === undefined) return refused(must(formProblem(verb, [typed], before.length)));
  const { form } = argument;
  if (form === 'direction' || form === 'number' || (form === 'square' && isSquare(word))) return ok(word);

  const values: string[] = [];
  for (const { value, nickname } of candidatesAfter(at, verb, before)) {
    if (value.toLowerCase() === word || nickname?.toLowerCase() === word) return ok(value);
    values.push(value);
  }
  if (form === 'place' && isSquare(word)) return ok(word);
  const offered = Array.from(choicesAfter(at, verb, before), ({ value }) => value);
  const hint = didYouMean(word, values) || (offered.length > 0 ? ` Try ${shortList(offered)}.` : '');
  return refused(`${quoted(typed)} cannot be chosen here.${hint}`);
}

/** Checks the start of an order word by word, and gives it in the game's own spelling. */
export function legalStart(at: Position, verb: Verb, typed: readonly string[]): Result<string[]> {
  const barred = verb.refuse?.(at);
  if (barred) return refused(barred);
  const words: string[] = [];
  for (const each of typed) {
    const word = spelled(at, verb, words, each);
    if (!word.ok) return word;
    words.push(word.value);
    const reason = refuseLast(at, verb, words);
    if (reason) return refused(reason);
  }
  return ok(words);
}

function asWritten(at: Position, verb: Verb, typed: readonly string[]): Result<Order> {
  const words = legalStart(at, verb, typed);
  if (!words.ok) return words;
  const reason = formProblem(verb, words.value) ?? refuseWhole(at, verb, words.value);
  return reason ? refused(reason) : ok({ verb: verb.name, words: words.value });
}

function withPieceLeftOut(at: Position, verb: Verb, typed: readonly string[]): Result<Order> {
  const readings = Array.from(candidatesAfter(at, verb, []), ({ value }) => asWritten(at, verb, [value, ...typed]));
  const legal = readings.flatMap((reading) => (reading.ok ? [reading.value] : []));
  if (legal.length > 1) return refused(`Say which piece you mean: ${shortList(legal.map(orderText))}.`);
  if (legal[0]) return ok(legal[0]);
  return readings[0] ?? refused(verb.refuse?.(at) ?? whyNothingFollows(at, verb, []));
}

function namesOwnPiece(at: Position, verb: Verb, word = ''): boolean {
  return [...candidatesAfter(at, verb, [])].some(({ value, nickname }) =>
    [value, nickname].some((name) => name?.toLowerCase() === word.toLowerCase()),
  );
}

function couldFollowPiece(at: Position, verb: Verb, words: readonly string[]): boolean {
  return [...candidatesAfter(at, verb, [])].some(({ value }) => legalStart(at, verb, [value, ...words]).ok);
}

/** The order in full and in the game's own spelling, or why it is refused. */
export function legalOrder(game: Game, at: Position, { verb: name, words }: Order): Result<Order> {
  const { awaited, outcome } = game.status(at.view);
  if (outcome) return refused('The game is over.');
  if (!awaited.some(({ seat }) => seat === at.seat)) {
    return refused(`It is not the turn of ${at.seat}: the game waits for ${listOf(awaited.map(({ seat }) => seat))}.`);
  }
  const named = verbNamed(game.verbs, name);
  if (!named.ok) return named;
  const verb = named.value;

  const written = asWritten(at, verb, words);
  if (written.ok || !couldLackPiece(verb, words)) return written;
  if (formProblem(verb, words)) return withPieceLeftOut(at, verb, words);
  // Both readings have the right form. A first word that names one of the seat's pieces means that piece.
  if (namesOwnPiece(at, verb, words[0])) return written;
  const shortened = withPieceLeftOut(at, verb, words);
  return shortened.ok || couldFollowPiece(at, verb, words.slice(0, 1)) ? shortened : written;
}

export function verbOf(game: Game, { verb: name }: Order): Verb {
  return must(
    game.verbs.find((verb) => verb.name === name),
    `a verb named ${name}`,
  );
}

/** For an order that `legalOrder` gave. */
export function previewOf(game: Game, at: Position, legal: Order): Preview {
  const verb = verbOf(game, legal);
  return verb.preview?.(at, valuesOf(at, verb, legal.words)) ?? {};
}
