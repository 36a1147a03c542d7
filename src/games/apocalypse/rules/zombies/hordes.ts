import { columnName, pointOf } from '../../../../engine/board/grid.js';
import { leastBy, sortedBy } from '../../../../util/lists.js';
import { must } from '../../../../util/result.js';
import type { Play } from '../../events.js';
import { type Model, type State, type Unit, ZOMBIES } from '../../state.js';
import { boundsOf, boxAt, cellsOf, gap, grown } from '../board/cells.js';
import { lockedUnits } from '../board/contact.js';
import { boxesOf, isHorde, leadKind, newUnit, occupants, unitsOf } from '../board/units.js';

const MERGING = 2;

/** A, B... Z, AA. No name is used twice, so an old button cannot mean another horde. */
export function nextHordeName(state: State): string {
  return columnName(state.hordesNamed++).toUpperCase();
}

/** Keeps later hordes from taking a name that a scenario gave, or one before it. */
export function reserveHordeName(state: State, name: string): void {
  const column = pointOf(`${name.toLowerCase()}1`).x;
  state.hordesNamed = Math.max(state.hordesNamed, column + 1);
}

export function newHorde(state: State, models: Model[]): Unit {
  return newUnit(nextHordeName(state), ZOMBIES, models);
}

/** Each pair of hordes that have models within 2″. */
function neighboursIn(state: State, mayJoin: (a: Unit, b: Unit) => boolean): Map<Unit, Set<Unit>> {
  const hordes = unitsOf(state, ZOMBIES).map((horde) => {
    const boxes = boxesOf(state, horde);
    return { horde, boxes, bounds: boundsOf(boxes) };
  });
  let cells: (Unit | undefined)[] | undefined;
  return new Map(
    hordes.map(({ horde, boxes, bounds }) => {
      const close = hordes.filter((other) => other.horde !== horde && gap(bounds, other.bounds) <= MERGING);
      const near = new Set<Unit>();
      for (const box of boxes.filter((each) => close.some((other) => gap(each, other.bounds) <= MERGING))) {
        cells ??= occupants(state);
        for (const cell of cellsOf(grown(box, MERGING))) {
          const other = cells[cell];
          if (other && other !== horde && isHorde(other) && gap(box, boxAt(cell)) <= MERGING) near.add(other);
        }
      }
      return [horde, new Set([...near].filter((other) => mayJoin(horde, other)))];
    }),
  );
}

/** Makes them one horde, under the name of the largest. */
export function merge(play: Play, hordes: readonly Unit[]): void {
  const horde = must(leastBy(hordes, ({ models }) => -models.length));
  const others = hordes.filter((other) => other !== horde);
  for (const other of others) {
    horde.models.push(...other.models);
    horde.did.prey ??= other.did.prey;
  }
  play.state.units = play.state.units.filter((unit) => !others.includes(unit));
  play.emit({ type: 'merged', into: horde.name, hordes: others.map(({ name }) => name), size: horde.models.length });
}

/** Hordes within 2″ become one. A locked one joins only another that is locked. */
export function mergeHordes(play: Play): void {
  const { state } = play;
  let locked: Set<Unit> | undefined;
  const isLocked = (horde: Unit): boolean => (locked ??= lockedUnits(state)).has(horde);
  const aloof = (horde: Unit): boolean =>
    horde.models.length === 1 &&
    leadKind(state, horde).nature === 'first-zombie' &&
    play.standing(ZOMBIES, 'first-zombie') === 'alone';
  const neighbours = neighboursIn(state, (a, b) => isLocked(a) === isLocked(b) && !aloof(a) && !aloof(b));
  for (const horde of sortedBy(neighbours.keys(), ({ models }) => -models.length)) {
    if (!state.units.includes(horde)) continue;
    const group = new Set([horde]);
    for (const member of group) for (const other of neighbours.get(member) ?? []) group.add(other);
    if (group.size > 1) merge(play, [...group]);
  }
}
