import type { Position } from '../events.js';
import type { Unit } from '../state.js';
import { whyCannotCharge, whyNotCharged } from './assault/charging.js';
import { whyCannotBuild } from './barricades.js';
import { enemiesOf, named } from './board/units.js';
import { typeOf } from './movement/pace.js';
import { whyFighting, whyImmobile, whyTooLate } from './readiness.js';
import { wallToMend } from './repairs.js';
import { bestTarget, whyMustShoot } from './shooting/targets.js';

export function whyCannotThrust(position: Position, unit: Unit): string | undefined {
  if (typeOf(position.view, unit) !== 'jet-pack') return `${named(unit)} has no jet packs.`;
  return (
    whyTooLate(unit, 'charge') ??
    whyImmobile(position.view, unit) ??
    whyFighting(position, unit) ??
    whyMustShoot(position, unit)
  );
}

function canCharge(position: Position, unit: Unit): boolean {
  const hordes = whyCannotCharge(position, unit) ? [] : enemiesOf(position.view, unit);
  return hordes.some((horde) => !whyNotCharged(position, unit, horde));
}

/** What a survivors' unit can still do, once some or all of it has shot or done something in its place. */
export function stepsLeft(position: Position, unit: Unit): string[] {
  const steps = {
    shoot: bestTarget(position, unit),
    build: !whyCannotBuild(position, unit),
    repair: wallToMend(position, unit),
    charge: canCharge(position, unit),
    thrust: !whyCannotThrust(position, unit),
  };
  return Object.entries(steps).flatMap(([step, open]) => (open ? [step] : []));
}
