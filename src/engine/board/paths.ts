import type { Cell } from './cells.js';
import type { Size } from './grid.js';

/** Whole-number costs let the search keep its queue in buckets. 17/12 is close to the square root of 2. */
const STRAIGHT = 12;
const DIAGONAL = 17;
/** The most by which a way of steps can be longer than the straight line that it follows. */
const STAIRCASE = 1.09;
const UNREACHED = 2 ** 30 - 1;
const STEP_X = [0, 1, 0, -1, 1, 1, -1, -1];
const STEP_Y = [1, 0, -1, 0, 1, -1, -1, 1];

/** A flag for each cell. */
export type Mask = Uint8Array;

/**
 * The shortest ways from some cells to all those around them, measured as with a tape: a diagonal step is longer than a
 * straight one. Cells are numbered without a border.
 */
export class Paths {
  /** Those that were reached, nearest first. Some may lie a little beyond the limit. */
  readonly cells: Cell[] = [];
  readonly #columns: number;
  readonly #cost: Int32Array;
  readonly #previous: Int32Array;
  readonly #origin: Int32Array;

  /** No way enters a blocked cell, or slips diagonally between two. */
  constructor({ columns, rows }: Size, starts: Iterable<Cell>, blocked: Mask, furthest = Number.POSITIVE_INFINITY) {
    this.#columns = columns;
    this.#cost = new Int32Array(columns * rows).fill(UNREACHED);
    this.#previous = new Int32Array(columns * rows);
    this.#origin = new Int32Array(columns * rows);
    this.search(starts, blocked, furthest);
  }

  /** Searches afresh in the same memory, which saves time when each of hundreds of pieces needs a search. */
  search(starts: Iterable<Cell>, blocked: Mask, furthest: number): void {
    const [costs, cells, columns] = [this.#cost, this.cells, this.#columns];
    for (const cell of cells) costs[cell] = UNREACHED;
    cells.length = 0;
    const limit = furthest * STRAIGHT * STAIRCASE;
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
        const x = cell % columns;
        for (let way = 0; way < 8; way++) {
          const dx = STEP_X[way] as number;
          const up = (STEP_Y[way] as number) * columns;
          const next = cell + dx + up;
          const total = cost + (way < 4 ? STRAIGHT : DIAGONAL);
          if (x + dx < 0 || x + dx >= columns || next < 0 || next >= costs.length || total > limit) continue;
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

  /** In squares: the straight line from its start, plus whatever obstacles add. Infinite where there is no way. */
  lengthTo(cell: Cell): number {
    const cost = this.#cost[cell] as number;
    if (cost === UNREACHED) return Number.POSITIVE_INFINITY;
    const columns = this.#columns;
    const origin = this.#origin[cell] as number;
    const dx = Math.abs((cell % columns) - (origin % columns));
    const dy = Math.abs(Math.floor(cell / columns) - Math.floor(origin / columns));
    const unhindered = STRAIGHT * Math.abs(dx - dy) + DIAGONAL * Math.min(dx, dy);
    return Math.sqrt(dx * dx + dy * dy) + (cost - unhindered) / STRAIGHT;
  }

  /** From a reached cell back to its start, with both. */
  wayBack(cell: Cell): Cell[] {
    const way = [cell];
    for (let at = cell; this.#cost[at] !== 0; at = this.#previous[at] as number) way.push(this.#previous[at] as number);
    return way;
  }
}
