import { ok, type Result, refused } from '../../util/result.js';
import { didYouMean, listOf, quoted } from '../../util/words.js';
import { DIRECTIONS, type Direction, isSquare } from '../board/grid.js';
import {
  type Argument,
  argumentAt,
  END,
  fewestWords,
  MOVE,
  type Order,
  takesPiece,
  usageOf,
  type Verb,
} from '../verb.js';

const SHORT_DIRECTIONS: ReadonlyMap<string, Direction> = new Map([
  ...DIRECTIONS.flatMap((direction): [string, Direction][] => [
    [direction, direction],
    [direction.replace(/orth|outh|ast|est/g, ''), direction],
  ]),
  ['up', 'north'],
  ['right', 'east'],
  ['down', 'south'],
  ['left', 'west'],
]);

const EXPECTED: Readonly<Record<Argument['form'], string>> = {
  square: 'a square, such as d4',
  direction: 'a direction, such as north or n',
  number: 'a number',
  name: 'a name',
  place: 'a square or a name',
};

/** What a sentence has between the words of an order: "move from d2 to d4". No piece can have one as its name. */
const LINKING_WORDS = new Set(['to', 'from', 'at', 'on', 'onto', 'into', 'with', 'the', 'and', 'then', 'please']);
/** Other ways to say the two verbs that every game has. A game's own verb of the same name comes first. */
const MOVE_WORDS = /^(go(es)?|walks?)$/;
const END_PHRASES = /^(done|pass|finish(ed)?|im done|(end|finish) (my |of )?turn)$/;

/** The text of each order in a line. They are parted as sentences are, or by "then", or by "and" before a verb. */
export function splitOrders(verbs: readonly Verb[], line: string): string[] {
  const names = verbs.map(({ name }) => name).join('|');
  const parting = new RegExp(`[;,\\r\\n]|[.!?]+(?!\\S)|\\sthen\\s|\\sand (?=(?:${names})(?![\\w-]))`, 'i');
  return line
    .normalize('NFKC')
    .split(parting)
    .map((text) => text.trim())
    .filter((text) => wordsOf(text).length > 0);
}

export function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .replace(/[`"“”'‘’()!?]/g, '')
    .replace(/^\/|[.:]+(?!\S)/g, '')
    .replace(/-*>|[→–—]|\s-\s/g, ' ')
    .split(/\s+/)
    .flatMap((word) => (/^([a-z]{1,2}\d+-?){2,}$/.test(word) ? (word.match(/[a-z]+\d+/g) ?? []) : word))
    .filter((word) => word !== '' && !LINKING_WORDS.has(word));
}

/** The word as the argument's form spells it, or nothing if it is not of that form. */
export function inForm(argument: Argument, word: string): string | undefined {
  switch (argument.form) {
    case 'square':
      return isSquare(word) || argument.nicknames?.includes(word) ? word : undefined;
    case 'direction':
      return SHORT_DIRECTIONS.get(word.replace('-', ''));
    case 'number':
      return /^\d{1,6}$/.test(word) ? String(Number(word)) : undefined;
    default:
      return word;
  }
}

/** What is wrong with the form of the words, if they begin at argument `first`. */
export function formProblem(verb: Verb, words: readonly string[], first = 0): string | undefined {
  for (const [index, word] of words.entries()) {
    const argument = argumentAt(verb, first + index);
    if (!argument) return `${quoted(word)} is one word too many. The order is ${usageOf(verb)}; put ; between orders.`;
    if (inForm(argument, word) === undefined) {
      return `${quoted(word)} is not ${EXPECTED[argument.form]}. The order is ${usageOf(verb)}.`;
    }
  }
  if (first + words.length >= fewestWords(verb)) return undefined;
  return `Something is missing. The order is ${usageOf(verb)}.`;
}

export function couldLackPiece(verb: Verb, words: readonly string[]): boolean {
  return takesPiece(verb) && formProblem(verb, words, 1) === undefined;
}

export function verbNamed(verbs: readonly Verb[], name: string): Result<Verb> {
  const verb = verbs.find((candidate) => candidate.name === name);
  if (verb) return ok(verb);
  const names = verbs.map((known) => known.name);
  return refused(`${quoted(name)} is no order in this game.${didYouMean(name, names)} It has ${listOf(names)}.`);
}

/** The verb that a word stands for in a sentence: "shoots", "go". */
function verbSaid(verbs: readonly Verb[], word = ''): string | undefined {
  const names = verbs.map(({ name }) => name);
  const forms = [word, word.replace(/s$/, ''), word.replace(/es$/, ''), ...(MOVE_WORDS.test(word) ? [MOVE] : [])];
  return forms.find((form) => names.includes(form));
}

/** "Pa shoots d4", "d1-d4" and "end my turn", as the notation has them. */
function verbFirst(verbs: readonly Verb[], words: readonly string[]): readonly string[] {
  const [first = '', second, ...rest] = words;
  if (END_PHRASES.test(words.join(' ')) && (second || !verbSaid(verbs, first))) return [END];
  const leading = verbSaid(verbs, first);
  if (leading) return [leading, ...words.slice(1)];
  const following = verbSaid(verbs, second);
  if (following) return first === 'i' ? verbFirst(verbs, words.slice(1)) : [following, first, ...rest];
  return isSquare(first) ? [MOVE, ...words] : words;
}

export function parseOrder(verbs: readonly Verb[], text: string): Result<Order> {
  const [name = text, ...words] = verbFirst(verbs, wordsOf(text));
  const verb = verbNamed(verbs, name);
  if (!verb.ok) return verb;
  const problem = formProblem(verb.value, words);
  return problem && !couldLackPiece(verb.value, words) ? refused(problem) : ok({ verb: name, words });
}

/** Checks only verbs and the form of their arguments. One mistake spoils the whole line. */
export function parseOrders(verbs: readonly Verb[], line: string): Result<Order[]> {
  const orders: Order[] = [];
  for (const text of splitOrders(verbs, line)) {
    const parsed = parseOrder(verbs, text);
    if (!parsed.ok) return parsed;
    orders.push(parsed.value);
  }
  return ok(orders);
}
