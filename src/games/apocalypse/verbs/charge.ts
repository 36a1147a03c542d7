import { percent } from '../../../engine/chance/odds.js';
import { must } from '../../../util/result.js';
import type { Position } from '../events.js';
import { verb } from '../events.js';
import { fightTrade } from '../present/odds.js';
import {
  approachAt,
  approachOf,
  CHARGE_RANGE,
  chargeChance,
  makeCharge,
  whyCannotCharge,
  whyNotCharged,
} from '../rules/assault/charging.js';
import { enemiesByNearness, figureOf } from '../rules/board/units.js';
import { paceOf } from '../rules/movement/pace.js';
import { planMove } from '../rules/movement/plan.js';
import type { Unit } from '../state.js';
import { ZOMBIES } from '../state.js';
import { choiceOf, otherUnit, ownUnit, whyNotAHorde } from './arguments.js';
import { dangerText } from './previews.js';

function oddsText(position: Position, unit: Unit, target: Unit): string {
  const approach = must(approachAt(position, unit, target));
  return `Needs ${approach.needed} on 2D6: ${percent(chargeChance(position.view, unit, approach))}`;
}

/** A unit that terrain slows takes the penalty to its roll, and no test. */
function dangerOf(position: Position, unit: Unit, target: Unit): string {
  const { view } = position;
  const { way, penalty } = must(approachAt(position, unit, target));
  if (penalty > 0) return '';
  return dangerText(
    unit,
    planMove(view, unit, way, () => CHARGE_RANGE),
    paceOf(view, unit).terrain,
  );
}

export const charge = verb({
  name: 'charge',
  summary: 'Rush a horde within 12″; melee makes no noise',
  rule: 'Charges',
  refuse: ({ seat }) =>
    seat === ZOMBIES ? 'Hordes charge when your turn ends. Choose their prey with hunt.' : undefined,
})
  .arg('unit', ownUnit('Who charges?', whyCannotCharge))
  .arg(
    'target',
    otherUnit(
      'Charge what?',
      (position, unit) =>
        enemiesByNearness(position.view, unit)
          .filter((horde) => approachAt(position, unit, horde))
          .map((horde) => choiceOf(position.view, horde, oddsText(position, unit, horde))),
      (position, unit, target) => whyNotAHorde(target) ?? whyNotCharged(position, unit, target),
    ),
  )
  .does({
    preview(position, { unit, target }) {
      const { view } = position;
      const fight = `In the fight: ${fightTrade(view, { ...unit, did: { charged: 'ordered' } }, target)}.`;
      return {
        text: [`${oddsText(position, unit, target)}.`, dangerOf(position, unit, target), fight]
          .filter(Boolean)
          .join(' '),
        marks: [{ kind: 'attack', from: figureOf(view, unit).at, to: figureOf(view, target).at }],
        ask: 'panel',
      };
    },
    effect(play, { unit, target }) {
      makeCharge(play, unit, target, must(approachOf(play.state, unit, target)));
    },
  });
