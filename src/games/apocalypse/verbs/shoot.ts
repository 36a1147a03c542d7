import { oneOf } from '../../../engine/orders/arguments.js';
import { sum } from '../../../util/lists.js';
import { counted } from '../../../util/words.js';
import { has } from '../army/profile.js';
import type { Position } from '../events.js';
import { verb } from '../events.js';
import { CHARGE_RANGE } from '../rules/assault/charging.js';
import { figureOf, kindOf, unitGap } from '../rules/board/units.js';
import { openFire } from '../rules/shooting/fire.js';
import type { FireMode, Gun } from '../rules/shooting/fire-plan.js';
import { allowsCharge, FIRE_MODES } from '../rules/shooting/fire-plan.js';
import { risksOfFire, tradeOf } from '../rules/shooting/forecast.js';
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
import { noiseText } from './previews.js';

const MODE_LABELS: Readonly<Record<FireMode, string>> = {
  twin: 'Twin-linked, not doubled',
  light: 'Only guns that let it charge',
  quiet: 'Only silenced guns',
};

function tradeText(position: Position, unit: Unit, target: Unit, mode?: FireMode): string {
  const { kills, noise } = tradeOf(position, unit, target, mode);
  return `${Math.ceil(unitGap(position.view, unit, target))}″: kills about ${kills.toFixed(1)}, draws ${noise.toFixed(1)}`;
}

function whyNotMode(position: Position, unit: Unit, target: Unit, mode: FireMode): string | undefined {
  const usual = gunsAt(position, unit, target);
  const differs: Record<FireMode, (gun: Gun) => boolean> = {
    twin: ({ model }) => kindOf(position.view, model).slot === 'heavy-support',
    light: ({ blow }) => !allowsCharge(blow) && unitGap(position.view, unit, target) <= CHARGE_RANGE,
    quiet: ({ blow }) => !has(blow.weapon, 'silenced'),
  };
  if (!usual.some(differs[mode])) return `"${mode}" would change nothing for ${unit.name} here: leave it out.`;
  return gunsAt(position, unit, target, mode).length > 0 ? undefined : `${unit.name} has no such gun in range.`;
}

export const shoot = verb({
  name: 'shoot',
  summary: 'Fire a unit at a horde; the noise draws more grunts',
  rule: 'Shooting',
  refuse: onlySurvivors,
})
  .arg('unit', ownUnit('Who shoots?', whyCannotShoot))
  .arg(
    'target',
    otherUnit(
      'Shoot what?',
      (position, unit) =>
        targetsFor(position, unit).map((horde) => choiceOf(position.view, horde, tradeText(position, unit, horde))),
      (position, unit, target) =>
        whyNotAHorde(target) ??
        whyNoTarget(position, unit, target) ??
        (priorityTargets(position, unit).includes(target) ? undefined : whyMustShoot(position, unit)),
    ),
  )
  .optional(
    'how',
    oneOf({
      option: 'with',
      prompt: 'Fire how?',
      candidates: (position, { unit, target }) =>
        FIRE_MODES.map((value) => ({
          value,
          label: MODE_LABELS[value],
          detail: tradeText(position, unit, target, value),
        })),
      refuse: (position, how, { unit, target }) => whyNotMode(position, unit, target, how),
    }),
  )
  .does({
    preview(position, { unit, target, how }) {
      const { kills, noise } = tradeOf(position, unit, target, how);
      const shots = counted(sum(gunsAt(position, unit, target, how).map((gun) => gun.shots)), 'shot');
      const risks = risksOfFire(position, unit, target, how);
      return {
        text: [`${shots}, killing about ${kills.toFixed(1)}.`, ...risks, noiseText(position.view, noise)].join(' '),
        marks: [{ kind: 'attack', from: figureOf(position.view, unit).at, to: figureOf(position.view, target).at }],
        ask: 'panel',
      };
    },
    effect: (play, { unit, target, how }) => openFire(play, unit, target, how),
  });
