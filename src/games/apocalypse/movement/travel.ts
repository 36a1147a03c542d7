import { must } from '../../../util/result.js';
import { has } from '../army/profile.js';
import { Barrage, hazard } from '../attack/barrage.js';
import { loseWounds } from '../attack/vehicle-damage.js';
import type { Play } from '../events.js';
import { luckOf, type State, type Unit } from '../state.js';
import type { Manner } from '../table/obstacles.js';
import { allHave } from '../table/traits.js';
import { figureOf, isHorde, kindOf } from '../table/units.js';
import { allowanceOf, fastAttackBonus, type Pace, paceOf } from './pace.js';
import { planMove, type Route, type Stride } from './plan.js';

const STUMBLE = hazard(1);

export function mannerOf(state: State, unit: Unit, terrain: Pace['terrain'], inContact: boolean): Manner {
  return { leaps: terrain === 'leaps', throughBuildings: fastAttackBonus(state, unit) > 0, leaving: inContact };
}

/** The highest of these is how far a slowed unit gets. */
export function rollForTerrain({ state, dice }: Play, unit: Unit): number[] {
  return dice.d6s(allHave(state, unit, 'move-through-cover') ? 3 : 2, luckOf(state, unit.seat));
}

/** Plans a unit's move, rolling for difficult terrain if it meets any. */
export function planThroughTerrain(
  play: Play,
  unit: Unit,
  way: Omit<Route, 'allowance'>,
  terrain = paceOf(play.state, unit).terrain,
): { strides: Stride[]; dice: number[] } {
  const { state } = play;
  const plan = (roll?: number): Stride[] => {
    const known = new Map<object, number>();
    return planMove(state, unit, {
      ...way,
      allowance(kind) {
        if (!known.has(kind)) known.set(kind, allowanceOf(state, unit, kind, roll));
        return must(known.get(kind));
      },
    });
  };
  const strides = plan();
  if (terrain !== 'slows' || !strides.some(({ rough }) => rough)) return { strides, dice: [] };
  const dice = rollForTerrain(play, unit);
  return { strides: plan(Math.max(...dice)), dice };
}

export function isEndangered(terrain: Pace['terrain'], { rough, roughEnds }: Stride): boolean {
  return terrain === 'leaps' ? roughEnds : terrain === 'endangers' && rough;
}

/** A 1 wounds a model, or immobilises a vehicle. Zombies pay no heed. */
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
