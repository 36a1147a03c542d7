import { figureOf, verb } from '../events.js';
import { actorOf } from '../rules/board.js';
import { closeClash, stepsAside } from '../rules/clash.js';
import { enter } from '../rules/go.js';
import { directionChoice, readDirection, whyNotAwaited } from './arguments.js';
export const step = verb({
  name: 'step',
  summary: 'After a drawn fight, step out of the rival’s space at no cost',
  rule: 'Hero against hero',
  refuse: whyNotAwaited('step', 'A free step follows only a drawn fight. Use move.'),
})
  .arg('direction', {
    form: 'direction',
    option: 'target',
    prompt: 'Step which way?',
    candidates: ({ view }) => stepsAside(view).map((open) => directionChoice(view, open)),
    read: ({ view }, word) => readDirection(stepsAside(view), word, 'A wall, a rival or the edge'),
  })
  .does({
    effect(play, { direction: { to } }) {
      const hero = actorOf(play.state);
      play.emit({ type: 'stepped', hero: figureOf(hero), to });
      enter(play.state, hero, to);
      closeClash(play);
    },
  });
