import { named } from '../actors.js';
import type { Position } from '../events.js';
import type { Unit } from '../state.js';
import { leadersOf } from '../table/traits.js';
import { called, unitGap } from '../table/units.js';
import { PRIORITY_RANGE } from './fire-plan.js';
import { targetsFor, whyCannotShoot } from './targets.js';

/** The hordes of which a unit under Target Priority must still shoot one. */
export function priorityTargets(position: Position, unit: Unit): Unit[] {
  const bound = leadersOf(position.view, unit).some(({ trait }) => trait === 'target-priority');
  if (!bound || whyCannotShoot(position, unit)) return [];
  return targetsFor(position, unit).filter((horde) => unitGap(position.view, unit, horde) <= PRIORITY_RANGE);
}

export function whyMustShoot(position: Position, unit: Unit): string | undefined {
  const [target] = priorityTargets(position, unit);
  return target && `${named(unit)} has Target Priority, and must shoot ${called(target)} or another horde within 12″.`;
}
