import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { whoLooksAround } from '../../../src/commands/panel/screens/surroundings.js';
import { labelOfSuggestion, withoutNotes } from '../../../src/commands/suggestion.js';
import { asMeant, type OptionName, optionsTakenBy, readingsOf, wordsIn } from '../../../src/commands/verbs/options.js';
import { suggestionsFor } from '../../../src/commands/verbs/suggestions.js';
import type { Game } from '../../../src/engine/game.js';
import { isAvailable } from '../../../src/engine/orders/choices.js';
import { positionOf } from '../../../src/engine/position.js';
import { order, type Verb } from '../../../src/engine/verb.js';
import { games } from '../../../src/games/list.js';
import { duel, grunts, squad, TRUCK } from '../../games/apocalypse/table.js';
import * as axe from '../../games/axe/support.js';
import { recordingOf } from '../../games/recording.js';
import * as rivals from '../../games/rivals/support.js';
import * as zones from '../../games/zones/support.js';

const NO_WORDS = { piece: [], target: [], with: [] };
const truckWith = (men: object) => [squad('truck', 'j10', TRUCK), men, grunts('k20')];

/** Positions for the verbs that a recorded game may have no use for. */
const RARE = {
  axe: () => [axe.start('zombies', { pack: 'u21' })],
  zones: () => [
    zones.start([zones.ann('a1'), zones.car('a1')]),
    zones.start([zones.ann('a1'), zones.car('a1', 'Ann')]),
    zones.start([zones.ann('a1', { name: 'Mara', xp: 19, hands: ['rifle', 'scope'] })]),
  ],
  rivals: () => [
    rivals.start([rivals.ana('d5'), rivals.rex('e5')], rivals.ASK).do('activate Ana; move e5', [4, 4, 1, 4, 2]),
  ],
  apocalypse: () => [
    duel([squad('men', 'a1', { type: 'jet-pack' })]),
    duel([squad('seer', 'j3', { mastery: 1 }), grunts('j13')], { dice: [4] }),
    duel(truckWith(squad('men', 'k6'))),
    duel(truckWith(squad('men', 'j10', {}, { aboard: 'truck' }))),
    duel([], { turn: 'zombies', options: { firstZombie: true } }),
  ],
};

/** Sends back some of an option's suggestions, each alone and by its name. Gives whether there were any. */
function sendBack(context, verb: Verb, option: OptionName): boolean {
  const offered = suggestionsFor(context, verb, NO_WORDS, option, '').filter((_, index) => index % 5 === 0);
  for (const suggestion of offered) {
    const value = withoutNotes(labelOfSuggestion(suggestion));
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

/** Every position of the game's recorded games. */
function recordedStates(game: Game) {
  const folder = new URL('../../games/recorded/', import.meta.url);
  const states: unknown[] = [];
  for (const file of readdirSync(folder).filter((name) => name.startsWith(`${game.id}-`))) {
    const recorded = parse(readFileSync(new URL(file, folder), 'utf8'));
    const lines = recorded.orders.flatMap(Object.keys);
    recordingOf(game, recorded, (state) => states.push(state) && lines.shift());
  }
  return states;
}

test.each(games)('each option of each verb of $title has suggestions that it understands', (game) => {
  const untried = new Map(game.verbs.map((verb) => [verb, optionsTakenBy([verb])]));
  for (const state of [...recordedStates(game), ...(RARE[game.id]?.() ?? []).map(({ state }) => state)]) {
    for (const { seat } of game.status(state).awaited) {
      const context = { game, state, position: positionOf(game, state, seat) };
      for (const [verb, options] of untried) {
        if (options.length === 0 || !isAvailable(context.position, verb)) continue;
        untried.set(
          verb,
          options.filter((option) => !sendBack(context, verb, option)),
        );
      }
    }
  }
  const left = [...untried].flatMap(([{ name }, options]) => options.map((option) => `/${name} ${option}`));
  expect(left, 'Add a position for these to RARE').toEqual([]);
});
