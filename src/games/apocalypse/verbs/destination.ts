import type { Cell } from '../../../engine/board/cells.js';
import type { Square } from '../../../engine/board/grid.js';
import { DIRECTIONS, isWithin, OFFSETS } from '../../../engine/board/grid.js';
import { square } from '../../../engine/orders/arguments.js';
import type { Argument, Choice } from '../../../engine/verb.js';
import { leastBy, sortedBy } from '../../../util/lists.js';
import { capitalised } from '../../../util/words.js';
import type { Position } from '../events.js';
import { boxAt, cellOf, distance, fromCentre, gap, squareOf, TABLE, xOf, yOf } from '../rules/board/cells.js';
import { coverAt, groundOf, zoneOf } from '../rules/board/terrain.js';
import {
  barricadesByNearness,
  boxesOf,
  called,
  centreOf,
  enemiesByNearness,
  gapTo,
  isHorde,
  named,
} from '../rules/board/units.js';
import { cornerFor, narrowest, towardsCell } from '../rules/movement/plan.js';
import type { MoveLimits } from '../rules/movement/reach.js';
import { reachOf } from '../rules/movement/reach.js';
import type { State, Unit } from '../state.js';

/** A landmark is offered only if going there gains this many inches. */
const WORTH_GOING = 0.9;

/** Places worth a name, each as a score of which the lowest is best. An infinite score rules a square out. */
function landmarks(state: State, unit: Unit): [string, (cell: Cell) => number][] {
  const centre = centreOf(state, unit);
  const enemies = enemiesByNearness(state, unit);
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
  const walls = barricadesByNearness(state, unit);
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
  // A square that one of its own models stands on is no place to go to.
  const elsewhere = [...reach.keys()].filter((cell) => reach.get(cell) !== 0);
  for (const [label, score] of landmarks(state, unit)) {
    const cell = leastBy(elsewhere, score);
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

/** The argument that names where a unit gathers. Its reach is remembered under `verbName`, since each verb has its own. */
export function destination(
  verbName: string,
  prompt: string,
  limitsFor: (position: Position, unit: Unit) => MoveLimits,
): Argument<State, { unit: Unit }, Square> {
  const reach = (position: Position, unit: Unit): Map<Cell, number> =>
    position.remember(`${verbName} ${unit.name}`, () => reachOf(position.view, unit, limitsFor(position, unit)));
  return square({
    prompt,
    candidates: (position, { unit }) => choicesIn(position.view, unit, reach(position, unit)),
    distanceTo(position, to, { unit }) {
      const { goal } = towardsCell(position.view, unit, cellOf(to), limitsFor(position, unit).manner);
      const width = narrowest(position.view, unit);
      return (from) => goal.lengthTo(cornerFor(cellOf(from), width));
    },
    refuse(position, to, { unit }) {
      if (isWithin(TABLE, to) && reach(position, unit).has(cellOf(to))) return undefined;
      return whyOutOfReach(position.view, unit, to, reach(position, unit), limitsFor(position, unit).inches);
    },
  });
}
