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

function whyNot(at: Position, unit: Unit, wall: Unit, how: string): string | undefined {
  return how === 'charge'
    ? (whyCannotCharge(at, unit) ?? whyNotCharged(at, unit, wall))
    : (whyCannotShoot(at, unit) ?? whyMustShoot(at, unit) ?? whyNoTarget(at, unit, wall));
}

/** A verb of its own, so that a dozen barricades do not crowd the hordes out of a list of targets. */
export const demolish = verb<{ unit: string; target: string; how: string }>({
  name: 'demolish',
  summary: 'Shoot or charge a barricade, to open a way',
  rule: 'Barricades',
  aside: true,
  refuse: (at) => onlySurvivors(at) ?? (at.view.units.some(isBarricade) ? undefined : 'No barricade is standing.'),
  args: {
    unit: ownUnit('Who attacks a barricade?', (at, unit) => whyCannotShoot(at, unit) && whyCannotCharge(at, unit)),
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
      refuse: (at, { unit, target, how }) => whyNot(at, unitNamed(at.view, unit), unitNamed(at.view, target), how),
    },
  },
  preview(at, { unit, target, how }) {
    const risks = how === 'shoot' ? risksOfFire(at, unitNamed(at.view, unit), unitNamed(at.view, target)) : [];
    const text = `${capitalised(unit)} will ${how} ${target}. Each hit takes a hull point on 2+.`;
    return { text: [text, ...risks].join(' '), ask: 'panel' };
  },
  effect(play, { unit: name, target, how }) {
    const [unit, wall] = [unitNamed(play.state, name), unitNamed(play.state, target)];
    if (how === 'shoot') openFire(play, unit, wall);
    else makeCharge(play, unit, wall, must(approachOf(play.state, unit, wall)));
  },
});
