import type { Cell } from '../../../../engine/board/cells.js';
import { Paths } from '../../../../engine/board/paths.js';
import type { Position } from '../../events.js';
import type { State, Unit } from '../../state.js';
import { boxAt, middleOf, TABLE } from '../board/cells.js';
import type { Manner } from '../board/obstacles.js';
import { fits, takenCells } from '../board/placing.js';
import { isHorde, leadKind } from '../board/units.js';
import { isInContact, whyImmobile, whyTooLate } from '../readiness.js';
import { allowanceOf, paceOf } from './pace.js';
import { narrowest, ownObstacles } from './plan.js';
import { mannerOf } from './travel.js';

/** How far a verb lets a unit go, and what it may pass. */
export interface MoveLimits {
  readonly inches: number;
  readonly manner: Manner;
  /** Where it starts, if not where its models stand. */
  readonly from?: readonly Cell[];
}

/** The squares on which a unit can gather, with how far each is from its nearest model. */
export function reachOf(state: State, unit: Unit, { inches, manner, from }: MoveLimits): Map<Cell, number> {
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

export function limitsOf(
  position: Position,
  unit: Unit,
  inches: number,
  terrain = paceOf(position.view, unit).terrain,
): MoveLimits {
  return { inches, manner: mannerOf(position.view, unit, terrain, isInContact(position, unit)) };
}

export function moveLimits(position: Position, unit: Unit): MoveLimits {
  return limitsOf(position, unit, allowanceOf(position.view, unit, leadKind(position.view, unit)));
}

export function whyCannotMove(position: Position, unit: Unit): string | undefined {
  return whyTooLate(unit, 'move') ?? whyImmobile(position.view, unit);
}
