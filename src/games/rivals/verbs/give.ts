import { oneOf } from '../../../engine/orders/arguments.js';
import { unique } from '../../../util/lists.js';
import { figureOf, verb } from '../events.js';
import { remove } from '../rules/board.js';
import { whyTooMany } from '../rules/carrying.js';
import { endMovement, whyTooLate } from '../rules/go.js';
import { friendsOf } from '../rules/rivalry.js';
import { actingHero, heroChoices, itemChoice, readHero, whyNotTeamsTurn } from './arguments.js';
export const give = verb({
  name: 'give',
  summary: 'Hand an item to a team-mate in the same space',
  rule: 'Searching and items',
  refuse: whyNotTeamsTurn,
})
  .arg(
    'hero',
    actingHero(
      'Who gives?',
      (hero, go) =>
        whyTooLate(go, ['begun', 'moved', 'halted', 'searched', 'gave'], 'give anything') ??
        (hero.items.length > 0 ? undefined : `${hero.name} carries nothing.`),
    ),
  )
  .arg('mate', {
    form: 'name',
    option: 'target',
    prompt: 'To whom?',
    candidates: (position, { hero }) => heroChoices(position).filter(({ value }) => value !== hero.name),
    read: readHero,
    refuse: ({ view, seat }, mate, { hero }) =>
      mate.at === hero.at && friendsOf(view, seat).includes(mate)
        ? undefined
        : `${mate.name} is not a team-mate in ${hero.name}’s space.`,
  })
  .arg(
    'item',
    oneOf({
      option: 'with',
      prompt: 'Give what?',
      candidates: (_, { hero }) => unique(hero.items).map(itemChoice),
      refuse: (_, item, { mate }) => whyTooMany(mate, [...mate.items, item]),
    }),
  )
  .does({
    effect(play, { hero, mate, item }) {
      endMovement(play.state, 'gave');
      remove(hero.items, item);
      mate.items.push(item);
      play.emit({ type: 'gave', hero: figureOf(hero), to: mate.name, item });
    },
  });
