import { oneOf } from '../../../engine/orders/arguments.js';
import { must } from '../../../util/result.js';
import type { Position } from '../events.js';
import { verb } from '../events.js';
import { approachOf, makeCharge, whyCannotCharge, whyNotCharged } from '../rules/assault/charging.js';
import { barricadesByNearness, isBarricade, named } from '../rules/board/units.js';
import { openFire } from '../rules/shooting/fire.js';
import { risksOfFire } from '../rules/shooting/forecast.js';
import { whyCannotShoot, whyMustShoot, whyNoTarget } from '../rules/shooting/targets.js';
import type { Unit } from '../state.js';
import { choiceOf, onlySurvivors, otherUnit, ownUnit } from './arguments.js';

function whyNot(position: Position, unit: Unit, wall: Unit, how: 'shoot' | 'charge'): string | undefined {
  return how === 'charge'
    ? (whyCannotCharge(position, unit) ?? whyNotCharged(position, unit, wall))
    : (whyCannotShoot(position, unit) ?? whyMustShoot(position, unit) ?? whyNoTarget(position, unit, wall));
}

/** A verb of its own, so that a dozen barricades do not crowd the hordes out of a list of targets. */
export const demolish = verb({
  name: 'demolish',
  summary: 'Shoot or charge a barricade, to open a way',
  rule: 'Barricades',
  aside: true,
  refuse: (position) =>
    onlySurvivors(position) ?? (position.view.units.some(isBarricade) ? undefined : 'No barricade is standing.'),
})
  .arg(
    'unit',
    ownUnit(
      'Who attacks a barricade?',
      (position, unit) => whyCannotShoot(position, unit) && whyCannotCharge(position, unit),
    ),
  )
  .arg(
    'target',
    otherUnit(
      'Which one?',
      ({ view }, unit) => barricadesByNearness(view, unit).map((wall) => choiceOf(view, wall)),
      (_position, _unit, target) => (isBarricade(target) ? undefined : `${named(target)} is no barricade.`),
    ),
  )
  .arg(
    'how',
    oneOf({
      option: 'with',
      prompt: 'How?',
      candidates: () => [
        { value: 'shoot', label: 'Shoot it' },
        { value: 'charge', label: 'Charge it' },
      ],
      refuse: (position, how, { unit, target }) => whyNot(position, unit, target, how),
    }),
  )
  .does({
    preview(position, { unit, target, how }) {
      const risks = how === 'shoot' ? risksOfFire(position, unit, target) : [];
      const text = `${named(unit)} will ${how} ${target.name}. Each hit takes a hull point on 2+.`;
      return { text: [text, ...risks].join(' '), ask: 'panel' };
    },
    effect(play, { unit, target: wall, how }) {
      if (how === 'shoot') openFire(play, unit, wall);
      else makeCharge(play, unit, wall, must(approachOf(play.state, unit, wall)));
    },
  });
