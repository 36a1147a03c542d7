import type { Mask } from '../../../../engine/board/paths.js';
import type { State, Unit } from '../../state.js';
import { bandOf, CELLS, cellsOf, xOf, yOf } from './cells.js';
import { buildingCells } from './terrain.js';
import { areBrothers, cellsUnder, contactCells, isBarricade, isHorde, onTable } from './units.js';

/** What a move may pass and touch. */
export interface Manner {
  /** The enemies with which it may come into contact. */
  readonly mayTouch?: 'all' | ReadonlySet<Unit>;
  /** It passes over buildings and enemies. */
  readonly leaps?: boolean;
  readonly throughBuildings?: boolean;
  /** It may brush past enemies, as long as it ends clear of them. */
  readonly leaving?: boolean;
  /** It may touch other enemies from a square that touches the one that it charges. */
  readonly charges?: Unit;
}

export interface Obstacles {
  /** Cannot be crossed. Friends make way, so they are not here. */
  readonly blocked: Mask;
  /** Cannot be stopped on. */
  readonly barred: Mask;
}

/** For a wider model: flags each cell on which its bottom left square would put some part of it on an obstacle. */
function widened(mask: Mask, width: number): Mask {
  if (width === 1) return mask;
  const wide = new Uint8Array(CELLS);
  for (const cell of [bandOf('north', width - 1), bandOf('east', width - 1)].flatMap(cellsOf)) wide[cell] = 1;
  for (let cell = mask.indexOf(1); cell >= 0; cell = mask.indexOf(1, cell + 1)) {
    for (const corner of cellsOf({ x: xOf(cell) - width + 1, y: yOf(cell) - width + 1, columns: width, rows: width }))
      wide[corner] = 1;
  }
  return wide;
}

export function obstaclesFor(state: State, mover: Pick<Unit, 'seat'>, manner: Manner, width = 1): Obstacles {
  const { mayTouch, leaps, throughBuildings, leaving } = manner;
  const [blocked, barred] = [new Uint8Array(CELLS), new Uint8Array(CELLS)];
  const mark = (cells: readonly number[], blocks: boolean): void => {
    for (const cell of cells) {
      barred[cell] = 1;
      if (blocks) blocked[cell] = 1;
    }
  };
  mark(buildingCells(state), !leaps && !throughBuildings);
  for (const unit of onTable(state)) {
    const enemy = isHorde(unit) !== isHorde(mover);
    if (!enemy && !isBarricade(unit) && areBrothers(state, unit.seat, mover.seat)) continue;
    if (isBarricade(unit)) mark(cellsUnder(state, unit), true);
    else if (!enemy) mark(mayTouch ? [] : contactCells(state, unit), false);
    else {
      mark(cellsUnder(state, unit), !leaps);
      if (mayTouch !== 'all' && !mayTouch?.has(unit)) mark(contactCells(state, unit), !leaps && !leaving);
    }
  }
  for (const cell of manner.charges ? contactCells(state, manner.charges) : []) {
    if (!blocked[cell]) barred[cell] = 0;
  }
  return { blocked: widened(blocked, width), barred: widened(barred, width) };
}
