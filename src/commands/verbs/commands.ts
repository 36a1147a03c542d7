import { verbNamed } from '../../engine/orders/notation.js';
import { fewestWords, order, type Verb } from '../../engine/verb.js';
import { games } from '../../games/list.js';
import { seatToAct } from '../../tables/play/orders.js';
import { orDecline } from '../../tables/refusal.js';
import { groupedBy, unique } from '../../util/lists.js';
import { refused } from '../../util/result.js';
import { capitalised, clipped, listOf } from '../../util/words.js';
import type { Command, OptionSpec, Request } from '../command.js';
import { plain } from '../format/markup.js';
import { tableHere } from '../here.js';
import { contextOf, type PanelContext, panelOf } from '../panel/context.js';
import { readingsScreen } from '../panel/screens.js';
import { continueOrder, give, orCurrentPanel, showPanel } from '../panel/show.js';
import { whoLooksAround } from '../panel/surroundings.js';
import { MENU_SIZE, type Reply } from '../reply.js';
import { asTyped, type OptionName, type OptionWords, optionWordsOf, piecesLeftOut, readingsOf } from './options.js';
import { suggestionsFor } from './suggestions.js';

const OPTIONS: Readonly<Record<OptionName, string>> = {
  piece: 'Which of yours acts; not needed if only one could',
  target: 'Where, or at whom',
  with: 'A weapon, a card or whatever else the order takes',
};
const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];
const LONGEST_DESCRIPTION = 100;

async function contextHere(request: Request): Promise<PanelContext> {
  const open = await tableHere(request);
  return contextOf(open, seatToAct(open.table, request.actor.userId));
}

function verbOption(verbName: string, name: OptionName): OptionSpec {
  return {
    name,
    description: OPTIONS[name],
    type: 'text',
    async suggest(request, typed, options) {
      const context = await contextHere(request);
      const verb = orDecline(verbNamed(context.game.verbs, verbName));
      return verb.refuse?.(context.position) ? [] : suggestionsFor(context, verb, optionWordsOf(options), name, typed);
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

/** Gives the order, or asks in the panel for what is left out. */
function obey(request: Request, context: PanelContext, verb: Verb, given: OptionWords): Promise<Reply> | Reply {
  const { name } = verb;
  const typed = asTyped(verb, given);
  if (whoLooksAround(context, order(name, ...typed))) return continueOrder(request, context, [name, ...typed]);
  const barred = verb.refuse?.(context.position);
  const readings = barred ? [refused(barred)] : [...readingsOf(context.position, verb, given)];
  const starts = readings.flatMap((reading) => (reading.ok ? [reading.value] : []));
  if (starts.length > MENU_SIZE) return continueOrder(request, context, [name, ...given.piece]);
  if (starts.length > 1) return panelOf(context, readingsScreen(context, verb, starts));

  const [start] = starts;
  const leftOut = piecesLeftOut(verb, given);
  const isEnough = leftOut + typed.length >= fewestWords(verb) && typed.length >= leftOut;
  // An order that we had to fill in further gets the panel's second look.
  if (start && (!isEnough || start.length > leftOut + typed.length))
    return continueOrder(request, context, [name, ...start]);
  if (isEnough) return give(request, context.table.id, [name, ...typed].join(' '), { asks: 'always' });
  const [reason = ''] = readings.flatMap((reading) => (reading.ok ? [] : reading.reason));
  return showPanel(context, request.actor.userId, { note: plain(reason) });
}

function verbCommand(name: string, description: string): Command {
  return {
    name,
    description,
    options: OPTION_NAMES.map((option) => verbOption(name, option)),
    async run(request, options) {
      const context = await contextHere(request);
      const verb = orDecline(verbNamed(context.game.verbs, name));
      return orCurrentPanel(request, context.table.id, async () =>
        obey(request, context, verb, optionWordsOf(options)),
      );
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
