import { choicesAfter } from '../../engine/orders/choices.js';
import { type Choice, order, type Verb } from '../../engine/verb.js';
import type { PanelContext } from '../panel/context.js';
import { labelOf } from '../panel/picker/labels.js';
import { ownSquares, whoLooksAround } from '../panel/screens/surroundings.js';
import { MENU_SIZE } from '../reply.js';
import type { Suggestion } from '../suggestion.js';
import { type OptionName, type OptionWords, readingsOf, wordsIn } from './options.js';

/** The legal next words for the option being typed, given what the other options hold. */
function* choicesFor(context: PanelContext, verb: Verb, given: OptionWords, typing: OptionName): Generator<Choice> {
  const { position } = context;
  if (typing === 'target' && given.target.length === 0) {
    const looks = ({ value }: Choice): boolean => !!whoLooksAround(context, order(verb.name, ...given.piece, value));
    yield* ownSquares(context, verb.name, given.piece[0]).filter(looks);
  }
  for (const start of readingsOf(context, verb, given, typing)) {
    if (start.ok) yield* choicesAfter(position, verb, start.value.words);
  }
}

/** Its label and detail, without repeating its value: "on a1 · 4 points left" for Ann. */
function detailOf(choice: Choice): string {
  const label = labelOf(choice);
  const repeats = `${label} `.toLowerCase().startsWith(`${choice.value} `.toLowerCase());
  return [repeats ? label.slice(choice.value.length).replace(/^[ ·]+/, '') : label, choice.detail]
    .filter(Boolean)
    .join(' · ');
}

export function suggestionsFor(
  context: PanelContext,
  verb: Verb,
  others: OptionWords,
  typing: OptionName,
  typed: string,
): Suggestion[] {
  const words = wordsIn(typed);
  const partial = /[\s,]$/.test(typed) ? '' : (words.pop() ?? '');
  const given = { ...others, [typing]: words };
  const suitsTheRest = ({ value }: Choice): boolean =>
    [...readingsOf(context, verb, { ...given, [typing]: [...words, value] })].some(({ ok }) => ok);
  // People fill in the target first, even where the verb takes it last.
  const hasTarget = typing === 'with' && given.target.length > 0;
  const found = new Map<string, Suggestion>();
  for (const choice of choicesFor(context, verb, given, typing)) {
    const value = [...words, choice.value].join(' ');
    const fits = `${choice.value} ${labelOf(choice)}`
      .toLowerCase()
      .split(' ')
      .some((word) => word.startsWith(partial));
    if (fits && !found.has(value) && (!hasTarget || suitsTheRest(choice)))
      found.set(value, { value, detail: detailOf(choice) });
    if (found.size === MENU_SIZE) break;
  }
  return [...found.values()];
}
