import { oneOf } from '../../../engine/orders/arguments.js';
import { unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { figureOf, verb } from '../events.js';
import { hasZombies, remove } from '../rules/board.js';
import { drop, hasRoom, lootAt, whyTooMany } from '../rules/carrying.js';
import { handleGoods } from '../rules/goods.js';
import { actingHero, itemChoice, whyNotTeamsTurn } from './arguments.js';
export const take = verb({
  name: 'take',
  summary: 'Pick up an item, leaving another if there is no room',
  rule: 'Searching and items',
  refuse: whyNotTeamsTurn,
})
  .arg(
    'hero',
    actingHero('Who picks it up?', (hero, _, state) => {
      if (lootAt(state, hero).length === 0) return `Nothing lies on ${hero.at}.`;
      return hasZombies(state, hero.at) ? 'Nothing can be picked up from among zombies.' : undefined;
    }),
  )
  .arg(
    'item',
    oneOf({
      prompt: 'Take what?',
      candidates: ({ view }, { hero }) => unique(lootAt(view, hero).map(({ item }) => item)).map(itemChoice),
    }),
  )
  .optional(
    'leaving',
    oneOf({
      option: 'with',
      prompt: 'Leave what?',
      candidates: (_, { hero, item }) =>
        unique(hero.items)
          .filter((held) => held !== item)
          .map(itemChoice),
      refuse: (_position, _leaving, { hero, item }) =>
        hasRoom(hero, item) ? `${hero.name} has room, and need leave nothing.` : undefined,
    }),
  )
  .does({
    refuseWhole(_, { hero, item, leaving }) {
      const items = [...hero.items, item];
      if (leaving) remove(items, leaving);
      const full = whyTooMany(hero, items);
      return full && `${full} Name one to leave: take ${hero.name} ${item} ITEM.`;
    },
    effect(play, { hero, item, leaving }) {
      const { state } = play;
      if (leaving) drop(play, hero, [leaving]);
      remove(state.loot, must(lootAt(state, hero).find((loot) => loot.item === item)));
      hero.items.push(item);
      play.emit({ type: 'took', hero: figureOf(hero), items: [item] });
      handleGoods(play, hero);
    },
  });
