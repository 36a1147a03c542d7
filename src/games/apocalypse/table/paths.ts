import { CELLS, type Cell, lengthOf, WIDTH, xOf, yOf } from './cells.js';

/** Whole-number costs let the search keep its queue in buckets. 17/12 is close to the square root of 2. */
const STRAIGHT = 12;
const DIAGONAL = 17;
/** The most by which a way of steps can be longer than the straight line that it follows. */
const STAIRCASE = 1.09;
const UNREACHED = 0xffff;
const STEP_X = [0, 1, 0, -1, 1, 1, -1, -1];
const STEP_Y = [1, 0, -1, 0, 1, -1, -1, 1];

/** A flag for each cell. */
export type Mask = Uint8Array;

/** The shortest ways from some cells to all those around them. */
export class Paths {
  /** Nearest first. Some may lie a little beyond the limit. */
  readonly cells: Cell[] = [];
  readonly #cost = new Uint16Array(CELLS).fill(UNREACHED);
  readonly #previous = new Uint16Array(CELLS);
  readonly #origin = new Uint16Array(CELLS);

  /** No way slips diagonally between two blocked cells. */
  constructor(starts: Iterable<Cell>, blocked: Mask, mostInches = 2 * CELLS) {
    this.search(starts, blocked, mostInches);
  }

  /** Searches afresh in the same memory, which matters when each of 600 grunts looks about it. */
  search(starts: Iterable<Cell>, blocked: Mask, mostInches: number): void {
    const [costs, cells] = [this.#cost, this.cells];
    for (const cell of cells) costs[cell] = UNREACHED;
    cells.length = 0;
    const limit = Math.min(UNREACHED - 1, mostInches * STRAIGHT * STAIRCASE);
    const buckets: Cell[][] = [[...new Set(starts)]];
    for (const start of buckets[0] ?? []) {
      costs[start] = 0;
      this.#origin[start] = start;
    }
    for (let cost = 0; cost < buckets.length; cost++) {
      const bucket = buckets[cost];
      if (!bucket) continue;
      for (const cell of bucket) {
        if (costs[cell] !== cost) continue;
        cells.push(cell);
        const x = xOf(cell);
        for (let way = 0; way < 8; way++) {
          const dx = STEP_X[way] as number;
          const up = (STEP_Y[way] as number) * WIDTH;
          const next = cell + dx + up;
          const total = cost + (way < 4 ? STRAIGHT : DIAGONAL);
          if (x + dx < 0 || x + dx >= WIDTH || next < 0 || next >= CELLS || total > limit) continue;
          if (blocked[next] || total >= (costs[next] as number)) continue;
          if (way >= 4 && blocked[cell + dx] && blocked[cell + up]) continue;
          costs[next] = total;
          this.#previous[next] = cell;
          this.#origin[next] = this.#origin[cell] as number;
          (buckets[total] ??= []).push(next);
        }
      }
    }
  }

  /** The straight line, plus whatever obstacles add to the way. Infinite where there is none. */
  inches(cell: Cell): number {
    const cost = this.#cost[cell] as number;
    if (cost === UNREACHED) return Number.POSITIVE_INFINITY;
    const origin = this.#origin[cell] as number;
    const dx = Math.abs(xOf(cell) - xOf(origin));
    const dy = Math.abs(yOf(cell) - yOf(origin));
    const unhindered = STRAIGHT * Math.abs(dx - dy) + DIAGONAL * Math.min(dx, dy);
    return lengthOf(dx, dy) + (cost - unhindered) / STRAIGHT;
  }

  /** From a reached cell back to its start, with both. */
  wayBack(cell: Cell): Cell[] {
    const way = [cell];
    for (let at = cell; this.#cost[at] !== 0; at = this.#previous[at] as number) way.push(this.#previous[at] as number);
    return way;
  }
}
