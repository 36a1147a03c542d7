import { range } from '../../../util/lists.js';
import { type Card, isWeapon } from '../content/cards.js';
import type { Play } from '../events.js';
import type { State, Survivor } from '../state.js';
import { whyCannotPay, whyNotClear } from './actions.js';
import { carsAt } from './cars.js';
import { drawCard } from './decks.js';
import { carried, copiesOf } from './inventory.js';
import { isRoom } from './map.js';
import { skillBonus } from './skills.js';

export function whyCannotSearch(view: State, survivor: Survivor): string | undefined {
  const { name, at, used } = survivor;
  if (!isRoom(view.map, at) && carsAt(view, at).length === 0) return `${name} can search only a room or a car.`;
  if (used.includes('search')) return `${name} has already searched in this turn.`;
  return whyNotClear(view, survivor, 'search') ?? whyCannotPay(survivor, 1, 'search');
}

/** Draws the cards of one search. A car gives only weapons. */
export function drawFinds(play: Play, survivor: Survivor): Card[] {
  const draws = 1 + copiesOf(carried(survivor), 'torch') + skillBonus(survivor, (skill) => skill.extraCards);
  const wanted = isRoom(play.state.map, survivor.at) ? () => true : isWeapon;
  return range(draws).flatMap(() => drawCard(play, wanted) ?? []);
}
