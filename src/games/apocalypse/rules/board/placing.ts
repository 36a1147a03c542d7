import type { Cell } from '../../../../engine/board/cells.js';
import type { Size } from '../../../../engine/board/grid.js';
import type { Mask } from '../../../../engine/board/paths.js';
import { range, sortedBy } from '../../../../util/lists.js';
import type { State } from '../../state.js';
import { boxAt, CELLS, cellsOf, distance, isOnTable } from './cells.js';
import { buildingCells } from './terrain.js';
import { cellsUnder, contactCells, enemiesOf, onTable } from './units.js';

/** The cells on which a model cannot be put down. With `seat`, also those in contact with its enemies. */
export function takenCells(state: State, seat?: string): Mask {
  const taken = new Uint8Array(CELLS);
  for (const cell of buildingCells(state)) taken[cell] = 1;
  for (const unit of onTable(state)) for (const cell of cellsUnder(state, unit)) taken[cell] = 1;
  const enemies = seat === undefined ? [] : enemiesOf(state, { seat });
  for (const enemy of enemies) for (const cell of contactCells(state, enemy)) taken[cell] = 1;
  return taken;
}

export function fits(taken: Mask, at: Cell, size?: Size): boolean {
  const box = boxAt(at, size);
  return isOnTable(box) && cellsOf(box).every((cell) => !taken[cell]);
}

/** Takes the first of the cells on which a model fits. */
export function claim(taken: Mask, cells: readonly Cell[], size?: Size): Cell | undefined {
  const at = cells.find((cell) => !taken[cell] && fits(taken, cell, size));
  if (at !== undefined) for (const cell of cellsOf(boxAt(at, size))) taken[cell] = 1;
  return at;
}

export function nearestFirst(to: Cell, cells: readonly Cell[] = range(CELLS)): Cell[] {
  return sortedBy(cells, (cell) => distance(cell, to));
}
