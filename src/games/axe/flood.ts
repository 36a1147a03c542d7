import { must } from '../../util/result.js';
import { CELL_COUNT, type Cell, cellsIn, NOWHERE, RIM, type Room } from './house.js';
import type { Walls } from './walls.js';

export const UNREACHED = 999;

/** Shortest ways from some cells. The engine's `waysFrom` does this by name, which is too slow for 925 squares. */
export class Flood {
  /** Nearest first. */
  readonly cells: Cell[];
  /** For each cell reached, one more than its steps in the low half, and the cell before it in the high half. */
  readonly #marks = new Int32Array(CELL_COUNT);

  constructor(walls: Walls, starts: Iterable<Cell>, mayEnter?: (cell: Cell) => boolean, mostSteps = UNREACHED) {
    const [cells, marks] = [[...starts], this.#marks];
    this.cells = cells;
    for (const start of cells) marks[start] = 1;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] as Cell;
      const steps = this.stepsTo(cell);
      if (steps >= mostSteps) break;
      for (let heading = 0; heading < 4; heading++) {
        const next = walls.through(cell, heading);
        if (next === NOWHERE || marks[next] !== 0 || (mayEnter && !mayEnter(next))) continue;
        marks[next] = (cell << 16) | (steps + 2);
        cells.push(next);
      }
    }
  }

  stepsTo(cell: Cell): number {
    const mark = this.#marks[cell];
    return mark ? (mark & 0xffff) - 1 : UNREACHED;
  }

  /** From a start to a cell that was reached, both included. */
  wayTo(end: Cell): Cell[] {
    return this.stepsTo(end) === 0 ? [end] : [...this.wayTo(must(this.#marks[end]) >> 16), end];
  }
}

const known = new WeakMap<Walls, Map<Room | 'rim', Flood>>();

/** Steps from a room, or the rim, as if no piece stood in the way. */
export function floodFrom(walls: Walls, place: Room | 'rim'): Flood {
  const floods = known.get(walls) ?? new Map<Room | 'rim', Flood>();
  const flood = floods.get(place) ?? new Flood(walls, place === 'rim' ? RIM : cellsIn(place));
  known.set(walls, floods.set(place, flood));
  return flood;
}
