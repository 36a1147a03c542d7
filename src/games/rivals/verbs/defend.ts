import { counted } from '../../../util/words.js';
import { verb } from '../events.js';
import { rivalOdds, zombieOdds } from '../present/odds.js';
import { actorOf, namesOf } from '../rules/board.js';
import { defendersOf, fightDefenders } from '../rules/clash.js';
import { awaitedOdd } from '../rules/shares.js';
import { finishTurn } from '../rules/turns.js';
import { pickForOdd } from '../rules/zombies-turn.js';
import { heroChoice, readHero, whyNotAwaited } from './arguments.js';

const whyNoAttacker = whyNotAwaited('defend', 'Nobody is attacking two of your heroes.');

/** Answers a rival's attack on several heroes, or zombies that cannot be shared evenly. */
export const defend = verb({
  name: 'defend',
  summary: 'Choose which of your heroes in the space fight the attacker, or the odd zombie',
  rule: 'Two defenders',
  refuse: (position) => (position.view.picked ? undefined : whyNoAttacker(position)),
})
  .list('heroes', {
    form: 'name',
    option: 'target',
    prompt: 'Who fights?',
    candidates: ({ view }) => (awaitedOdd(view)?.heroes ?? defendersOf(view)).map((hero) => heroChoice(view, hero)),
    read: readHero,
    refuse({ view }, hero, _args, earlier) {
      if (earlier.includes(hero)) return 'Each hero fights only once.';
      return earlier.length === awaitedOdd(view)?.zombies.length ? 'Every odd zombie has its hero already.' : undefined;
    },
  })
  .does({
    refuseWhole({ view }, { heroes }) {
      const wanted = awaitedOdd(view)?.zombies.length ?? 0;
      return heroes.length < wanted ? `Name ${counted(wanted, 'hero', 'heroes')}: one for each odd zombie.` : undefined;
    },
    preview({ view }, { heroes }) {
      const zombie = awaitedOdd(view)?.zombies[0];
      const odds = heroes.map((hero) =>
        zombie ? zombieOdds(view, hero, zombie) : rivalOdds(view, hero, actorOf(view)),
      );
      return { text: odds.join(' ') };
    },
    effect(play, { heroes }, seat) {
      if (play.state.picked) {
        pickForOdd(play, seat, heroes, false);
        return finishTurn(play);
      }
      play.emit({ type: 'defended', seat, defenders: namesOf(heroes), standing: false });
      fightDefenders(play, heroes);
    },
  });
