import { sortedBy } from '../../../../util/lists.js';
import { isGun } from '../../army/profile.js';
import type { Position } from '../../events.js';
import type { Model, State, Unit } from '../../state.js';
import { called, enemiesOf, isSurvivor, kindOf, leadKind, named, unitGap, unitNamed } from '../board/units.js';
import { freeModels, isLocked, whyFighting, whyNobodyFree } from '../readiness.js';
import { leadersOf } from '../traits.js';
import type { FireOrders } from './fire-plan.js';
import { PRIORITY_RANGE, planFire, thinned, worthOfFire } from './fire-plan.js';
import type { Gun } from './gun.js';

export function gunsAt(position: Position, unit: Unit, target: Unit, orders: FireOrders = {}): Gun[] {
  const { models, ...choice } = orders;
  const key = `guns ${unit.name} ${target.name} ${JSON.stringify(choice)}`;
  return thinned(
    position.remember(key, () => planFire(position.view, unit, target, choice)),
    models,
  );
}

/** Any number of passengers can fire, as long as there is one fire point. An open top is none. */
export function isShutIn(state: State, { aboard }: Unit): boolean {
  return aboard !== undefined && leadKind(state, unitNamed(state, aboard)).firePoints === 0;
}

export function whyCannotShoot(position: Position, unit: Unit): string | undefined {
  const { view } = position;
  const isArmed = (model: Model): boolean => kindOf(view, model).weapons.some(isGun);
  if (!unit.models.some(isArmed)) return `${named(unit)} has no guns.`;
  if (isShutIn(view, unit)) return `${unit.aboard} has no fire point.`;
  if (unit.aboard && unitNamed(view, unit.aboard).did.ran) return `${unit.aboard} went flat out this turn.`;
  if (unit.did.shotAt !== undefined) return `${named(unit)} has already shot this turn.`;
  return (
    whyNobodyFree(view, unit) ??
    (freeModels(view, unit).some(isArmed)
      ? undefined
      : `Every model of ${unit.name} with a gun is at work this turn.`) ??
    whyFighting(position, unit)
  );
}

export function whyNoTarget(position: Position, unit: Unit, target: Unit): string | undefined {
  if (isSurvivor(target)) return 'You cannot fire on survivors.';
  if (isLocked(position, target)) return `${named(target)} is locked in a fight, and cannot be shot at.`;
  if (gunsAt(position, unit, target).length > 0) return undefined;
  const inches = Math.ceil(unitGap(position.view, unit, target));
  return `${named(unit)} has no gun that can see, reach and hurt ${called(target)}, ${inches}″ away.`;
}

/** The hordes that a unit can fire at: the nearest first, unless one further off promises far more kills. */
export function targetsFor(position: Position, unit: Unit): Unit[] {
  return position.remember(`targets ${unit.name}`, () =>
    sortedBy(
      enemiesOf(position.view, unit).filter((horde) => !whyNoTarget(position, unit, horde)),
      (horde) => -worthOfFire(gunsAt(position, unit, horde), horde) / (6 + unitGap(position.view, unit, horde)),
    ),
  );
}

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

export function bestTarget(position: Position, unit: Unit): Unit | undefined {
  return whyCannotShoot(position, unit)
    ? undefined
    : (priorityTargets(position, unit)[0] ?? targetsFor(position, unit)[0]);
}
