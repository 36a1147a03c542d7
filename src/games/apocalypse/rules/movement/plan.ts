import type { Cell } from '../../../../engine/board/cells.js';
import { Paths } from '../../../../engine/board/paths.js';
import { sortedBy } from '../../../../util/lists.js';
import type { Kind, Model, State, Unit } from '../../state.js';
import {
  boxAt,
  CELLS,
  cellAt,
  cellsOf,
  distance,
  grown,
  paint,
  someCell,
  TABLE,
  WIDTH,
  xOf,
  yOf,
} from '../board/cells.js';
import type { Manner, Obstacles } from '../board/obstacles.js';
import { obstaclesFor } from '../board/obstacles.js';
import { fits, takenCells } from '../board/placing.js';
import { groundOf, isDifficult } from '../board/terrain.js';
import { boxesOf, boxOf, isSurvivor, kindOf, occupants } from '../board/units.js';
import { bestStop } from './stops.js';

const COHERENCY = 2;
/** The penalty for a square out of coherency. It is longer than any way, so staying together comes before getting far. */
const BROKEN_CHAIN = 1000;

/** One model's part in a move. */
export interface Stride {
  readonly model: Model;
  readonly to: Cell;
  readonly inches: number;
  /** It starts in, crosses or ends in difficult terrain. */
  readonly rough: boolean;
  readonly roughEnds: boolean;
  /** It found nowhere that it may stop. */
  readonly stuck: boolean;
  /** It could not keep within 2″ of those that went before it. */
  readonly astray: boolean;
}

/** Where a unit wants to be, and how it goes. */
export interface Way {
  /** How far each cell is from there. */
  readonly goal: Paths;
  readonly manner: Manner;
  /** For its narrowest model, if they have been worked out already. */
  readonly obstacles?: Obstacles;
}

/** Inches. A model that is allowed none stays. */
export type Allowance = (kind: Kind) => number;

/** Goals are worked out for the unit's smallest model. */
export function narrowest(state: State, unit: Unit): number {
  const isSmall = unit.models.some((model) => kindOf(state, model).columns === 1);
  return isSmall ? 1 : Math.min(...unit.models.map((model) => kindOf(state, model).columns));
}

export function ownObstacles(state: State, unit: Unit, manner: Manner): Obstacles {
  return obstaclesFor(state, unit, manner, narrowest(state, unit));
}

/** The bottom left square of a model whose middle is on `cell`, or as near as the table allows. */
export function cornerFor(cell: Cell, width: number): Cell {
  const shifted = (value: number): number => Math.min(WIDTH - width, Math.max(0, value - ((width - 1) >> 1)));
  return cellAt(shifted(xOf(cell)), shifted(yOf(cell)));
}

export function towardsCell(state: State, unit: Unit, cell: Cell, manner: Manner): Way {
  const obstacles = ownObstacles(state, unit, manner);
  return { goal: new Paths(TABLE, [cornerFor(cell, narrowest(state, unit))], obstacles.blocked), manner, obstacles };
}

/** The ways to the free squares that are in contact with any of the targets. */
export function towardsContact(state: State, unit: Unit, targets: readonly Unit[], manner: Manner, most?: number): Way {
  const width = narrowest(state, unit);
  const obstacles = ownObstacles(state, unit, manner);
  const { blocked, barred } = obstacles;
  const size = { columns: width, rows: width };
  const cells = occupants(state);
  const isTaken = (cell: Cell): boolean => (cells[cell] ?? unit) !== unit;
  const ring: Cell[] = [];
  for (const target of targets) {
    for (const { x, y, columns, rows } of boxesOf(state, target)) {
      const around = { x: x - width, y: y - width, columns: columns + width + 1, rows: rows + width + 1 };
      for (const corner of cellsOf(around)) {
        if (!barred[corner] && !someCell(boxAt(corner, size), isTaken)) ring.push(corner);
      }
    }
  }
  return { goal: new Paths(TABLE, ring, blocked, most), manner, obstacles };
}

/** Takes each model, the foremost first, to the free square in its reach that is nearest to the goal. */
export function* stridesOf(state: State, unit: Unit, way: Way, allowance: Allowance): Generator<Stride> {
  const { goal, manner } = way;
  const ground = groundOf(state);
  const isRoughCell = (cell: Cell): boolean => isDifficult(ground[cell]);
  const taken = takenCells(state);
  const byWidth: (Obstacles | undefined)[] = [];
  byWidth[narrowest(state, unit)] = way.obstacles;
  const chained = isSurvivor(unit) && !manner.mayTouch ? new Uint8Array(CELLS) : undefined;
  // The models of a horde weigh the same squares over and over.
  const toGoal = new Array<number | undefined>(CELLS);
  let first = true;

  for (const model of sortedBy(unit.models, ({ at }) => goal.lengthTo(at))) {
    const kind = kindOf(state, model);
    const size = boxOf(state, model);
    const { blocked, barred } = (byWidth[size.columns] ??= obstaclesFor(state, unit, manner, size.columns));
    const inches = goal.lengthTo(model.at) === 0 && !barred[model.at] ? 0 : allowance(kind);
    const wide = size.columns > 1;
    const chain = first ? undefined : chained;
    paint(taken, size, 0);
    const scoreOf = (cell: Cell): number => {
      if (barred[cell] || (wide && !fits(taken, cell, size))) return Number.POSITIVE_INFINITY;
      const away = (toGoal[cell] ??= Math.min(goal.lengthTo(cell), BROKEN_CHAIN / 2));
      return chain && !chain[cell] ? away + BROKEN_CHAIN : away;
    };
    const stop = bestStop(model.at, inches, { blocked, closed: taken, scoreOf });

    const to = stop?.to ?? model.at;
    const box = boxAt(to, size);
    const astray = chain !== undefined && !chain[to];
    paint(taken, box, 1);
    if (chained)
      for (const cell of cellsOf(grown(box, COHERENCY))) chained[cell] ||= Number(distance(cell, to) <= COHERENCY);
    first = false;
    const isRough = (corner: Cell): boolean => to !== model.at && someCell(boxAt(corner, size), isRoughCell);
    const rough = stop?.way.some(isRough) ?? false;
    yield {
      model,
      to,
      inches: stop?.inches ?? 0,
      rough,
      roughEnds: isRough(model.at) || isRough(to),
      stuck: !stop,
      astray,
    };
  }
}

export function planMove(state: State, unit: Unit, way: Way, allowance: Allowance): Stride[] {
  return [...stridesOf(state, unit, way, allowance)];
}

export function furthest(strides: readonly Stride[]): number {
  return Math.max(0, ...strides.map(({ inches }) => inches));
}

export function takeStrides(strides: readonly Stride[]): void {
  for (const { model, to } of strides) model.at = to;
}
