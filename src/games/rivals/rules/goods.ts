import { type ItemId, isGoods } from '../content/items.js';
import { missionOf } from '../content/missions/list.js';
import { figureOf, type Play } from '../events.js';
import type { Hero } from '../state.js';
import { hasZombies, remove } from './board.js';
import { hasRoom, lootAt } from './carrying.js';

/** Crates are always wanted; of keys and fuel one is enough. */
function pickUpGoods(play: Play, hero: Hero): void {
  const items: ItemId[] = [];
  for (const loot of lootAt(play.state, hero)) {
    const { item } = loot;
    if (!isGoods(item) || !hasRoom(hero, item) || (item !== 'crate' && hero.items.includes(item))) continue;
    remove(play.state.loot, loot);
    hero.items.push(item);
    items.push(item);
  }
  if (items.length > 0) play.emit({ type: 'took', hero: figureOf(hero), items });
}

/** The hero whose go it is picks up goods where no zombie stands, and delivers any that the mission wants there. */
export function handleGoods(play: Play, hero: Hero): void {
  if (!hasZombies(play.state, hero.at)) pickUpGoods(play, hero);
  missionOf(play.state).deliver?.(play, hero);
}
