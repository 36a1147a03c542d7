import type { Cell } from '../../../../engine/board/cells.js';
import { Paths } from '../../../../engine/board/paths.js';
import { sortedBy } from '../../../../util/lists.js';
import type { Kind, Model, State, Unit } from '../../state.js';
import { boxAt, CELLS, cellAt, cellsOf, distance, grown, TABLE, WIDTH, xOf, yOf } from '../board/cells.js';
import type { Manner, Obstacles } from '../board/obstacles.js';
import { obstaclesFor } from '../board/obstacles.js';
import { fits, takenCells } from '../board/placing.js';
import { groundOf, isDifficult } from '../board/terrain.js';
import { boxesOf, boxOf, isSurvivor, kindOf, occupants } from '../board/units.js';

const COHERENCY = 2;
/** The penalty for a square out of coherency. It is longer than any way, so staying together comes before getting far. */
const BROKEN_CHAIN = 1000;
/** A small penalty for each inch walked, so that of two equally good squares the nearer is taken. */
const EFFORT = 0.01;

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
}

export interface Route {
  /** How far each cell is from where the unit wants to be. */
  readonly goal: Paths;
  readonly manner: Manner;
  /** Inches. A model that is allowed none stays. */
  readonly allowance: (kind: Kind) => number;
}

/** Goals are worked out for the unit's smallest model. */
export function narrowest(state: State, unit: Unit): number {
  return Math.min(...unit.models.map((model) => kindOf(state, model).columns));
}

export function ownObstacles(state: State, unit: Unit, manner: Manner): Obstacles {
  return obstaclesFor(state, unit, manner, narrowest(state, unit));
}

/** The bottom left square of a model whose middle is on `cell`, or as near as the table allows. */
export function cornerFor(cell: Cell, width: number): Cell {
  const shifted = (value: number): number => Math.min(WIDTH - width, Math.max(0, value - ((width - 1) >> 1)));
  return cellAt(shifted(xOf(cell)), shifted(yOf(cell)));
}

export function towardsCell(state: State, unit: Unit, cell: Cell, manner: Manner): Paths {
  return new Paths(TABLE, [cornerFor(cell, narrowest(state, unit))], ownObstacles(state, unit, manner).blocked);
}

/** The ways to the free squares that are in contact with any of the targets. */
export function towardsContact(
  state: State,
  unit: Unit,
  targets: readonly Unit[],
  manner: Manner,
  most?: number,
): Paths {
  const width = narrowest(state, unit);
  const { blocked, barred } = ownObstacles(state, unit, manner);
  const cells = occupants(state);
  const isFree = (corner: Cell): boolean =>
    !barred[corner] &&
    cellsOf(boxAt(corner, { columns: width, rows: width })).every((cell) => (cells[cell] ?? unit) === unit);
  const ring = targets
    .flatMap((target) => boxesOf(state, target))
    .flatMap(({ x, y, columns, rows }) =>
      cellsOf({ x: x - width, y: y - width, columns: columns + width + 1, rows: rows + width + 1 }),
    );
  return new Paths(TABLE, ring.filter(isFree), blocked, most);
}

/** Takes each model, the foremost first, to the free square in its reach that is nearest to the goal. */
export function planMove(state: State, unit: Unit, { goal, manner, allowance }: Route): Stride[] {
  const ground = groundOf(state);
  const taken = takenCells(state);
  const obstacles: Obstacles[] = [];
  const chained = isSurvivor(unit) && !manner.mayTouch ? new Uint8Array(CELLS) : undefined;
  const paths = new Paths(TABLE, [], taken);

  return sortedBy(unit.models, ({ at }) => goal.lengthTo(at)).map((model, order): Stride => {
    const kind = kindOf(state, model);
    const { blocked, barred } = (obstacles[kind.columns] ??= obstaclesFor(state, unit, manner, kind.columns));
    const inches = goal.lengthTo(model.at) === 0 && !barred[model.at] ? 0 : allowance(kind);
    for (const cell of cellsOf(boxOf(state, model))) taken[cell] = 0;
    paths.search([model.at], blocked, inches);

    let best: { cell: Cell; score: number } | undefined;
    for (const cell of paths.cells) {
      if (barred[cell] || taken[cell]) continue;
      const length = paths.lengthTo(cell);
      const loose = chained && order > 0 && !chained[cell] ? BROKEN_CHAIN : 0;
      const score = Math.min(goal.lengthTo(cell), BROKEN_CHAIN / 2) + length * EFFORT + loose;
      if (length > inches || (best && score >= best.score)) continue;
      if (kind.columns === 1 || fits(taken, cell, kind)) best = { cell, score };
    }

    const to = best?.cell ?? model.at;
    const box = boxAt(to, kind);
    for (const cell of cellsOf(box)) taken[cell] = 1;
    if (chained)
      for (const cell of cellsOf(grown(box, COHERENCY))) chained[cell] ||= Number(distance(cell, to) <= COHERENCY);
    const isRough = (corner: Cell): boolean =>
      to !== model.at && cellsOf(boxAt(corner, kind)).some((cell) => isDifficult(ground[cell]));
    const roughEnds = isRough(model.at) || isRough(to);
    return { model, to, inches: paths.lengthTo(to), rough: paths.wayBack(to).some(isRough), roughEnds, stuck: !best };
  });
}

export function furthest(strides: readonly Stride[]): number {
  return Math.max(0, ...strides.map(({ inches }) => inches));
}

export function takeStrides(strides: readonly Stride[]): void {
  for (const { model, to } of strides) model.at = to;
}
