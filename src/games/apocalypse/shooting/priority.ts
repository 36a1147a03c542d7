import { named } from '../actors.js';
import type { Position } from '../events.js';
import type { Unit } from '../state.js';
import { leadersOf } from '../table/traits.js';
import { called, unitGap } from '../table/units.js';
import { PRIORITY_RANGE } from './fire-plan.js';
import { targetsFor, whyCannotShoot } from './targets.js';

/** The hordes of which a unit under Target Priority must still shoot one. */
export function priorityTargets(at: Position, unit: Unit): Unit[] {
  const bound = leadersOf(at.view, unit).some(({ trait }) => trait === 'target-priority');
  if (!bound || whyCannotShoot(at, unit)) return [];
  return targetsFor(at, unit).filter((horde) => unitGap(at.view, unit, horde) <= PRIORITY_RANGE);
}

export function whyMustShoot(at: Position, unit: Unit): string | undefined {
  const [target] = priorityTargets(at, unit);
  return target && `${named(unit)} has Target Priority, and must shoot ${called(target)} or another horde within 12″.`;
}
