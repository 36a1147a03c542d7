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
export function tradeOf(at: Position, unit: Unit, target: Unit, mode?: FireMode): { kills: number; noise: number } {
  const guns = gunsAt(at, unit, target, mode);
  const against = { target: leadKind(at.view, target), unit: defenceOf(at.view, target) };
  const rerollers = guns.filter(({ blow }) => blow.mode === 'shot' && termsOf({ ...blow, ...against }).rerollHit > 0);
  return { kills: killsExpected(guns, target), noise: expectedNoise(dinsOf(at.view, guns, rerollers)) };
}

function tradeText(at: Position, unit: Unit, target: Unit, mode?: FireMode): string {
  const { kills, noise } = tradeOf(at, unit, target, mode);
  return `${Math.ceil(unitGap(at.view, unit, target))}″: kills about ${kills.toFixed(1)}, draws ${noise.toFixed(1)}`;
}

function whyNotMode(at: Position, unit: Unit, target: Unit, mode: FireMode): string | undefined {
  const usual = gunsAt(at, unit, target);
  const differs: Record<FireMode, (gun: Gun) => boolean> = {
    twin: ({ model }) => kindOf(at.view, model).slot === 'heavy-support',
    light: ({ blow }) => !allowsCharge(blow) && unitGap(at.view, unit, target) <= CHARGE_RANGE,
    quiet: ({ blow }) => !has(blow.weapon, 'silenced'),
  };
  if (!usual.some(differs[mode])) return `"${mode}" would change nothing for ${unit.name} here: leave it out.`;
  return gunsAt(at, unit, target, mode).length > 0 ? undefined : `${unit.name} has no such gun in range.`;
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
      (at, unit) => targetsFor(at, unit).map((horde) => choiceOf(at.view, horde, tradeText(at, unit, horde))),
      (at, unit, target) =>
        whyNotAHorde(target) ??
        whyNoTarget(at, unit, target) ??
        (priorityTargets(at, unit).includes(target) ? undefined : whyMustShoot(at, unit)),
    ),
    how: {
      form: 'name',
      option: 'with',
      prompt: 'Fire how?',
      optional: true,
      candidates: (at, { unit, target }) =>
        FIRE_MODES.map((value): Choice => {
          const detail = tradeText(at, unitNamed(at.view, unit), unitNamed(at.view, target), value);
          return { value, label: MODE_LABELS[value], detail };
        }),
      refuse: (at, { unit, target, how }) =>
        whyNotMode(at, unitNamed(at.view, unit), unitNamed(at.view, target), how as FireMode),
    },
  },
  preview(at, { unit: name, target: mark, how }) {
    const [unit, target] = [unitNamed(at.view, name), unitNamed(at.view, mark)];
    const { kills, noise } = tradeOf(at, unit, target, how as FireMode);
    const shots = counted(sum(gunsAt(at, unit, target, how as FireMode).map((gun) => gun.shots)), 'shot');
    const risks = risksOfFire(at, unit, target, how as FireMode);
    return {
      text: [`${shots}, killing about ${kills.toFixed(1)}.`, ...risks, noiseText(at.view, noise)].join(' '),
      marks: [{ kind: 'attack', from: figureOf(at.view, unit).at, to: figureOf(at.view, target).at }],
      ask: 'panel',
    };
  },
  effect: (play, { unit, target, how }) =>
    openFire(play, unitNamed(play.state, unit), unitNamed(play.state, target), how as FireMode),
});

export function bestTarget(at: Position, unit: Unit): Unit | undefined {
  return whyCannotShoot(at, unit) ? undefined : (priorityTargets(at, unit)[0] ?? targetsFor(at, unit)[0]);
}

/** Each unit picks its target once those before it have fired. */
export function fireAtWill(play: Play, seat: string, choose: (at: Position, unit: Unit) => Unit | undefined): void {
  for (const unit of unitsOf(play.state, seat)) {
    const target = play.state.units.includes(unit) && choose(positionIn(play.state, seat), unit);
    if (target) openFire(play, unit, target);
  }
}

export function volleyTrade(at: Position): { units: number; kills: number; noise: number } {
  const trades = unitsOf(at.view, at.seat).flatMap((unit) => {
    const target = bestTarget(at, unit);
    return target ? [tradeOf(at, unit, target)] : [];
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
  refuse: (at) =>
    onlySurvivors(at) ??
    (unitsOf(at.view, at.seat).some((unit) => bestTarget(at, unit))
      ? undefined
      : 'None of your units has anything to shoot.'),
  preview(at) {
    const { units, kills, noise } = volleyTrade(at);
    const text = `${counted(units, 'unit')} will fire, killing about ${kills.toFixed(1)}, and cannot move afterwards.`;
    const risks = unitsOf(at.view, at.seat).flatMap((unit) => {
      const target = bestTarget(at, unit);
      return target ? risksOfFire(at, unit, target) : [];
    });
    return { text: [text, ...unique(risks), noiseText(at.view, noise)].join(' '), ask: 'panel' };
  },
  effect: (play, _, seat) => fireAtWill(play, seat, bestTarget),
});
