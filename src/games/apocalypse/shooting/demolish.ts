import { sortedBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { capitalised } from '../../../util/words.js';
import { choiceOf, named, onlySurvivors, otherUnit, ownUnit } from '../actors.js';
import { whyCannotCharge, whyNotCharged } from '../assault/charge.js';
import { approachOf, makeCharge } from '../assault/charging.js';
import { type Position, verb } from '../events.js';
import type { Unit } from '../state.js';
import { isBarricade, unitGap, unitNamed } from '../table/units.js';
import { whyMustShoot } from './priority.js';
import { risksOfFire } from './risks.js';
import { openFire } from './shoot.js';
import { whyCannotShoot, whyNoTarget } from './targets.js';

function whyNot(position: Position, unit: Unit, wall: Unit, how: string): string | undefined {
  return how === 'charge'
    ? (whyCannotCharge(position, unit) ?? whyNotCharged(position, unit, wall))
    : (whyCannotShoot(position, unit) ?? whyMustShoot(position, unit) ?? whyNoTarget(position, unit, wall));
}

/** A verb of its own, so that a dozen barricades do not crowd the hordes out of a list of targets. */
export const demolish = verb<{ unit: string; target: string; how: string }>({
  name: 'demolish',
  summary: 'Shoot or charge a barricade, to open a way',
  rule: 'Barricades',
  aside: true,
  refuse: (position) =>
    onlySurvivors(position) ?? (position.view.units.some(isBarricade) ? undefined : 'No barricade is standing.'),
  args: {
    unit: ownUnit(
      'Who attacks a barricade?',
      (position, unit) => whyCannotShoot(position, unit) && whyCannotCharge(position, unit),
    ),
    target: otherUnit(
      'Which one?',
      ({ view }, unit) =>
        sortedBy(view.units.filter(isBarricade), (wall) => unitGap(view, unit, wall)).map((wall) =>
          choiceOf(view, wall),
        ),
      (_at, _unit, target) => (isBarricade(target) ? undefined : `${named(target)} is no barricade.`),
    ),
    how: {
      form: 'name',
      option: 'with',
      prompt: 'How?',
      candidates: () => [
        { value: 'shoot', label: 'Shoot it' },
        { value: 'charge', label: 'Charge it' },
      ],
      refuse: (position, { unit, target, how }) =>
        whyNot(position, unitNamed(position.view, unit), unitNamed(position.view, target), how),
    },
  },
  preview(position, { unit, target, how }) {
    const risks =
      how === 'shoot' ? risksOfFire(position, unitNamed(position.view, unit), unitNamed(position.view, target)) : [];
    const text = `${capitalised(unit)} will ${how} ${target}. Each hit takes a hull point on 2+.`;
    return { text: [text, ...risks].join(' '), ask: 'panel' };
  },
  effect(play, { unit: name, target, how }) {
    const [unit, wall] = [unitNamed(play.state, name), unitNamed(play.state, target)];
    if (how === 'shoot') openFire(play, unit, wall);
    else makeCharge(play, unit, wall, must(approachOf(play.state, unit, wall)));
  },
});
