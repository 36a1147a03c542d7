import { sum } from '../../../util/lists.js';
import { counted } from '../../../util/words.js';
import { verb } from '../events.js';
import { deathsText } from '../present/odds.js';
import { openFire } from '../rules/shooting/fire.js';
import { killsOfFire, noiseOfFire, risksOfFire } from '../rules/shooting/forecast.js';
import {
  gunsAt,
  priorityTargets,
  targetsFor,
  whyCannotShoot,
  whyMustShoot,
  whyNoTarget,
} from '../rules/shooting/targets.js';
import { choiceOf, onlySurvivors, otherUnit, ownUnit, whyNotAHorde } from './arguments.js';
import { fireOrders, fireOrdersOf, tradeText } from './fire-orders.js';
import { lineOfFire, noiseText } from './previews.js';

export const shoot = verb({
  name: 'shoot',
  summary: 'Fire a unit, or some of its guns or models, at a horde; the noise draws more grunts',
  rule: 'Shooting',
  refuse: onlySurvivors,
})
  .arg('unit', ownUnit('Who shoots?', whyCannotShoot))
  .arg(
    'target',
    otherUnit(
      'Shoot what?',
      (position, unit) =>
        targetsFor(position, unit).map((horde) =>
          choiceOf(position.view, horde, tradeText(position, { unit, target: horde })),
        ),
      (position, unit, target) =>
        whyNotAHorde(target) ??
        whyNoTarget(position, unit, target) ??
        (priorityTargets(position, unit).includes(target) ? undefined : whyMustShoot(position, unit)),
    ),
  )
  .list('how', fireOrders, { optional: true })
  .does({
    preview(position, { unit, target, how }) {
      const orders = fireOrdersOf(how);
      const kills = deathsText(killsOfFire(position, unit, target, orders));
      const noise = noiseOfFire(position, unit, target, orders);
      const shots = counted(sum(gunsAt(position, unit, target, orders).map((gun) => gun.shots)), 'shot');
      const risks = risksOfFire(position, unit, target, orders);
      return {
        text: [`${shots}, killing about ${kills}.`, ...risks, noiseText(position.view, noise)].join(' '),
        marks: [lineOfFire(position.view, unit, target)],
        ask: 'panel',
      };
    },
    effect: (play, { unit, target, how }) => openFire(play, unit, target, fireOrdersOf(how)),
  });
