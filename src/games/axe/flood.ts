import { CELL_COUNT, type Cell, cellsIn, NOWHERE, RIM, type Room } from './house.js';
import type { Walls } from './walls.js';

export const UNREACHED = 999;

/** Shortest ways from some cells. The engine's `waysFrom` does this by name, which is too slow for 925 squares. */
export class Flood {
  /** Nearest first. */
  readonly cells: Cell[];
  readonly #steps = new Int16Array(CELL_COUNT).fill(UNREACHED);
  readonly #before = new Int16Array(CELL_COUNT);

  constructor(walls: Walls, starts: Iterable<Cell>, mayEnter?: (cell: Cell) => boolean, mostSteps = UNREACHED) {
    this.cells = [...starts];
    for (const start of this.cells) this.#steps[start] = 0;
    for (const cell of this.cells) {
      const steps = this.stepsTo(cell);
      if (steps >= mostSteps) break;
      for (let heading = 0; heading < 4; heading++) {
        const next = walls.through(cell, heading);
        if (next === NOWHERE || this.#steps[next] !== UNREACHED || mayEnter?.(next) === false) continue;
        this.#steps[next] = steps + 1;
        this.#before[next] = cell;
        this.cells.push(next);
      }
    }
  }

  stepsTo(cell: Cell): number {
    return this.#steps[cell] ?? UNREACHED;
  }

  /** From a start to a cell that was reached, both included. */
  wayTo(end: Cell): Cell[] {
    return this.stepsTo(end) === 0 ? [end] : [...this.wayTo(this.#before[end] ?? NOWHERE), end];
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
