import { percent } from '../../../engine/bots/statistics.js';
import { sortedBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { choiceOf, named, otherUnit, ownUnit, whyFighting, whyNotAHorde, whyRooted, whyTooLate } from '../actors.js';
import { type Position, verb } from '../events.js';
import { whyMustShoot } from '../shooting/priority.js';
import { type Unit, ZOMBIES } from '../state.js';
import { called, enemiesOf, figureOf, isSurvivor, leadKind, unitGap, unitNamed } from '../table/units.js';
import { type Approach, approachOf, CHARGE_RANGE, chargeChance, makeCharge } from './charging.js';
import { forecast } from './strikes.js';

function approachAt(position: Position, unit: Unit, target: Unit): Approach | undefined {
  return position.remember(`approach ${unit.name} ${target.name}`, () => approachOf(position.view, unit, target));
}

export function whyCannotCharge(position: Position, unit: Unit): string | undefined {
  if (leadKind(position.view, unit).type === 'vehicle') return 'Of vehicles, only walkers charge.';
  const excuse = unit.did.noCharge ?? (unit.did.regrouped ? 'it has only just regrouped' : undefined);
  if (excuse) return `${named(unit)} cannot charge: ${excuse}.`;
  return (
    whyTooLate(unit, 'charge') ??
    whyRooted(position.view, unit) ??
    whyFighting(position, unit) ??
    whyMustShoot(position, unit)
  );
}

export function whyNotCharged(position: Position, unit: Unit, target: Unit): string | undefined {
  if (isSurvivor(target)) return 'You cannot charge survivors.';
  const { shotAt = target.name } = unit.did;
  if (shotAt !== target.name) return `${named(unit)} can charge only what it shot at.`;
  if (approachAt(position, unit, target)) return undefined;
  const inches = Math.ceil(unitGap(position.view, unit, target));
  return inches > CHARGE_RANGE
    ? `${named(target)} is ${inches}″ away, and a charge reaches ${CHARGE_RANGE}″.`
    : `${named(unit)} cannot see ${called(target)}, or no roll would get it there.`;
}

function oddsText(position: Position, unit: Unit, target: Unit): string {
  const approach = must(approachAt(position, unit, target));
  return `Needs ${approach.needed} on 2D6: ${percent(chargeChance(position.view, unit, approach))}`;
}

export const charge = verb<{ unit: string; target: string }>({
  name: 'charge',
  summary: 'Rush a horde within 12″; melee makes no noise',
  rule: 'Charges',
  // Seldom wise, so the panel goes on to the next unit rather than offering it first.
  aside: true,
  refuse: ({ seat }) =>
    seat === ZOMBIES ? 'Hordes charge when your turn ends. Choose their prey with hunt.' : undefined,
  args: {
    unit: ownUnit('Who charges?', whyCannotCharge),
    target: otherUnit(
      'Charge what?',
      (position, unit) =>
        sortedBy(enemiesOf(position.view, unit), (horde) => unitGap(position.view, unit, horde))
          .filter((horde) => approachAt(position, unit, horde))
          .map((horde) => choiceOf(position.view, horde, oddsText(position, unit, horde))),
      (position, unit, target) => whyNotAHorde(target) ?? whyNotCharged(position, unit, target),
    ),
  },
  preview(position, { unit: name, target: mark }) {
    const { view } = position;
    const [unit, target] = [unitNamed(view, name), unitNamed(view, mark)];
    const [kills, losses] = [
      forecast(view, { ...unit, did: { charged: 'ordered' } }, target),
      forecast(view, target, unit),
    ];
    const fight = ` In the fight expect about ${kills.toFixed(1)} kills and up to ${losses.toFixed(1)} losses.`;
    return {
      text: `${oddsText(position, unit, target)}.${fight}`,
      marks: [{ kind: 'attack', from: figureOf(view, unit).at, to: figureOf(view, target).at }],
      ask: 'panel',
    };
  },
  effect(play, { unit: name, target: mark }) {
    const [unit, target] = [unitNamed(play.state, name), unitNamed(play.state, mark)];
    makeCharge(play, unit, target, must(approachOf(play.state, unit, target)));
  },
});
