import { sortedBy } from '../../../../util/lists.js';
import type { Model, State, Unit } from '../../state.js';
import { type Box, boundsOf, cellsBetween, distance, gap, gapSquared, middleOf } from './cells.js';
import { coverAt, groundOf } from './terrain.js';
import { boxesOf, boxOf, isBarricade, woundsLeft } from './units.js';

/** Models and barricades this close to a shooter give its target no cover. */
const ELBOW_ROOM = 3;
const BEHIND_BARRICADE = 4;
const BEHIND_UNIT = 5;

export function canSee(state: State, from: Box, to: Box): boolean {
  const ground = groundOf(state);
  return cellsBetween(middleOf(from), middleOf(to)).every((cell) => ground[cell] !== 'building');
}

/** The nearest living model of a unit that can be seen within a range. */
export function nearestSeen(state: State, from: Box, target: Unit, range: number): Model | undefined {
  const away = (model: Model): number => gapSquared(from, boxOf(state, model));
  const isSeen = (model: Model): boolean => canSee(state, from, boxOf(state, model));
  let nearest: Model | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const model of target.models) {
    const squared = away(model);
    if (squared >= least || woundsLeft(state, model) <= 0) continue;
    nearest = model;
    least = squared;
  }
  if (!nearest || least > range * range) return undefined;
  if (isSeen(nearest)) return nearest;
  const inRange = target.models.filter((model) => woundsLeft(state, model) > 0 && away(model) <= range * range);
  return sortedBy(inRange, away).find(isSeen);
}

export function unitSees(state: State, unit: Unit, target: Unit, range: number): boolean {
  const bounds = boundsOf(boxesOf(state, target));
  return boxesOf(state, unit).some((box) => gap(box, bounds) <= range && nearestSeen(state, box, target, range));
}

/** The save that terrain and whatever stands between give, before the fog. `cells` are the table's occupants. */
export function coverFrom(
  state: State,
  cells: readonly (Unit | undefined)[],
  from: Box,
  target: Unit,
  model: Model,
): number {
  const [start, end] = [middleOf(from), middleOf(boxOf(state, model))];
  let cover = coverAt(state, end);
  for (const cell of cellsBetween(start, end)) {
    const unit = cells[cell];
    if (!unit || unit === target || unit === cells[start] || distance(start, cell) <= ELBOW_ROOM) continue;
    cover = Math.min(cover, isBarricade(unit) ? BEHIND_BARRICADE : BEHIND_UNIT);
  }
  return cover;
}
