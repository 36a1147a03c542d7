import { must } from '../../../util/result.js';
import { friendsOf, heroNamed, isDown, zombiesAt } from '../board.js';
import { bonusOf, handleGoods, has } from '../carrying.js';
import { figureOf, type Play, verb } from '../events.js';
import { couldDieIn, heal, isAlive } from '../harm.js';
import type { Hero } from '../state.js';
import { fightZombies } from '../zombie-fights.js';
import { heroChoices, whyAnotherActs, whyNotOwn, whyNotTeamsTurn } from './actors.js';

function mendTeamMate(play: Play, hero: Hero): void {
  const patient = friendsOf(play.state, hero.seat).find(
    (mate) => mate !== hero && mate.at === hero.at && mate.wounds > 0,
  );
  if (patient && has(hero, 'mends')) heal(play, patient);
}

export const activate = verb<{ hero: string }>({
  name: 'activate',
  summary: 'Begin a hero’s go, and roll a die of steps',
  rule: 'A team’s turn',
  // Shortcuts offer each hero's roll, so none needs selecting first.
  aside: true,
  refuse: whyNotTeamsTurn,
  args: {
    hero: {
      form: 'name',
      option: 'piece',
      prompt: 'Whose go?',
      candidates: heroChoices,
      refuse: (position, { hero }) =>
        whyNotOwn(position, hero) ??
        whyAnotherActs(position.view, hero) ??
        (position.view.go ? `${hero}’s go has already begun.` : undefined),
    },
  },
  preview({ view }, { hero: name }) {
    const hero = must(heroNamed(view, name));
    if (!isDown(view, hero)) return undefined;
    const danger = couldDieIn(zombiesAt(view, hero.at).length, hero) ? ` That could kill ${name}!` : '';
    return { text: `${name} is down, and first fights the zombies there with a die fewer.${danger}` };
  },
  effect(play, args) {
    const { state } = play;
    const hero = must(heroNamed(state, args.hero));
    if (isDown(state, hero)) fightZombies(play, hero);
    if (!isAlive(state, hero) || state.outcome) return;
    const roll = play.dice.d6();
    const steps = roll + bonusOf(hero, 'steps');
    state.go = { hero: hero.name, stage: 'begun', steps };
    play.emit({ type: 'activated', hero: figureOf(hero), roll, steps });
    mendTeamMate(play, hero);
    handleGoods(play, hero);
  },
});
