import { expect, test } from 'vitest';
import { whoLooksAround } from '../../../src/commands/panel/screens/surroundings.js';
import { asMeant, optionsTakenBy, readingsOf, wordsIn } from '../../../src/commands/verbs/options.js';
import { suggestionsFor } from '../../../src/commands/verbs/suggestions.js';
import { positionOf } from '../../../src/engine/position.js';
import { order, type Verb } from '../../../src/engine/verb.js';
import { games } from '../../../src/games/list.js';
import { randomPlay } from '../../support/random-play.js';

const NO_WORDS = { piece: [], target: [], with: [] };
const MOST_ORDERS = { apocalypse: 20 };

/** Sends back each option's suggestions, each alone. Gives whether there were any. */
function sendBack(context, verb: Verb): boolean {
  const offered = optionsTakenBy([verb]).flatMap((option) =>
    suggestionsFor(context, verb, NO_WORDS, option, '')
      .filter((_, index) => index % 5 === 0)
      .map(({ value }) => ({ option, value })),
  );
  for (const { option, value } of offered) {
    const where = `/${verb.name} ${option}:${value}`;
    const given = { ...NO_WORDS, [option]: wordsIn(value) };
    expect(suggestionsFor(context, verb, NO_WORDS, option, value), where).toContainEqual(
      expect.objectContaining({ value }),
    );
    if (whoLooksAround(context, order(verb.name, value))) continue;
    expect(asMeant(context, verb, given), where).toEqual(given);
    expect(
      [...readingsOf(context, verb, given)].some(({ ok }) => ok),
      where,
    ).toBe(true);
  }
  return offered.length > 0;
}

test.each(games)('in mid-game too, a suggestion of $title is understood in its own option', (game) => {
  const tried = new Set<Verb>();
  let orders = 0;
  for (const { state } of randomPlay(game, 1, game.players.least)) {
    const seat = game.status(state).awaited[0]?.seat;
    if (!seat || ++orders > (MOST_ORDERS[game.id] ?? 150)) break;
    const context = { game, state, position: positionOf(game, state, seat) };
    for (const verb of game.verbs)
      if (!tried.has(verb) && !verb.refuse?.(context.position) && sendBack(context, verb)) tried.add(verb);
  }
  expect(tried.size).toBeGreaterThan(3);
});
