import { verb } from '../events.js';
import { isDown, zombiesAt } from '../rules/board.js';
import { couldDieIn } from '../rules/harm.js';
import { beginGo } from '../rules/turns.js';
import { ownHero, whyCannotAct, whyNotTeamsTurn } from './arguments.js';
export const activate = verb({
  name: 'activate',
  summary: 'Begin a hero’s go, and roll a die of steps',
  rule: 'A team’s turn',
  // Shortcuts offer each hero's roll, so none needs selecting first.
  aside: true,
  refuse: whyNotTeamsTurn,
})
  .arg(
    'hero',
    ownHero(
      'Whose go?',
      ({ view }, hero) => whyCannotAct(view, hero) ?? (view.go ? `${hero.name}’s go has already begun.` : undefined),
    ),
  )
  .does({
    preview({ view }, { hero }) {
      if (!isDown(view, hero)) return { text: `${hero.name} rolls for steps, and goes now.` };
      const danger = couldDieIn(zombiesAt(view, hero.at).length, hero) ? ` That could kill ${hero.name}!` : '';
      return { text: `${hero.name} is down, and first fights the zombies there with a die fewer.${danger}` };
    },
    effect: (play, { hero }) => beginGo(play, hero),
  });
