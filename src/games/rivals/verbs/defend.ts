import { verb } from '../events.js';
import { rivalOdds } from '../present/odds.js';
import { actorOf, namesOf } from '../rules/board.js';
import { defendersOf, fightDefenders } from '../rules/clash.js';
import { heroChoice, readHero, whyNotAwaited } from './arguments.js';
export const defend = verb({
  name: 'defend',
  summary: 'Choose which of your heroes in the space fight the attacker',
  rule: 'Two defenders',
  refuse: whyNotAwaited('defend', 'Nobody is attacking two of your heroes.'),
})
  .list('heroes', {
    form: 'name',
    option: 'target',
    prompt: 'Who fights?',
    candidates: ({ view }) => defendersOf(view).map((hero) => heroChoice(view, hero)),
    read: readHero,
    refuse: (_position, hero, _args, earlier) => (earlier.includes(hero) ? 'Each hero fights only once.' : undefined),
  })
  .does({
    preview: ({ view }, { heroes }) => ({ text: heroes.map((hero) => rivalOdds(view, hero, actorOf(view))).join(' ') }),
    effect(play, { heroes }, seat) {
      play.emit({ type: 'defended', seat, defenders: namesOf(heroes), standing: false });
      fightDefenders(play, heroes);
    },
  });
