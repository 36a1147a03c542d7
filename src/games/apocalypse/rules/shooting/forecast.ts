import { sortedBy, unique } from '../../../../util/lists.js';
import { has } from '../../army/profile.js';
import type { Position } from '../../events.js';
import type { Kind, State, Unit } from '../../state.js';
import { attackOf, defenceOf } from '../attack/barrage.js';
import { termsOf } from '../attack/mission-rules.js';
import type { Attack } from '../attack/terms.js';
import {
  afterAttacks,
  afterDeath,
  chanceOfWipeOut,
  type Deaths,
  deathsIn,
  noToll,
  oneOf,
  type Toll,
} from '../attack/toll.js';
import { boxesOf, boxOf, gapTo, isSurvivor, leadKind, onTable, placeOf, unitGap, unitsOf } from '../board/units.js';
import { expectedNoise } from '../noise.js';
import { blastRadius } from './areas.js';
import type { FireOrders } from './fire-plan.js';
import type { Gun } from './gun.js';
import { chancesUnderMarkers } from './marker-forecast.js';
import { noiseOfGuns } from './noise.js';
import { bestTarget, gunsAt, targetsFor } from './targets.js';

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

/** The grunts that a unit's fire can be expected to draw, with every re-roll taken. */
export function noiseOfFire(position: Position, unit: Unit, target: Unit, orders?: FireOrders): number {
  const guns = gunsAt(position, unit, target, orders);
  const against = { target: leadKind(position.view, target), unit: defenceOf(position.view, target) };
  const rerollers = guns.filter(({ blow }) => blow.mode === 'shot' && termsOf({ ...blow, ...against }).rerollHit > 0);
  return expectedNoise(noiseOfGuns(position.view, guns, rerollers));
}

function nearestFirst(state: State, unit: Unit, target: Unit): Toll {
  const from = unit.models.map((model) => placeOf(state, unit, model));
  return noToll(
    state,
    target,
    sortedBy(target.models, (model) => gapTo(boxOf(state, model), from)),
  );
}

/** How many of the target a gun and its like have in range. */
function reachOf(state: State, target: Unit, gun: Gun, guns: readonly Gun[]): number {
  const alike = guns.filter(({ range }) => range === gun.range).map(({ from }) => from);
  return boxesOf(state, target).filter((box) => gapTo(box, alike) <= gun.range).length;
}

function afterFire(state: State, target: Unit, guns: readonly Gun[], before: Toll): Toll {
  const defence = defenceOf(state, target);
  let toll = chancesUnderMarkers(state, target, guns).reduce(afterDeath, before);
  for (const gun of guns.filter(({ aim }) => !aim)) {
    const attackOn = (kind: Kind): Attack => attackOf(gun.blow, kind, defence, state.options, gun.cover);
    toll = afterAttacks(toll, gun.shots, attackOn, reachOf(state, target, gun, guns));
  }
  return toll;
}

/** The kills that a unit can expect. It takes the nearest models to fall first, so it is close rather than exact. */
export function killsOfFire(position: Position, unit: Unit, target: Unit, orders?: FireOrders): Deaths {
  const { view } = position;
  return deathsIn(afterFire(view, target, gunsAt(position, unit, target, orders), nearestFirst(view, unit, target)));
}

/** Each unit fires at its best target, or at its next if those before it have left nothing of that. */
export function volleyTrade(position: Position): { units: number; kills: Deaths; noise: number } {
  const { view, seat } = position;
  const tolls = new Map<Unit, Toll>();
  let [units, noise] = [0, 0];
  for (const unit of unitsOf(view, seat)) {
    const best = bestTarget(position, unit);
    if (!best) continue;
    units++;
    let chance = 1;
    for (const target of unique([best, ...targetsFor(position, unit)])) {
      const before = tolls.get(target) ?? nearestFirst(view, unit, target);
      const after = afterFire(view, target, gunsAt(position, unit, target), before);
      tolls.set(
        target,
        oneOf([
          [after, chance],
          [before, 1 - chance],
        ]),
      );
      noise += chance * (1 - chanceOfWipeOut(before)) * noiseOfFire(position, unit, target);
      chance *= chanceOfWipeOut(before);
      if (chance === 0) break;
    }
  }
  return { units, kills: deathsIn(...tolls.values()), noise };
}
