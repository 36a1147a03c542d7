import { choicesAfter } from '../engine/choices.js';
import { legalStart } from '../engine/legality.js';
import { groupedBy, unique } from '../engine/lists.js';
import { verbNamed, wordsOf } from '../engine/notation.js';
import {
  type Argument,
  argumentAt,
  type Choice,
  fewestWords,
  order,
  type Position,
  takesPiece,
  type Verb,
} from '../engine/verb.js';
import { capitalised, clipped, listOf } from '../engine/words.js';
import { games } from '../games/list.js';
import { orDecline } from '../tables/declined.js';
import { seatToAct } from '../tables/orders.js';
import type { Command, OptionSpec, Options, Request, Suggestion } from './command.js';
import { tableHere } from './here.js';
import { labelOf } from './panel/choosing.js';
import { type Desk, deskOf } from './panel/desk.js';
import { continueOrder, give, orCurrentPanel } from './panel/show.js';
import { ownSquares, whoLooksAround } from './panel/surroundings.js';
import { MENU_SIZE } from './reply.js';

type OptionName = Argument['option'];

const OPTIONS: Readonly<Record<OptionName, string>> = {
  piece: 'Which of yours acts; not needed if only one could',
  target: 'Where, or at whom',
  with: 'A weapon, a card or whatever else the order takes',
};
const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];
const LONGEST_DESCRIPTION = 100;

async function deskHere(request: Request): Promise<Desk> {
  const open = await tableHere(request);
  return deskOf(open, seatToAct(open.table, request.actor.userId));
}

function wordsIn(text = ''): string[] {
  return wordsOf(text.replace(/[,;]/g, ' '));
}

/** Deals the options' words to the verb's arguments, up to the first argument that gets none. */
function dealWords(
  verb: Verb,
  textOf: (option: OptionName) => string | undefined,
  first = 0,
): { dealt: string[]; spare: string[] } {
  const hands = new Map(OPTION_NAMES.map((name) => [name, wordsIn(textOf(name))]));
  const dealt: string[] = [];
  for (;;) {
    const argument = argumentAt(verb, first + dealt.length);
    const word = argument && hands.get(argument.option)?.shift();
    if (word === undefined) return { dealt, spare: [...hands.values()].flat() };
    dealt.push(word);
  }
}

/** The legal starts of an order that the options make. If the piece is left out, there is one for each piece. */
function startsOf(
  at: Position,
  verb: Verb,
  textOf: (option: OptionName) => string | undefined,
  everyPiece: boolean,
): string[][] {
  const pieces = everyPiece ? Array.from(choicesAfter(at, verb, []), ({ value }) => [value]) : [[]];
  const { dealt } = dealWords(verb, textOf, everyPiece ? 1 : 0);
  return pieces.flatMap((piece) => {
    const start = legalStart(at, verb, [...piece, ...dealt]);
    return start.ok ? [start.value] : [];
  });
}

/** What is legal next in the focused option, after any words that it holds already. */
function suggestionsFor(desk: Desk, verb: Verb, focused: OptionName, typed: string, options: Options): Suggestion[] {
  const { at } = desk;
  const words = wordsIn(typed);
  const partial = /[\s,]$/.test(typed) ? '' : (words.pop() ?? '');
  const textOf = (option: OptionName): string | undefined =>
    option === focused ? words.join(' ') : focused === 'piece' ? undefined : options.text(option);
  const starts = startsOf(at, verb, textOf, focused !== 'piece' && takesPiece(verb) && !options.text('piece'));
  const open = starts.filter((start) => argumentAt(verb, start.length)?.option === focused);
  const [piece] = wordsIn(options.text('piece'));
  const here = focused === 'target' && words.length === 0 ? ownSquares(desk, verb.name, piece) : [];
  const isLook = ({ value }: Choice): boolean =>
    !!whoLooksAround(desk, order(verb.name, ...(piece ? [piece] : []), value));
  const found = new Map<string, Suggestion>();
  for (const choices of [here.filter(isLook), ...open.map((start) => choicesAfter(at, verb, start))]) {
    for (const choice of choices) {
      const value = [...words, choice.value].join(' ');
      const name = [[...words, labelOf(choice)].join(' '), choice.detail].filter(Boolean).join(' · ');
      const fits = `${choice.value} ${labelOf(choice)}`
        .toLowerCase()
        .split(' ')
        .some((word) => word.startsWith(partial));
      if (fits && !found.has(value)) found.set(value, { name, value });
      if (found.size === MENU_SIZE) return [...found.values()];
    }
  }
  return [...found.values()];
}

function verbOption(verbName: string, name: OptionName): OptionSpec {
  return {
    name,
    description: OPTIONS[name],
    type: 'text',
    async suggest(request, typed, options) {
      const desk = await deskHere(request);
      const verb = orDecline(verbNamed(desk.game.verbs, verbName));
      return verb.refuse?.(desk.at) ? [] : suggestionsFor(desk, verb, name, typed, options);
    },
  };
}

function descriptionOf(name: string, uses: readonly { title: string; summary: string }[]): string {
  const summaries = unique(uses.map(({ summary }) => summary));
  const where =
    uses.length === games.length
      ? 'any game'
      : listOf(
          uses.map(({ title }) => title),
          'or',
        );
  return clipped(
    summaries.length === 1 ? summaries.join('') : `${capitalised(name)}, in ${where}`,
    LONGEST_DESCRIPTION,
  );
}

function verbCommand(name: string, description: string): Command {
  return {
    name,
    description,
    options: OPTION_NAMES.map((option) => verbOption(name, option)),
    async run(request, options) {
      const desk = await deskHere(request);
      const verb = orDecline(verbNamed(desk.game.verbs, name));
      const textOf = (option: OptionName): string | undefined => options.text(option);
      const first = takesPiece(verb) && !textOf('piece') ? 1 : 0;
      const { dealt, spare } = dealWords(verb, textOf, first);
      const words = [...dealt, ...spare];
      const pieceOnly = first === 1 && words.length === 0;
      return orCurrentPanel(request, desk.table.id, async () => {
        if (whoLooksAround(desk, order(name, ...words))) return continueOrder(request, desk, [name, ...words]);
        if (!pieceOnly && first + words.length >= fewestWords(verb)) {
          return give(request, desk.table.id, [name, ...words].join(' '), { asks: 'always' });
        }
        // What is left out is asked for in the panel.
        const [only, ...others] = first === 1 ? startsOf(desk.at, verb, textOf, true) : [dealt];
        return continueOrder(request, desk, [name, ...(only && others.length === 0 ? only : [])]);
      });
    },
  };
}

export const verbCommands: readonly Command[] = Array.from(
  groupedBy(
    games.flatMap(({ title, verbs }) => verbs.map(({ name, summary }) => ({ name, title, summary }))),
    ({ name }) => name,
  ),
  ([name, uses]) => verbCommand(name, descriptionOf(name, uses)),
);
