import { sortedBy } from '../../../../util/lists.js';
import { has, isGun } from '../../army/profile.js';
import type { Position } from '../../events.js';
import type { State, Unit } from '../../state.js';
import { called, enemiesOf, isSurvivor, kindOf, leadKind, named, unitGap, unitNamed } from '../board/units.js';
import { isLocked, whyFighting, whyTooLate } from '../readiness.js';
import { leadersOf } from '../traits.js';
import type { FireMode, Gun } from './fire-plan.js';
import { killsExpected, PRIORITY_RANGE, planFire } from './fire-plan.js';

export function gunsAt(position: Position, unit: Unit, target: Unit, mode?: FireMode): Gun[] {
  return position.remember(`guns ${unit.name} ${target.name} ${mode}`, () =>
    planFire(position.view, unit, target, { mode }),
  );
}

/** Any number of passengers can fire, as long as there is one fire point. An open top is one. */
export function isShutIn(state: State, { aboard }: Unit): boolean {
  const transport = aboard ? leadKind(state, unitNamed(state, aboard)) : undefined;
  return transport !== undefined && transport.firePoints === 0 && !has(transport, 'open-topped');
}

export function whyCannotShoot(position: Position, unit: Unit): string | undefined {
  const { view } = position;
  if (!unit.models.some((model) => kindOf(view, model).weapons.some(isGun))) return `${named(unit)} has no guns.`;
  if (isShutIn(view, unit)) return `${unit.aboard} has no fire point.`;
  if (unit.aboard && unitNamed(view, unit.aboard).did.ran) return `${unit.aboard} went flat out this turn.`;
  return whyTooLate(unit, 'shoot') ?? whyFighting(position, unit);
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
      (horde) => -killsExpected(gunsAt(position, unit, horde), horde) / (6 + unitGap(position.view, unit, horde)),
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
