import type { Mask } from '../../../../engine/board/paths.js';
import type { State, Unit } from '../../state.js';
import { bandOf, CELLS, paint, xOf, yOf } from './cells.js';
import { buildingMask } from './terrain.js';
import { areBrothers, contactCells, isBarricade, isHorde, onTable, paintUnit } from './units.js';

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
  paint(wide, bandOf('north', width - 1), 1);
  paint(wide, bandOf('east', width - 1), 1);
  for (let cell = mask.indexOf(1); cell >= 0; cell = mask.indexOf(1, cell + 1)) {
    paint(wide, { x: xOf(cell) - width + 1, y: yOf(cell) - width + 1, columns: width, rows: width }, 1);
  }
  return wide;
}

export function obstaclesFor(state: State, mover: Pick<Unit, 'seat'>, manner: Manner, width = 1): Obstacles {
  const { mayTouch, leaps, throughBuildings, leaving } = manner;
  const blocked = leaps || throughBuildings ? new Uint8Array(CELLS) : buildingMask(state);
  const barred = buildingMask(state);
  const mark = (unit: Unit, margin: number, blocks: boolean): void => {
    paintUnit(barred, state, unit, margin);
    if (blocks) paintUnit(blocked, state, unit, margin);
  };
  for (const unit of onTable(state)) {
    if (isBarricade(unit)) mark(unit, 0, true);
    else if (isHorde(unit) !== isHorde(mover)) {
      if (!leaps) paintUnit(blocked, state, unit);
      if (mayTouch === 'all' || mayTouch?.has(unit)) paintUnit(barred, state, unit);
      else mark(unit, 1, !leaps && !leaving);
    } else if (!mayTouch && !areBrothers(state, unit.seat, mover.seat)) mark(unit, 1, false);
  }
  for (const cell of manner.charges ? contactCells(state, manner.charges) : []) {
    if (!blocked[cell]) barred[cell] = 0;
  }
  return { blocked: widened(blocked, width), barred: widened(barred, width) };
}
