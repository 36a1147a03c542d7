import type { Cell } from '../../../../engine/board/cells.js';
import type { Size } from '../../../../engine/board/grid.js';
import type { Mask } from '../../../../engine/board/paths.js';
import { range, sortedBy } from '../../../../util/lists.js';
import type { State } from '../../state.js';
import { boxAt, CELLS, distance, isOnTable, paint, someCell } from './cells.js';
import { buildingMask } from './terrain.js';
import { enemiesOf, onTable, paintUnit } from './units.js';

/** The cells on which a model cannot be put down. With `seat`, also those in contact with its enemies. */
export function takenCells(state: State, seat?: string): Mask {
  const taken = buildingMask(state);
  for (const unit of onTable(state)) paintUnit(taken, state, unit);
  for (const enemy of seat === undefined ? [] : enemiesOf(state, { seat })) paintUnit(taken, state, enemy, 1);
  return taken;
}

export function fits(taken: Mask, at: Cell, size?: Size): boolean {
  const box = boxAt(at, size);
  return isOnTable(box) && !someCell(box, (cell) => taken[cell] === 1);
}

/** Takes the first of the cells on which a model fits. */
export function claim(taken: Mask, cells: readonly Cell[], size?: Size): Cell | undefined {
  const at = cells.find((cell) => !taken[cell] && fits(taken, cell, size));
  if (at !== undefined) paint(taken, boxAt(at, size), 1);
  return at;
}

export function nearestFirst(to: Cell, cells: readonly Cell[] = range(CELLS)): Cell[] {
  return sortedBy(cells, (cell) => distance(cell, to));
}
