import { positionIn } from '../../../engine/position.js';
import type { Choice } from '../../../engine/verb.js';
import { sum, unique } from '../../../util/lists.js';
import { counted } from '../../../util/words.js';
import { choiceOf, onlySurvivors, otherUnit, ownUnit, whyNotAHorde } from '../actors.js';
import { has } from '../army/profile.js';
import { CHARGE_RANGE } from '../assault/charging.js';
import { defenceOf } from '../attack/barrage.js';
import { clearUp } from '../attack/clear-up.js';
import { termsOf } from '../attack/mission-rules.js';
import { type Play, type Position, verb } from '../events.js';
import type { Unit } from '../state.js';
import { figureOf, findUnit, kindOf, leadKind, unitGap, unitNamed, unitsOf } from '../table/units.js';
import { expectedNoise, noiseText } from '../zombies/noise.js';
import { fire } from './fire.js';
import { allowsCharge, FIRE_MODES, type FireMode, type Gun, killsExpected } from './fire-plan.js';
import { dinsOf } from './gun-noise.js';
import { priorityTargets, whyMustShoot } from './priority.js';
import { risksOfFire } from './risks.js';
import { gunsAt, targetsFor, whyCannotShoot, whyNoTarget } from './targets.js';

const MODE_LABELS: Readonly<Record<FireMode, string>> = {
  twin: 'Twin-linked, not doubled',
  light: 'Only guns that let it charge',
  quiet: 'Only silenced guns',
};

/** The kills and the noise that a unit can expect, with every re-roll taken. */
export function tradeOf(
  position: Position,
  unit: Unit,
  target: Unit,
  mode?: FireMode,
): { kills: number; noise: number } {
  const guns = gunsAt(position, unit, target, mode);
  const against = { target: leadKind(position.view, target), unit: defenceOf(position.view, target) };
  const rerollers = guns.filter(({ blow }) => blow.mode === 'shot' && termsOf({ ...blow, ...against }).rerollHit > 0);
  return { kills: killsExpected(guns, target), noise: expectedNoise(dinsOf(position.view, guns, rerollers)) };
}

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

export function openFire(play: Play, unit: Unit, target: Unit, mode?: FireMode): void {
  Object.assign(unit.did, { step: 'shoot', shotAt: target.name });
  const transport = findUnit(play.state, unit.aboard);
  if (transport) Object.assign(transport.did, { step: transport.did.step ?? 'move', changedOver: true });
  fire(play, unit, target, { mode });
  clearUp(play);
}

export const shoot = verb<{ unit: string; target: string; how?: string }>({
  name: 'shoot',
  summary: 'Fire a unit at a horde; the noise draws more grunts',
  rule: 'Shooting',
  refuse: onlySurvivors,
  args: {
    unit: ownUnit('Who shoots?', whyCannotShoot),
    target: otherUnit(
      'Shoot what?',
      (position, unit) =>
        targetsFor(position, unit).map((horde) => choiceOf(position.view, horde, tradeText(position, unit, horde))),
      (position, unit, target) =>
        whyNotAHorde(target) ??
        whyNoTarget(position, unit, target) ??
        (priorityTargets(position, unit).includes(target) ? undefined : whyMustShoot(position, unit)),
    ),
    how: {
      form: 'name',
      option: 'with',
      prompt: 'Fire how?',
      optional: true,
      candidates: (position, { unit, target }) =>
        FIRE_MODES.map((value): Choice => {
          const detail = tradeText(position, unitNamed(position.view, unit), unitNamed(position.view, target), value);
          return { value, label: MODE_LABELS[value], detail };
        }),
      refuse: (position, { unit, target, how }) =>
        whyNotMode(position, unitNamed(position.view, unit), unitNamed(position.view, target), how as FireMode),
    },
  },
  preview(position, { unit: name, target: mark, how }) {
    const [unit, target] = [unitNamed(position.view, name), unitNamed(position.view, mark)];
    const { kills, noise } = tradeOf(position, unit, target, how as FireMode);
    const shots = counted(sum(gunsAt(position, unit, target, how as FireMode).map((gun) => gun.shots)), 'shot');
    const risks = risksOfFire(position, unit, target, how as FireMode);
    return {
      text: [`${shots}, killing about ${kills.toFixed(1)}.`, ...risks, noiseText(position.view, noise)].join(' '),
      marks: [{ kind: 'attack', from: figureOf(position.view, unit).at, to: figureOf(position.view, target).at }],
      ask: 'panel',
    };
  },
  effect: (play, { unit, target, how }) =>
    openFire(play, unitNamed(play.state, unit), unitNamed(play.state, target), how as FireMode),
});

export function bestTarget(position: Position, unit: Unit): Unit | undefined {
  return whyCannotShoot(position, unit)
    ? undefined
    : (priorityTargets(position, unit)[0] ?? targetsFor(position, unit)[0]);
}

/** Each unit picks its target once those before it have fired. */
export function fireAtWill(
  play: Play,
  seat: string,
  choose: (position: Position, unit: Unit) => Unit | undefined,
): void {
  for (const unit of unitsOf(play.state, seat)) {
    const target = play.state.units.includes(unit) && choose(positionIn(play.state, seat), unit);
    if (target) openFire(play, unit, target);
  }
}

export function volleyTrade(position: Position): { units: number; kills: number; noise: number } {
  const trades = unitsOf(position.view, position.seat).flatMap((unit) => {
    const target = bestTarget(position, unit);
    return target ? [tradeOf(position, unit, target)] : [];
  });
  return {
    units: trades.length,
    kills: sum(trades.map(({ kills }) => kills)),
    noise: sum(trades.map(({ noise }) => noise)),
  };
}

export const volley = verb({
  name: 'volley',
  summary: 'Fire every unit that still can, each at its best target',
  rule: 'Shooting',
  args: {},
  refuse: (position) =>
    onlySurvivors(position) ??
    (unitsOf(position.view, position.seat).some((unit) => bestTarget(position, unit))
      ? undefined
      : 'None of your units has anything to shoot.'),
  preview(position) {
    const { units, kills, noise } = volleyTrade(position);
    const text = `${counted(units, 'unit')} will fire, killing about ${kills.toFixed(1)}, and cannot move afterwards.`;
    const risks = unitsOf(position.view, position.seat).flatMap((unit) => {
      const target = bestTarget(position, unit);
      return target ? risksOfFire(position, unit, target) : [];
    });
    return { text: [text, ...unique(risks), noiseText(position.view, noise)].join(' '), ask: 'panel' };
  },
  effect: (play, _, seat) => fireAtWill(play, seat, bestTarget),
});
