import { verb } from '../events.js';
import { figureOf } from '../rules/board/units.js';
import { whyNotSteerable } from '../rules/readiness.js';
import { onlyZombies, ownUnit } from './arguments.js';

export const hold = verb({
  name: 'hold',
  aside: true,
  summary: 'Keep a horde from going further or charging this turn',
  rule: 'Running the zombies',
  refuse: onlyZombies,
})
  .arg('unit', ownUnit('Which horde waits?', whyNotSteerable))
  .does({
    effect(play, { unit: horde }) {
      horde.did.held = true;
      play.emit({ type: 'steered', unit: figureOf(play.state, horde) });
    },
  });
