import { has, isInfantry, type UnitType } from '../../army/profile.js';
import type { Kind, State, Unit } from '../../state.js';
import { isHorde, isUnder, kindOf, leadKind } from '../board/units.js';

export const WALK = 6;
const REGROUPING = 3;

export interface Pace {
  readonly inches: number;
  /** What difficult terrain does to it. One that `leaps` over it is in danger only where it starts and lands. */
  readonly terrain: 'slows' | 'endangers' | 'leaps' | 'nothing';
  /** How far it boosts or goes flat out. Without this it runs D6. */
  readonly boost?: number;
  readonly fallBackDice: number;
}

const ON_FOOT: Pace = { inches: WALK, terrain: 'slows', fallBackDice: 2 };

const PACES: Readonly<Record<UnitType, Pace>> = {
  infantry: ON_FOOT,
  jump: { inches: 12, terrain: 'leaps', fallBackDice: 3 },
  'jet-pack': { inches: WALK, terrain: 'leaps', fallBackDice: 2 },
  bike: { inches: 12, terrain: 'endangers', boost: 12, fallBackDice: 3 },
  jetbike: { inches: 12, terrain: 'leaps', boost: 24, fallBackDice: 3 },
  beast: { inches: 12, terrain: 'nothing', fallBackDice: 3 },
  cavalry: { inches: 12, terrain: 'endangers', fallBackDice: 3 },
  monster: ON_FOOT,
  walker: ON_FOOT,
  vehicle: { inches: 12, terrain: 'endangers', boost: 6, fallBackDice: 0 },
};

/** A horde, and a unit of mixed types, go on foot. */
export function typeOf(state: State, unit: Unit): UnitType {
  const { type } = leadKind(state, unit);
  return !isHorde(unit) && unit.models.every((model) => kindOf(state, model).type === type) ? type : 'infantry';
}

export function paceOf(state: State, unit: Unit): Pace {
  const kind = leadKind(state, unit);
  const pace = PACES[typeOf(state, unit)];
  if (isHorde(unit) || kind.type !== 'vehicle') return pace;
  const skims = has(kind, 'skimmer');
  const fast = skims ? 18 : 12;
  return { ...pace, terrain: skims ? 'leaps' : pace.terrain, boost: has(kind, 'fast') ? fast : pace.boost };
}

export function fastAttackBonus(state: State, unit: Unit): number {
  if (isHorde(unit) || unit.models.some((model) => kindOf(state, model).slot !== 'fast-attack')) return 0;
  return unit.models.some((model) => isInfantry(kindOf(state, model))) ? 3 : 6;
}

export function zombieSpeed(state: State, { nature }: Pick<Kind, 'nature'>): number {
  return nature === 'first-zombie' ? WALK : 4 + state.players.length;
}

export function whenMired(state: State, unit: Unit, inches: number): number {
  return isUnder(state, unit, 'mired') ? inches / 2 : inches;
}

/** How far a model of the unit may go in its move, after any roll for difficult terrain. */
export function allowanceOf(state: State, unit: Unit, kind: Kind, terrainRoll = Number.POSITIVE_INFINITY): number {
  if (unit.did.regrouped) return REGROUPING;
  const base = isHorde(unit) ? zombieSpeed(state, kind) : paceOf(state, unit).inches;
  return whenMired(state, unit, Math.min(base, terrainRoll) + fastAttackBonus(state, unit));
}

/** For noise and a vehicle's speed: the Fast Attack bonus does not count. */
export function countedInches(state: State, unit: Unit, moved = unit.did.moved ?? 0): number {
  return Math.max(0, moved - fastAttackBonus(state, unit));
}
