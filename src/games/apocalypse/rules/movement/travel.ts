import type { Square } from '../../../../engine/board/grid.js';
import { oncePer } from '../../../../util/memo.js';
import { has } from '../../army/profile.js';
import type { Gait, Play } from '../../events.js';
import type { State, Unit } from '../../state.js';
import { rollerOf } from '../../state.js';
import { Barrage, hazard } from '../attack/barrage.js';
import { loseWounds } from '../attack/vehicle-damage.js';
import { cellOf, squareOf } from '../board/cells.js';
import { contactsIn } from '../board/contact.js';
import type { Manner } from '../board/obstacles.js';
import { centreOf, figureOf, isHorde, kindOf } from '../board/units.js';
import { allHave } from '../traits.js';
import type { Pace } from './pace.js';
import { allowanceOf, fastAttackBonus, paceOf } from './pace.js';
import type { Allowance, Stride, Way } from './plan.js';
import { furthest, planMove, stridesOf, takeStrides, towardsCell } from './plan.js';

const STUMBLE = hazard(1);

export function mannerOf(state: State, unit: Unit, terrain: Pace['terrain'], inContact: boolean): Manner {
  return { leaps: terrain === 'leaps', throughBuildings: fastAttackBonus(state, unit) > 0, leaving: inContact };
}

/** The highest of these is how far a slowed unit gets. */
export function rollForTerrain({ state, dice }: Play, unit: Unit): number[] {
  return dice.d6s(allHave(state, unit, 'move-through-cover') ? 3 : 2, rollerOf(state, unit.seat));
}

/** Plans a unit's move, rolling for difficult terrain if it meets any. */
export function planThroughTerrain(
  play: Play,
  unit: Unit,
  way: Way,
  terrain = paceOf(play.state, unit).terrain,
): { strides: Stride[]; dice: number[] } {
  const { state } = play;
  const allowance = (roll?: number): Allowance => oncePer((kind) => allowanceOf(state, unit, kind, roll));
  const strides: Stride[] = [];
  for (const stride of stridesOf(state, unit, way, allowance())) {
    if (terrain === 'slows' && stride.rough) {
      const dice = rollForTerrain(play, unit);
      return { strides: planMove(state, unit, way, allowance(Math.max(...dice))), dice };
    }
    strides.push(stride);
  }
  return { strides, dice: [] };
}

export function isEndangered(terrain: Pace['terrain'], { rough, roughEnds }: Stride): boolean {
  return terrain === 'leaps' ? roughEnds : terrain === 'endangers' && rough;
}

/** A 1 wounds a model, or immobilises a vehicle. Zombies take no test. */
export function testDanger(play: Play, unit: Unit, strides: readonly Stride[], terrain: Pace['terrain']): void {
  const { state, dice } = play;
  if (isHorde(unit)) return;
  const barrage = new Barrage(play, unit);
  for (const { model } of strides.filter((stride) => isEndangered(terrain, stride))) {
    const kind = kindOf(state, model);
    if (has(kind, 'move-through-cover') || dice.d6(unit.seat) > 1) continue;
    if (kind.armour) {
      model.immobilised = true;
      loseWounds(state, model, 1);
      play.emit({ type: 'damaged', unit: figureOf(state, unit), damage: 'immobilised' });
    } else barrage.wound(STUMBLE, model);
  }
  barrage.report('dangerous terrain');
}

export function wayTo(state: State, unit: Unit, to: Square, terrain: Pace['terrain']): Way {
  const manner = mannerOf(state, unit, terrain, contactsIn(state).has(unit));
  return towardsCell(state, unit, cellOf(to), manner);
}

export function stridesTo(state: State, unit: Unit, to: Square, inches: number, terrain: Pace['terrain']): Stride[] {
  return planMove(state, unit, wayTo(state, unit, to, terrain), () => inches);
}

/** Carries out a plan, unless it would leave a model in contact. Gives how far the unit went. */
export function travel(play: Play, unit: Unit, strides: readonly Stride[], gait: Gait, dice: number[]): number {
  const { state } = play;
  const figure = figureOf(state, unit);
  const leaving = contactsIn(state).has(unit);
  if (leaving && strides.some(({ stuck }) => stuck)) {
    play.emit({ type: 'stuck', unit: figure, dice });
    return 0;
  }
  takeStrides(strides);
  const inches = furthest(strides);
  const to = squareOf(centreOf(state, unit));
  play.emit({ type: 'moved', unit: figure, gait: leaving && gait === 'moved' ? 'disengaged' : gait, to, inches, dice });
  return inches;
}
