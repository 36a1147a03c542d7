import type { Cell } from '../../../engine/board/cells.js';
import type { Square } from '../../../engine/board/grid.js';
import { type Order, order } from '../../../engine/verb.js';
import { leastBy } from '../../../util/lists.js';
import type { Position } from '../events.js';
import { whyCannotBuild } from '../rules/barricades.js';
import { boxAt, fromCentre, gap, squareOf } from '../rules/board/cells.js';
import { zoneOf } from '../rules/board/terrain.js';
import { boxesOf, centreOf, enemiesOf, gapTo, hasWarlord, unitsOf } from '../rules/board/units.js';
import { paceOf } from '../rules/movement/pace.js';
import { moveLimits, reachOf, whyCannotMove } from '../rules/movement/reach.js';
import { stridesTo } from '../rules/movement/travel.js';
import { zombieTurnsLeft } from '../rules/noise.js';
import { isInContact } from '../rules/readiness.js';
import { wallToMend } from '../rules/repairs.js';
import { worthOfFire } from '../rules/shooting/fire-plan.js';
import { noiseOfFire } from '../rules/shooting/forecast.js';
import { bestTarget, gunsAt } from '../rules/shooting/targets.js';
import type { Unit } from '../state.js';
import { castingOf } from './casting.js';

/** Beyond this, a horde is no reason to stand elsewhere. */
const SAFE = 8;

/** The safest square of the zone that a unit can get to, if it is worth going. */
export function retreatOf(position: Position, unit: Unit): Square | undefined {
  const { view } = position;
  if (whyCannotMove(position, unit)) return undefined;
  const zombies = enemiesOf(view, unit)
    .flatMap((horde) => boxesOf(view, horde))
    .filter((box) => gap(box, zoneOf(view)) <= 2 * SAFE);

  const risk = (cell: Cell): number =>
    20 * gap(boxAt(cell), zoneOf(view)) - Math.min(SAFE, gapTo(boxAt(cell), zombies)) + fromCentre(cell) / 2;
  const limits = moveLimits(position, unit);
  const best = leastBy(reachOf(view, unit, limits).keys(), risk);
  if (best === undefined) return undefined;
  if (!isInContact(position, unit)) return risk(best) < risk(centreOf(view, unit)) - 1 ? squareOf(best) : undefined;
  const clear = stridesTo(view, unit, squareOf(best), limits.inches, paceOf(view, unit).terrain).every(
    ({ stuck }) => !stuck,
  );
  return clear ? squareOf(best) : undefined;
}

function moveOf(position: Position, unit: Unit): Order | undefined {
  const astray = gap(boxAt(centreOf(position.view, unit)), zoneOf(position.view)) > 0;
  const to =
    hasWarlord(position.view, unit) || astray || isInContact(position, unit) ? retreatOf(position, unit) : undefined;
  return to ? order('move', unit.name, to) : undefined;
}

/** What one more grunt at the edge is worth beside one killed: nothing, once it is too late for it to arrive. */
function priceOfNoise({ view }: Position): number {
  return zombieTurnsLeft(view) <= 1 ? 0 : 0.1 * zombieTurnsLeft(view);
}

function isWorthTheNoise(position: Position, unit: Unit, target: Unit): boolean {
  return (
    worthOfFire(gunsAt(position, unit, target), target) > noiseOfFire(position, unit, target) * priceOfNoise(position)
  );
}

function actionOf(position: Position, unit: Unit): Order | undefined {
  if (!whyCannotBuild(position, unit)) return order('barricade', unit.name);
  const target = bestTarget(position, unit);
  if (target && isWorthTheNoise(position, unit, target)) return order('shoot', unit.name, target.name);
  const wall = wallToMend(position, unit);
  return wall && order('repair', unit.name, wall.name);
}

function firstOf(units: readonly Unit[], orderFor: (unit: Unit) => Order | undefined): Order | undefined {
  for (const unit of units) {
    const found = orderFor(unit);
    if (found) return found;
  }
  return undefined;
}

/** How a bot moves a unit, and what the unit then does. */
export interface Tactics {
  move(position: Position, unit: Unit): Order | undefined;
  act(position: Position, unit: Unit): Order | undefined;
}

/** Keeps the warlord away from the hordes, builds all that it may, and shoots when the kills are worth the noise. */
export const USUAL: Tactics = { move: moveOf, act: actionOf };

export function survivorOrders(position: Position, tactics = USUAL): Order[] {
  const own = unitsOf(position.view, position.seat);
  return [
    firstOf(own, (unit) => tactics.move(position, unit)) ??
      castingOf(position) ??
      firstOf(own, (unit) => tactics.act(position, unit)) ??
      order('end'),
  ];
}
