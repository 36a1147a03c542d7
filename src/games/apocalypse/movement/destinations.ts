import type { Cell } from '../../../engine/board/cells.js';
import type { Square } from '../../../engine/board/grid.js';
import { DIRECTIONS, isWithin, OFFSETS } from '../../../engine/board/grid.js';
import { Paths } from '../../../engine/board/paths.js';
import type { Argument } from '../../../engine/old-verbs.js';
import type { Choice } from '../../../engine/verb.js';
import { leastBy, sortedBy } from '../../../util/lists.js';
import { capitalised } from '../../../util/words.js';
import { named } from '../actors.js';
import type { Position } from '../events.js';
import type { State, Unit } from '../state.js';
import { boxAt, cellOf, distance, fromCentre, gap, middleOf, squareOf, TABLE, xOf, yOf } from '../table/cells.js';
import type { Manner } from '../table/obstacles.js';
import { fits, takenCells } from '../table/placing.js';
import { coverAt, groundOf, zoneOf } from '../table/terrain.js';
import {
  boxesOf,
  called,
  centreOf,
  enemiesOf,
  gapTo,
  isBarricade,
  isHorde,
  unitGap,
  unitNamed,
} from '../table/units.js';
import { cornerFor, narrowest, ownObstacles } from './plan.js';

/** A landmark is offered only if going there gains this many inches. */
const WORTH_GOING = 0.9;

/** How a verb takes a unit about. */
export interface Going {
  readonly inches: number;
  readonly manner: Manner;
  /** Where it starts, if not where its models stand. */
  readonly from?: readonly Cell[];
}

/** The squares on which a unit can gather, with how far each is from its nearest model. */
export function reachOf(state: State, unit: Unit, { inches, manner, from }: Going): Map<Cell, number> {
  const width = narrowest(state, unit);
  const { blocked, barred } = ownObstacles(state, unit, manner);
  const paths = new Paths(TABLE, from ?? unit.models.map(({ at }) => at), blocked, inches);
  const alone = unit.models.length === 1 && !from;
  const taken = takenCells({ ...state, units: state.units.filter((other) => other !== unit) });
  const isFree = (cell: Cell): boolean =>
    !barred[cell] && (isHorde(unit) || fits(taken, cell, { columns: width, rows: width }));
  const corners = paths.cells.filter(
    (cell) => paths.lengthTo(cell) <= inches && !(alone && paths.lengthTo(cell) === 0) && isFree(cell),
  );
  return new Map(corners.map((cell) => [middleOf(boxAt(cell, { columns: width, rows: width })), paths.lengthTo(cell)]));
}

/** Places worth a name, each as a score of which the lowest is best. An infinite score rules a square out. */
function landmarks(state: State, unit: Unit): [string, (cell: Cell) => number][] {
  const centre = centreOf(state, unit);
  const enemies = sortedBy(enemiesOf(state, unit), (enemy) => unitGap(state, unit, enemy));
  const nearness = (other: Unit): ((cell: Cell) => number) => {
    const boxes = boxesOf(state, other);
    return (cell) => gapTo(boxAt(cell), boxes) + distance(cell, centre) / 100;
  };
  const towards = (other: Unit): [string, (cell: Cell) => number] => [`Towards ${called(other)}`, nearness(other)];
  const only = (wanted: boolean, score: number): number => (wanted ? score : Number.POSITIVE_INFINITY);
  const compass = DIRECTIONS.map((way): [string, (cell: Cell) => number] => {
    const { x, y } = OFFSETS[way];
    const aside = (cell: Cell): number => Math.abs((xOf(cell) - xOf(centre)) * y - (yOf(cell) - yOf(centre)) * x);
    return [capitalised(way), (cell) => aside(cell) - (xOf(cell) * x + yOf(cell) * y)];
  });
  if (isHorde(unit)) return [...enemies.slice(0, 4).map(towards), ['Towards the zone', fromCentre], ...compass];

  const inZone = (cell: Cell): boolean => gap(boxAt(cell), zoneOf(state)) === 0;
  const walls = sortedBy(state.units.filter(isBarricade), (wall) => unitGap(state, unit, wall));
  const [threat] = enemies;
  const danger = threat ? nearness(threat) : fromCentre;
  const away = threat ? `Away from ${called(threat)}` : 'Outwards';
  return [
    [inZone(centre) ? 'Middle of the zone' : 'Towards the zone', fromCentre],
    [away, (cell) => -danger(cell) + (inZone(centre) && !inZone(cell) ? 100 : 0)],
    ...walls.slice(0, 1).map(towards),
    ...enemies.slice(0, 2).map(towards),
    ['Into cover', (cell) => only(coverAt(state, cell) < coverAt(state, centre), distance(cell, centre))],
    ...compass,
  ];
}

function describe(state: State, cell: Cell, inches: number): string {
  const ground = groundOf(state)[cell];
  return `${Math.round(inches)}″ away, ${ground === 'open' ? 'in the open' : `in the ${ground}`}`;
}

function* choicesIn(state: State, unit: Unit, reach: ReadonlyMap<Cell, number>): Generator<Choice> {
  const offered = new Set<Cell>();
  const centre = centreOf(state, unit);
  for (const [label, score] of landmarks(state, unit)) {
    const cell = leastBy(reach.keys(), score);
    if (cell === undefined || offered.has(cell) || !(score(cell) < score(centre) - WORTH_GOING)) continue;
    offered.add(cell);
    yield { value: squareOf(cell), label, detail: describe(state, cell, reach.get(cell) ?? 0) };
  }
  for (const cell of sortedBy(reach.keys(), fromCentre)) {
    if (!offered.has(cell)) yield { value: squareOf(cell), detail: describe(state, cell, reach.get(cell) ?? 0) };
  }
}

function whyOutOfReach(state: State, unit: Unit, to: Square, reach: ReadonlyMap<Cell, number>, most: number): string {
  if (!isWithin(TABLE, to)) return `${to} is off the table, which runs from a1 to av48.`;
  const cell = cellOf(to);
  const [only, other] = unit.models;
  if (!other && !unit.aboard && only?.at === cornerFor(cell, narrowest(state, unit)))
    return `${named(unit)} is already on ${to}.`;
  const nearest = leastBy(reach.keys(), (each) => distance(each, cell));
  if (nearest === undefined) return `${named(unit)} is hemmed in.`;
  const inches = gapTo(boxAt(cell), boxesOf(state, unit));
  const why =
    inches > most
      ? `is ${Math.ceil(inches)}″ away, and ${called(unit)} can go ${most}″`
      : 'is taken, cut off or beside an enemy';
  return `${to} ${why}. The nearest square in reach is ${squareOf(nearest)}.`;
}

/** The argument that names where a unit gathers. `key` tells one verb's reach from another's. */
export function destination(
  key: string,
  prompt: string,
  goingOf: (position: Position, unit: Unit) => Going,
): Argument<State, { unit: string; to: Square }> {
  const reach = (position: Position, unit: Unit): Map<Cell, number> =>
    position.remember(`${key} ${unit.name}`, () => reachOf(position.view, unit, goingOf(position, unit)));
  return {
    form: 'square',
    option: 'target',
    prompt,
    candidates: (position, { unit }) =>
      choicesIn(position.view, unitNamed(position.view, unit), reach(position, unitNamed(position.view, unit))),
    refuse(position, { unit: name, to }) {
      const unit = unitNamed(position.view, name);
      if (isWithin(TABLE, to) && reach(position, unit).has(cellOf(to))) return undefined;
      return whyOutOfReach(position.view, unit, to, reach(position, unit), goingOf(position, unit).inches);
    },
  };
}
