import { must } from '../../../util/result.js';
import { verb } from '../events.js';
import { whyCannotWork } from '../rules/barricades.js';
import { figureOf, isBarricade } from '../rules/board/units.js';
import { setToWork } from '../rules/readiness.js';
import { mend, mendersOf, whyCannotMend } from '../rules/repairs.js';
import { choiceOf, onlySurvivors, otherUnit, ownUnit } from './arguments.js';

export const repair = verb({
  name: 'repair',
  summary: 'Mend or strengthen a barricade, or mend a vehicle, in place of shooting',
  rule: 'Barricades',
  refuse: onlySurvivors,
})
  .arg('unit', ownUnit('Who repairs?', whyCannotWork))
  .arg(
    'target',
    otherUnit(
      'Repair what?',
      ({ view }) => view.units.filter(isBarricade).map((wall) => choiceOf(view, wall)),
      ({ view }, unit, target) => whyCannotMend(view, unit, target),
    ),
  )
  .does({
    effect(play, { unit, target }) {
      const { state, dice } = play;
      // Troops go first, since they cannot add to what a repairer has already raised.
      const menders = mendersOf(state, unit, target).toSorted((a, b) => a.upTo - b.upTo);
      const rolled = dice.d6s(menders.length);
      let mended = 0;
      for (const [index, skill] of menders.entries()) {
        if (must(rolled[index]) >= skill.needs) mended += mend(state, must(target.models[0]), skill);
      }
      setToWork(
        state,
        unit,
        menders.map(({ model }) => model),
      );
      play.emit({
        type: 'repaired',
        unit: figureOf(state, unit),
        target: figureOf(state, target),
        dice: rolled,
        mended,
      });
    },
  });
