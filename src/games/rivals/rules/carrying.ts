import { sum, unique } from '../../../util/lists.js';
import { ABILITIES } from '../content/heroes.js';
import { ITEMS, type ItemId, isGoods } from '../content/items.js';
import type { Described, Traits } from '../content/traits.js';
import { figureOf, type HeroEvent, type Play } from '../events.js';
import type { Hero, State } from '../state.js';
import { remove } from './board.js';

const SLOTS = 4;
const WEAPONS = 2;

/** The hero's ability and items that have a trait. Two of one item are no better than one. */
export function sourcesOf(hero: Hero, trait: keyof Traits): (Described & Traits)[] {
  const all = [...(hero.ability ? [ABILITIES[hero.ability]] : []), ...unique(hero.items).map((item) => ITEMS[item])];
  return all.filter((source) => source[trait]);
}

export function has(hero: Hero, trait: keyof Traits): boolean {
  return sourcesOf(hero, trait).length > 0;
}

export function bonusOf(hero: Hero, trait: keyof Traits): number {
  return sum(sourcesOf(hero, trait).map((source) => Number(source[trait])));
}

export function slotsOf(hero: Hero): number {
  return SLOTS + bonusOf(hero, 'slots');
}

export function goodsOf(hero: Hero): ItemId[] {
  return hero.items.filter(isGoods);
}

export function gunsOf(hero: Hero): ItemId[] {
  return unique(hero.items).filter((item) => ITEMS[item].gun);
}

export function whyTooMany(hero: Hero, items: readonly ItemId[]): string | undefined {
  if (items.length > slotsOf(hero)) return `${hero.name} can carry only ${slotsOf(hero)} items.`;
  const weapons = items.filter((item) => ITEMS[item].kind === 'weapon');
  return weapons.length > WEAPONS ? `${hero.name} can carry only ${WEAPONS} weapons.` : undefined;
}

export function hasRoom(hero: Hero, item: ItemId): boolean {
  return !whyTooMany(hero, [...hero.items, item]);
}

export function lootAt(state: State, { at }: Pick<Hero, 'at'>): State['loot'] {
  return state.loot.filter((loot) => loot.at === at);
}

export function drop(play: Play, hero: Hero, items: readonly ItemId[]): void {
  if (items.length > 0) play.emit({ type: 'dropped', hero: figureOf(hero), items: [...items] });
  for (const item of [...items]) {
    remove(hero.items, item);
    play.state.loot.push({ at: hero.at, item });
  }
}

/** The item's card goes to the discards. */
export function lose(play: Play, hero: Hero, loss: Omit<Extract<HeroEvent, { type: 'lost' }>, 'type' | 'hero'>): void {
  remove(hero.items, loss.item);
  if (play.state.mission) play.state.decks.heroes.discards.push(loss.item);
  play.emit({ type: 'lost', hero: figureOf(hero), ...loss });
}
