import { has } from '../army/profile.js';
import type { Position } from '../events.js';
import type { Unit } from '../state.js';
import { isSurvivor, onTable, unitGap } from '../table/units.js';
import { blastRadius } from './areas.js';
import type { FireMode, Gun } from './fire-plan.js';
import { gunsAt } from './targets.js';

/** The most that 2D6 can show. */
const FURTHEST_DRIFT = 12;

function couldStray({ view }: Position, { blow: { by, weapon } }: Gun, target: Unit): boolean {
  if (!weapon.area || weapon.area === 'template') return false;
  const reach = FURTHEST_DRIFT - by.bs + blastRadius(weapon);
  return onTable(view).some((unit) => isSurvivor(unit) && unitGap(view, unit, target) <= reach);
}

/** How a unit's fire could harm its own side, a sentence each. */
export function risksOfFire(position: Position, unit: Unit, target: Unit, mode?: FireMode): string[] {
  const guns = gunsAt(position, unit, target, mode);
  const overheats = guns.some(({ blow: { weapon } }) => has(weapon, 'gets-hot') && !weapon.area);
  return [
    ...(overheats ? ['An overheated gun can kill its bearer.'] : []),
    ...(guns.some((gun) => couldStray(position, gun, target)) ? ['A stray blast can kill survivors.'] : []),
  ];
}
