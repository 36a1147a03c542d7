import { verbNamed } from '../../engine/orders/notation.js';
import { fewestWords, order, orderText, type Verb } from '../../engine/verb.js';
import { games } from '../../games/list.js';
import { orDecline } from '../../tables/index.js';
import { groupedBy, unique } from '../../util/lists.js';
import { capitalised, clipped, listOf } from '../../util/words.js';
import type { Command, OptionSpec, Request } from '../command.js';
import { tableHere } from '../here.js';
import { type ActingContext, contextToAct } from '../panel/context.js';
import { give, goOn, orCurrentPanel } from '../panel/give.js';
import { afterStart, afterWords } from '../panel/next.js';
import { panelOf } from '../panel/screen.js';
import { readingsScreen } from '../panel/screens/step.js';
import { surroundingsScreen, whoLooksAround } from '../panel/screens/surroundings.js';
import { showRefusal } from '../panel/show.js';
import { MENU_SIZE, type Reply } from '../reply.js';
import {
  asMeant,
  asTyped,
  type OptionName,
  type OptionWords,
  optionsTakenBy,
  optionWordsOf,
  piecesLeftOut,
  readingsOf,
} from './options.js';
import { suggestionsFor } from './suggestions.js';

const OPTIONS: Readonly<Record<OptionName, string>> = {
  piece: 'Which of yours acts; not needed if only one could',
  target: 'Where, or at whom',
  with: 'A weapon, a card or whatever else the order takes',
};
const LONGEST_DESCRIPTION = 100;

/** A verb in the game of this title. */
interface Use {
  readonly title: string;
  readonly verb: Verb;
}

async function contextHere(request: Request): Promise<ActingContext> {
  return contextToAct(await tableHere(request), request.actor.userId);
}

function verbOption(verbName: string, name: OptionName): OptionSpec {
  return {
    name,
    description: OPTIONS[name],
    type: 'text',
    async suggest(request, typed, options) {
      const context = await contextHere(request);
      const verb = orDecline(verbNamed(context.game.verbs, verbName));
      if (verb.refuse?.(context.position)) return [];
      const given = optionWordsOf(options);
      const found = suggestionsFor(context, verb, given, name, typed);
      // What is typed straight after the command lands in `piece`, and is often meant as the target.
      const mayBeTarget = name === 'piece' && found.length === 0 && given.target.length + given.with.length === 0;
      return mayBeTarget ? suggestionsFor(context, verb, { ...given, piece: [] }, 'target', typed) : found;
    },
  };
}

function descriptionOf(name: string, uses: readonly Use[]): string {
  const summaries = unique(uses.map(({ verb }) => verb.summary));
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

/** Gives the order, or asks in the panel for what is left out. */
function obey(request: Request, context: ActingContext, verb: Verb, given: OptionWords): Promise<Reply> | Reply {
  const typed = order(verb.name, ...asTyped(verb, given));
  const looker = whoLooksAround(context, typed);
  if (looker) return panelOf(context, surroundingsScreen(context, looker));
  const readings = [...readingsOf(context, verb, given)];
  const starts = readings.flatMap((reading) => (reading.ok ? [reading.value] : []));
  if (starts.length > MENU_SIZE) return goOn(request, context, afterWords(context, order(verb.name, ...given.piece)));
  if (starts.length > 1)
    return panelOf(
      context,
      readingsScreen(
        context,
        verb,
        starts.map(({ words }) => words),
      ),
    );

  const [start] = starts;
  const leftOut = piecesLeftOut(verb, given);
  const wordsMeant = leftOut + typed.words.length;
  const isEnough = wordsMeant >= fewestWords(verb) && typed.words.length >= leftOut;
  // If we had to fill in more than the piece, the order is confirmed as if it had been tapped together in the panel.
  if (start && (!isEnough || start.words.length > wordsMeant))
    return goOn(request, context, afterStart(context, start));
  if (isEnough) {
    // The words are read as a typed line if they make no order option by option, as when one is in the wrong option.
    const line = orderText(typed);
    return give(request, context.loaded, start?.asOrder() ?? line, { asks: 'always' }, line);
  }
  const [reason = ''] = readings.flatMap((reading) => (reading.ok ? [] : reading.reason));
  return showRefusal(request, context, reason);
}

/** One command serves every game that has a verb of this name. */
function verbCommand(name: string, uses: readonly Use[]): Command {
  return {
    name,
    description: descriptionOf(name, uses),
    options: optionsTakenBy(uses.map(({ verb }) => verb)).map((option) => verbOption(name, option)),
    async run(request, options) {
      const context = await contextHere(request);
      const verb = orDecline(verbNamed(context.game.verbs, name));
      const given = asMeant(context, verb, optionWordsOf(options));
      return orCurrentPanel(request, context.loaded, () => obey(request, context, verb, given));
    },
  };
}

export const verbCommands: readonly Command[] = Array.from(
  groupedBy(
    games.flatMap(({ title, verbs }) => verbs.map((verb) => ({ title, verb }))),
    ({ verb }) => verb.name,
  ),
  ([name, uses]) => verbCommand(name, uses),
);
