import { range } from '../../../util/lists.js';
import { isWeapon } from '../content/cards.js';
import { figureOf } from '../events.js';
import { knows, pay, whyCannotPay } from '../rules/actions.js';
import { carsAt, survivorNamed } from '../rules/board.js';
import { drawCard } from '../rules/decks.js';
import { carried, copiesOf, stow } from '../rules/inventory.js';
import { isRoom } from '../rules/map.js';
import type { State, Survivor } from '../state.js';
import { actor, verb, whyNotClear } from './arguments.js';

export function whyCannotSearch(survivor: Survivor, view: State): string | undefined {
  const { name, at, used } = survivor;
  if (!isRoom(view.map, at) && carsAt(view, at).length === 0) return `${name} can search only a room or a car.`;
  if (used.includes('search')) return `${name} has already searched in this turn.`;
  return whyNotClear(survivor, view, 'search') ?? whyCannotPay(survivor, 1, 'scavenger');
}

export const search = verb<{ name: string }>({
  name: 'search',
  summary: 'Draw a card in a room or at a car, once a turn',
  rule: 'Searching',
  args: { name: actor('Who searches?', whyCannotSearch) },
  effect(play, { name }) {
    const survivor = survivorNamed(play.state, name);
    pay(play, survivor, 1, 'scavenger');
    survivor.used.push('search');
    const draws = 1 + copiesOf(carried(survivor), 'torch') + Number(knows(survivor, 'thorough'));
    const wanted = isRoom(play.state.map, survivor.at) ? () => true : isWeapon;
    const cards = range(draws).flatMap(() => drawCard(play, wanted) ?? []);
    for (const card of cards) stow(survivor, card);
    survivor.mayRearrange = true;
    play.emit({ type: 'searched', who: figureOf(survivor), cards });
  },
});
