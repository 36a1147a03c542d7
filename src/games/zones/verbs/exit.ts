import { figureOf } from '../events.js';
import { pay } from '../rules/actions.js';
import { leaveCar, whyNotRiding } from '../rules/cars.js';
import { ownSurvivor, verb } from './arguments.js';

export const exit = verb({
  name: 'exit',
  summary: 'Get out of a car',
  rule: 'Cars',
})
  .arg(
    'name',
    ownSurvivor('Who gets out?', ({ view }, survivor) => whyNotRiding(view, survivor)),
  )
  .does({
    effect(play, { name: survivor }) {
      pay(play, survivor);
      leaveCar(play.state, survivor);
      play.emit({ type: 'seated', who: figureOf(survivor), as: 'outside' });
    },
  });
