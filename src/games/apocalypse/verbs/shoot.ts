import type { Choice } from '../../../engine/verb.js';
import { sum } from '../../../util/lists.js';
import { counted } from '../../../util/words.js';
import { type Position, verb } from '../events.js';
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
import type { Unit } from '../state.js';
import { choiceOf, onlySurvivors, otherUnit, ownUnit, whyNotAHorde } from './arguments.js';
import { fireOrders, fireOrdersOf, tradeText } from './fire-orders.js';
import { lineOfFire, noiseText } from './previews.js';

/** One at a time, since the odds are slow to work out, and the first target tells that the unit can shoot. */
function* targetsWithOdds(position: Position, unit: Unit): Generator<Choice> {
  for (const target of targetsFor(position, unit))
    yield choiceOf(position.view, target, tradeText(position, { unit, target }));
}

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
      targetsWithOdds,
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
