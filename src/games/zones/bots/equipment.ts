import type { Shortcut } from '../../../engine/game.js';
import { order } from '../../../engine/verb.js';
import { leastBy, sortedBy, sum, without } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { type Card, isWeapon } from '../content/cards.js';
import { skillsOnOffer } from '../rules/experience.js';
import { carried, combinable, HANDS, worthOf } from '../rules/inventory.js';
import type { State, Survivor } from '../state.js';

const ROUNDING = 0.01;

export function equipping({ name }: Survivor, ...cards: Card[]): Shortcut {
  return { label: `${name}: equip ${cards[0]}`, orders: [order('equip', name, ...cards)] };
}

function handWorth(state: State, card: Card): number {
  return isWeapon(card) && card !== 'molotov' ? worthOf(state, card) : 0;
}

/**
 * The cards rearranged, if that puts better weapons in hand. The least useful goes last, since a wound destroys
 * that one.
 */
export function betterOrder(state: State, survivor: Survivor): Card[] | undefined {
  const best = sortedBy(carried(survivor), (card) => -handWorth(state, card)).slice(0, HANDS);
  const worth = (cards: readonly Card[]): number => sum(cards.map((card) => handWorth(state, card)));
  if (worth(best) <= worth(survivor.hands) + ROUNDING) return undefined;
  return [...best, ...sortedBy(without(carried(survivor), best), (card) => -worthOf(state, card))];
}

/** The orders that cost no action: learning a skill, combining, and making room for what was found. */
export function housekeeping(state: State, survivor: Survivor): Shortcut | undefined {
  const { name, loose } = survivor;
  const [skill] = skillsOnOffer(survivor);
  if (skill) return { label: `${name}: learn ${skill}`, orders: [order('learn', name, skill)] };
  const [made] = combinable(survivor);
  if (made) return { label: `${name}: make ${made}`, orders: [order('combine', name, made)] };
  if (loose.length === 0) return undefined;
  const all = [...loose, ...carried(survivor)];
  const worst = must(leastBy(all, (card) => worthOf(state, card) / (without(all, [card]).includes(card) ? 2 : 1)));
  return { label: `${name}: drop ${worst}`, orders: [order('discard', name, worst)] };
}
