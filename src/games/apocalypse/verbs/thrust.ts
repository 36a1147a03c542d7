import { sum } from '../../../util/lists.js';
import { verb } from '../events.js';
import { clearUp } from '../rules/attack/clear-up.js';
import { whenMired } from '../rules/movement/pace.js';
import { furthest } from '../rules/movement/plan.js';
import { limitsOf } from '../rules/movement/reach.js';
import { stridesTo, testDanger, travel } from '../rules/movement/travel.js';
import { whyCannotThrust } from '../rules/steps-left.js';
import { onlySurvivors, ownUnit } from './arguments.js';
import { destination } from './destination.js';
import { dangerText, movePreview } from './previews.js';

const THRUST = 12;

export const thrust = verb({
  name: 'thrust',
  summary: 'Move a jet pack unit 2D6 in place of a charge',
  rule: 'Unit types',
  refuse: onlySurvivors,
})
  .arg('unit', ownUnit('Who thrusts?', whyCannotThrust))
  .arg(
    'to',
    destination('thrust', 'Thrust where?', (position, unit) =>
      limitsOf(position, unit, whenMired(position.view, unit, THRUST)),
    ),
  )
  .does({
    preview({ view }, { unit, to }) {
      const strides = stridesTo(view, unit, to, whenMired(view, unit, THRUST), 'leaps');
      const danger = dangerText(unit, strides, 'leaps');
      return movePreview(
        view,
        unit,
        strides,
        to,
        [`${Math.round(furthest(strides))}″ if the dice allow.`, danger],
        danger !== '',
      );
    },
    effect(play, { unit, to }) {
      const dice = play.dice.d6s(2);
      const strides = stridesTo(play.state, unit, to, whenMired(play.state, unit, sum(dice)), 'leaps');
      travel(play, unit, strides, 'thrust', dice);
      unit.did.step = 'charge';
      testDanger(play, unit, strides, 'leaps');
      clearUp(play);
    },
  });
