import { sum } from '../../../../util/lists.js';
import { has } from '../../army/profile.js';
import type { Position } from '../../events.js';
import type { Unit } from '../../state.js';
import { defenceOf } from '../attack/barrage.js';
import { termsOf } from '../attack/mission-rules.js';
import { isSurvivor, leadKind, onTable, unitGap, unitsOf } from '../board/units.js';
import { expectedNoise } from '../noise.js';
import { blastRadius } from './areas.js';
import type { FireOrders } from './fire-plan.js';
import { killsExpected } from './fire-plan.js';
import type { Gun } from './gun.js';
import { noiseOfGuns } from './noise.js';
import { bestTarget, gunsAt } from './targets.js';

/** The most that 2D6 can show. */
const FURTHEST_DRIFT = 12;

function couldStray({ view }: Position, { blow: { by, weapon } }: Gun, target: Unit): boolean {
  if (!weapon.area || weapon.area === 'template') return false;
  const reach = FURTHEST_DRIFT - by.bs + blastRadius(weapon);
  return onTable(view).some((unit) => isSurvivor(unit) && unitGap(view, unit, target) <= reach);
}

/** How a unit's fire could harm its own side, a sentence each. */
export function risksOfFire(position: Position, unit: Unit, target: Unit, orders?: FireOrders): string[] {
  const guns = gunsAt(position, unit, target, orders);
  const overheats = guns.some(({ blow: { weapon } }) => has(weapon, 'gets-hot') && !weapon.area);
  return [
    ...(overheats ? ['An overheated gun can kill its bearer.'] : []),
    ...(guns.some((gun) => couldStray(position, gun, target)) ? ['A stray blast can kill survivors.'] : []),
  ];
}

/** What a shot trades: the kills that a unit can expect, and the grunts that it draws, with every re-roll taken. */
export function tradeOf(
  position: Position,
  unit: Unit,
  target: Unit,
  orders?: FireOrders,
): { kills: number; noise: number } {
  const guns = gunsAt(position, unit, target, orders);
  const against = { target: leadKind(position.view, target), unit: defenceOf(position.view, target) };
  const rerollers = guns.filter(({ blow }) => blow.mode === 'shot' && termsOf({ ...blow, ...against }).rerollHit > 0);
  return { kills: killsExpected(guns, target), noise: expectedNoise(noiseOfGuns(position.view, guns, rerollers)) };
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
