import { percent } from '../../../engine/chance/odds.js';
import { must } from '../../../util/result.js';
import type { Position } from '../events.js';
import { verb } from '../events.js';
import {
  approachAt,
  approachOf,
  chargeChance,
  makeCharge,
  whyCannotCharge,
  whyNotCharged,
} from '../rules/assault/charging.js';
import { expectedKillsInFight } from '../rules/assault/strikes.js';
import { enemiesByNearness, figureOf } from '../rules/board/units.js';
import type { Unit } from '../state.js';
import { ZOMBIES } from '../state.js';
import { choiceOf, otherUnit, ownUnit, whyNotAHorde } from './arguments.js';

function oddsText(position: Position, unit: Unit, target: Unit): string {
  const approach = must(approachAt(position, unit, target));
  return `Needs ${approach.needed} on 2D6: ${percent(chargeChance(position.view, unit, approach))}`;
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
      const [kills, losses] = [
        expectedKillsInFight(view, { ...unit, did: { charged: 'ordered' } }, target),
        expectedKillsInFight(view, target, unit),
      ];
      const fight = ` In the fight expect about ${kills.toFixed(1)} kills and up to ${losses.toFixed(1)} losses.`;
      return {
        text: `${oddsText(position, unit, target)}.${fight}`,
        marks: [{ kind: 'attack', from: figureOf(view, unit).at, to: figureOf(view, target).at }],
        ask: 'panel',
      };
    },
    effect(play, { unit, target }) {
      makeCharge(play, unit, target, must(approachOf(play.state, unit, target)));
    },
  });
