import { type Square, straightSteps } from '../../../../engine/board/grid.js';
import type { Problem } from '../../../../engine/scenarios/mistakes.js';
import { attempt, type Check, checkEach, readable } from '../../../../engine/scenarios/sense.js';
import { groupedBy, leastBy, unique } from '../../../../util/lists.js';
import type { Scenario } from '../../scenario.js';
import { groundAt, isBetween, isRoom, isStreet, isZone } from '../map.js';

/** The two zones of a door or a wall. */
type Pair = readonly [Square, Square];

export function checkZone({ map }: Scenario, zone: Square | undefined, problem: Problem, ...path: PropertyKey[]): void {
  if (zone && !isZone(map, zone)) problem(`${zone} is no zone of the map`, ...path);
}

/** They should be as wide as most are, so that a slip in the first row is not blamed on the others. */
export function checkRows({ map }: Scenario, problem: Problem): void {
  const widths = groupedBy(
    readable(map.rows, (row) => row.length),
    (width) => width,
  );
  const [width] = leastBy(widths, ([, alike]) => -alike.length) ?? [];
  checkEach(
    () => map.rows,
    (row, index) => {
      if (row.length !== width) problem(`expected ${width} characters, like the other rows`, 'map', 'rows', index);
    },
  );
}

function whyNotSideBySide({ map }: Scenario, [a, b]: Pair): string[] {
  const outside = unique([a, b]).flatMap((zone) => (isZone(map, zone) ? [] : `${zone} is no zone of the map`));
  return outside.length > 0 || straightSteps(a, b) === 1 ? outside : [`${a} and ${b} are not side by side`];
}

function whyNoDoorFits(file: Scenario, pair: Pair, index: number): string[] {
  const { map } = file;
  const apart = whyNotSideBySide(file, pair);
  if (apart.length > 0) return apart;
  if (pair.every((zone) => isStreet(map, zone))) return ['a door needs a room on one side'];
  const taken = [
    ...readable(map.doors, ({ between }) => isBetween(between, ...pair), index),
    ...(attempt(() => readable(map.walls, (wall) => isBetween(wall, ...pair))) ?? []),
  ];
  return taken.includes(true) ? ['there is already a door or wall there'] : [];
}

function whyNoWallFits(file: Scenario, [a, b]: Pair): string[] {
  const apart = whyNotSideBySide(file, [a, b]);
  if (apart.length > 0) return apart;
  return isRoom(file.map, a) && groundAt(file.map, a) === groundAt(file.map, b)
    ? []
    : ['expected two rooms of one building'];
}

function checkDoors(file: Scenario, problem: Problem): void {
  const doors = (): Scenario['map']['doors'] => file.map.doors;
  checkEach(doors, ({ between }, index) => {
    for (const reason of whyNoDoorFits(file, between, index)) problem(reason, 'map', 'doors', index);
  });
  checkEach(doors, ({ open, locked }, index) => {
    if (open && locked) problem('a door cannot be both open and locked', 'map', 'doors', index);
  });
}

function checkWalls(file: Scenario, problem: Problem): void {
  checkEach(
    () => file.map.walls,
    (wall, index) => {
      for (const reason of whyNoWallFits(file, wall)) problem(reason, 'map', 'walls', index);
    },
  );
}

function checkSpawnZones(file: Scenario, problem: Problem): void {
  for (const key of ['spawns', 'manholes'] as const) {
    checkEach(
      () => file.map[key],
      (zone, index) => checkZone(file, zone, problem, 'map', key, index),
    );
  }
}

export const MAP_CHECKS: readonly Check<Scenario>[] = [checkDoors, checkWalls, checkSpawnZones];
