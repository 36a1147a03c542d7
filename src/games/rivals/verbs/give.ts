import { unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { actorOf, friendsOf, heroNamed, remove } from '../board.js';
import { whyTooMany } from '../carrying.js';
import type { ItemId } from '../content/items.js';
import { figureOf, verb } from '../events.js';
import { actingHero, heroChoices, itemChoice, whyNotTeamsTurn, whyTooLate } from './actors.js';

export const give = verb<{ hero: string; mate: string; item: ItemId }>({
  name: 'give',
  summary: 'Hand an item to a team-mate in the same space',
  rule: 'Searching and items',
  refuse: whyNotTeamsTurn,
  args: {
    hero: actingHero(
      'Who gives?',
      (_, hero, go) =>
        whyTooLate(go, ['begun', 'moved', 'halted', 'searched', 'gave'], 'give anything') ??
        (hero.items.length > 0 ? undefined : `${hero.name} carries nothing.`),
    ),
    mate: {
      form: 'name',
      option: 'target',
      prompt: 'To whom?',
      candidates: (position, { hero }) => heroChoices(position).filter(({ value }) => value !== hero),
      refuse: ({ view, seat }, { hero, mate }) =>
        friendsOf(view, seat).some(({ name, at }) => name === mate && at === actorOf(view).at)
          ? undefined
          : `${mate} is not a team-mate in ${hero}’s space.`,
    },
    item: {
      form: 'name',
      option: 'with',
      prompt: 'Give what?',
      candidates: ({ view }) => unique(actorOf(view).items).map(itemChoice),
      refuse({ view }, { mate, item }) {
        const taker = must(heroNamed(view, mate));
        return whyTooMany(taker, [...taker.items, item]);
      },
    },
  },
  effect(play, { mate, item }) {
    const { state } = play;
    const hero = actorOf(state);
    Object.assign(must(state.go), { stage: 'gave', steps: 0 });
    remove(hero.items, item);
    must(heroNamed(state, mate)).items.push(item);
    play.emit({ type: 'gave', hero: figureOf(hero), to: mate, item });
  },
});
