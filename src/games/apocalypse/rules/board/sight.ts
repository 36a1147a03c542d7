import { leastBy, sortedBy } from '../../../../util/lists.js';
import type { Model, State, Unit } from '../../state.js';
import { type Box, cellsBetween, distance, gap, middleOf } from './cells.js';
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
  const away = (model: Model): number => gap(from, boxOf(state, model));
  const isSeen = (model: Model): boolean => canSee(state, from, boxOf(state, model));
  const inRange = target.models.filter((model) => woundsLeft(state, model) > 0 && away(model) <= range);
  const nearest = leastBy(inRange, away);
  return !nearest || isSeen(nearest) ? nearest : sortedBy(inRange, away).find(isSeen);
}

export function unitSees(state: State, unit: Unit, target: Unit, range: number): boolean {
  return boxesOf(state, unit).some((box) => nearestSeen(state, box, target, range));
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
  const screens = cellsBetween(start, end).flatMap((cell) => {
    const unit = cells[cell];
    if (!unit || unit === target || unit === cells[start] || distance(start, cell) <= ELBOW_ROOM) return [];
    return isBarricade(unit) ? BEHIND_BARRICADE : BEHIND_UNIT;
  });
  return Math.min(coverAt(state, end), ...screens);
}
