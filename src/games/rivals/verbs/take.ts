import { unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { actorOf, hasZombies, remove } from '../board.js';
import { drop, handleGoods, hasRoom, lootAt, whyTooMany } from '../carrying.js';
import type { ItemId } from '../content/items.js';
import { figureOf, verb } from '../events.js';
import { actingHero, itemChoice, whyNotTeamsTurn } from './actors.js';

export const take = verb<{ hero: string; item: ItemId; leaving?: ItemId }>({
  name: 'take',
  summary: 'Pick up an item, leaving another if there is no room',
  rule: 'Searching and items',
  refuse: whyNotTeamsTurn,
  args: {
    hero: actingHero('Who picks it up?', (state, hero) => {
      if (lootAt(state, hero).length === 0) return `Nothing lies on ${hero.at}.`;
      return hasZombies(state, hero.at) ? 'Nothing can be picked up from among zombies.' : undefined;
    }),
    item: {
      form: 'name',
      option: 'target',
      prompt: 'Take what?',
      candidates: ({ view }) => unique(lootAt(view, actorOf(view)).map(({ item }) => item)).map(itemChoice),
    },
    leaving: {
      form: 'name',
      option: 'with',
      prompt: 'Leave what?',
      optional: true,
      candidates: ({ view }, { item }) =>
        unique(actorOf(view).items)
          .filter((held) => held !== item)
          .map(itemChoice),
      refuse({ view }, { item }) {
        const hero = actorOf(view);
        return hasRoom(hero, item) ? `${hero.name} has room, and need leave nothing.` : undefined;
      },
    },
  },
  refuseWhole({ view }, { item, leaving }) {
    const hero = actorOf(view);
    const items = [...hero.items, item];
    if (leaving) remove(items, leaving);
    const full = whyTooMany(hero, items);
    return full && `${full} Name one to leave: take ${hero.name} ${item} ITEM.`;
  },
  effect(play, { item, leaving }) {
    const { state } = play;
    const hero = actorOf(state);
    if (leaving) drop(play, hero, [leaving]);
    remove(state.loot, must(lootAt(state, hero).find((loot) => loot.item === item)));
    hero.items.push(item);
    play.emit({ type: 'took', hero: figureOf(hero), items: [item] });
    handleGoods(play, hero);
  },
});
