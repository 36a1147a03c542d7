import { figureOf } from '../events.js';
import { pay, whyCannotPay } from '../rules/actions.js';
import { addNoise } from '../rules/board.js';
import { ownSurvivor, verb } from './arguments.js';

export const noise = verb({
  name: 'noise',
  summary: 'Leave a noise token in your zone, to draw the zombies',
  rule: 'Noise',
  aside: true,
})
  .arg(
    'name',
    ownSurvivor('Who makes noise?', (_, survivor) => whyCannotPay(survivor)),
  )
  .does({
    effect(play, { name: survivor }) {
      pay(play, survivor);
      addNoise(play.state, survivor.at, `${survivor.name}'s shout`);
      play.emit({ type: 'shouted', who: figureOf(survivor) });
    },
  });
