import { ok, type Result, refused } from '../../util/result.js';
import { didYouMean, listOf, nearestTo, quoted } from '../../util/words.js';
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
/** What a sentence has between who acts and the verb: "Ma builds a wall", "Wren is done". */
const HELPING_WORDS = /^(is|will|makes?|builds?|a|some)$/;
/** Other ways to say the commonest verbs. A game's own verb of the same name comes first. */
const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [/^(go(es)?|walks?|runs?)$/, MOVE],
  [/^fires?$/, 'shoot'],
  [/^rolls?$/, 'activate'],
];
const END_PHRASES = /^(done|pass|finish(ed)?|(im|i am) done|(end|finish) (my |of )?turn)$/;

const SEVERAL = String.raw`((?:[\p{L}\d]+, ?)*[\p{L}\d]+,? and [\p{L}\d]+)`;
const MOVE_OF_SEVERAL = new RegExp(
  String.raw`(?<=^|[;.\n] ?)(?:move ${SEVERAL}|${SEVERAL} (?:move|go)) to ([a-z]{1,2}\d+)`,
  'giu',
);

/** "Move Mara and Nell to b3" is an order for each. */
function oneMoveEach(line: string): string {
  return line.replace(MOVE_OF_SEVERAL, (_, after: string | undefined, before: string, to: string) =>
    (after ?? before)
      .split(/,? and |, ?/i)
      .map((piece) => `${MOVE} ${piece} ${to}`)
      .join('; '),
  );
}

/** The text of each order in a line. They are parted as sentences are, or by "then", or by "and" before a verb. */
export function splitOrders(verbs: readonly Verb[], line: string): string[] {
  const names = verbs.map(({ name }) => name).join('|');
  const parting = new RegExp(`[;,\\r\\n]|[.!?]+(?!\\S)|\\sthen\\s|\\sand (?=(?:${names})(?:e?s)?(?![\\w-]))`, 'i');
  // The comma of "Mara, move to b2" parts nothing.
  const address = new RegExp(`(?<=^|[;.\\n] ?)(\\p{L}+),(?=\\s*(?:${names})\\b)`, 'giu');
  const isOrder = (word: string): boolean => !!verbSaid(verbs, verbFirst(verbs, wordsOf(word))[0]);
  return oneMoveEach(line.normalize('NFKC'))
    .replace(address, (whole, word: string) => (isOrder(word) ? whole : `${word} `))
    .split(parting)
    .map((text) => text.trim())
    .filter((text) => wordsOf(text).length > 0);
}

export function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .replace(/[`"“”'‘’()!?]/g, '')
    .replace(/\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200d|\ufe0f/gu, ' ')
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
  const synonyms = SYNONYMS.flatMap(([said, name]) => (said.test(word) ? name : []));
  const forms = [word, word.replace(/s$/, ''), word.replace(/es$/, ''), ...synonyms];
  return forms.find((form) => names.includes(form));
}

/** "Pa shoots d4", "d1-d4" and "end my turn", as the notation has them. */
function verbFirst(verbs: readonly Verb[], words: readonly string[]): readonly string[] {
  const [first = '', second, ...rest] = words;
  if (END_PHRASES.test(words.join(' ')) && (second || !verbSaid(verbs, first))) return [END];
  const leading = verbSaid(verbs, first);
  if (leading) return [leading, ...words.slice(1)];
  const following = verbSaid(verbs, second);
  if (following) return /^(i|ok|okay)$/.test(first) ? verbFirst(verbs, words.slice(1)) : [following, first, ...rest];
  if (second && HELPING_WORDS.test(second) && first !== 'i') return verbFirst(verbs, [first, ...rest]);
  return isSquare(first) ? [MOVE, ...words] : words;
}

/** People copy our prompts and buttons: "the zombie on d5" is d5, "horde A" is A, and "Roll for Kurt" names Kurt. */
const COPIED_WORDS = [
  /\b(?:an? (?:new )?)?(?:zombie|pack) (?:on|at|from) (?=[a-z]{1,2}\d)/gi,
  /\bdoor (?=to )/gi,
  /(?<=\w )horde (?=[a-z]\b)/gi,
  /(?<=\bhorde )(?:after|towards?) (?=\w)|(?<=\broll )for (?=\w)/gi,
];

function withoutCopiedWords(text: string): string {
  return COPIED_WORDS.reduce((rest, words) => rest.replace(words, ''), text);
}

/** "Mara to b3" is a move. */
function withVerb(verbs: readonly Verb[], text: string): string {
  const [first = '', square = '', ...more] = wordsOf(text);
  const isMove = /\sto\s|[>→]/i.test(text) && isSquare(square) && more.length === 0;
  return isMove && !verbSaid(verbs, first) && !isSlipOf(verbs, first) ? `${MOVE} ${text}` : text;
}

function isSlipOf(verbs: readonly Verb[], word: string): boolean {
  return !!nearestTo(
    word,
    verbs.map(({ name }) => name),
  );
}

/** A sentence can end with what the notation has earlier: "move to d4 from d2", "shoot b2 with the pistol". */
function inNotationOrder(verb: Verb, text: string, words: readonly string[]): readonly string[] {
  const [last, before] = words.toReversed();
  const link = /\b(from|with) (?:the )?\S+$/i.exec(text.trim())?.[1]?.toLowerCase();
  if (!link || !last || !before || !argumentAt(verb, words.length - 1)) return words;
  const [first, second] = Object.values(verb.args);
  const others = words.slice(0, -1);
  const isSource = link === 'from' ? isSquare(last) || !takesPiece(verb) : first?.form === 'square';
  if (isSource && second && first?.form !== 'name') return [last, ...others];
  // "Go to b3 with Mara".
  if (link === 'with' && takesPiece(verb) && words.length === 2 && isSquare(before) && second?.option === 'target')
    return [last, before];
  const isTool = link === 'with' && second?.option === 'with' && isSquare(before);
  return isTool ? [...others.slice(0, -1), last, before] : words;
}

/** "Move Nell from a2 to b2" says twice who moves. */
function withoutOwnSquare(verb: Verb, text: string, words: readonly string[]): readonly string[] {
  const [name = '', square = ''] = words;
  const isSpare = words.length === 3 && !argumentAt(verb, 2) && !isSquare(name) && isSquare(square);
  return isSpare && new RegExp(`\\b(from|on) ${square} to\\b`, 'i').test(text) ? words.toSpliced(1, 1) : words;
}

export function parseOrder(verbs: readonly Verb[], typed: string): Result<Order> {
  const text = withVerb(verbs, withoutCopiedWords(typed));
  const [name = text, ...said] = verbFirst(verbs, wordsOf(text));
  // In "Mara attacks" it is not Mara that is unknown.
  const isSlip = said.length === 0 || isSlipOf(verbs, name);
  const verb = verbNamed(verbs, isSlip ? name : typed);
  if (!verb.ok) return verb;
  const words = inNotationOrder(verb.value, text, withoutOwnSquare(verb.value, text, said));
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
