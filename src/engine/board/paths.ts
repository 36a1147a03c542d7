import type { Cell } from './cells.js';
import type { Size } from './grid.js';

/** Whole-number costs keep ties exact. 17/12 is close to the square root of 2. */
const STRAIGHT = 12;
const DIAGONAL = 17;
/** The most by which a way of steps can be longer than the straight line that it follows. */
const STAIRCASE = 1.09;
const UNREACHED = 2 ** 30 - 1;

/** A flag for each cell. */
export type Mask = Uint8Array;

/**
 * The shortest ways from some cells to all those around them, measured as with a tape: a diagonal step is longer than a
 * straight one. Cells are numbered without a border. The search goes only as far as it is asked about, so `blocked` must
 * not change while it is in use.
 */
export class Paths {
  readonly #columns: number;
  readonly #cost: Int32Array;
  readonly #previous: Int32Array;
  readonly #origin: Int32Array;
  #blocked: Mask;
  #limit = 0;
  #reached: Cell[] = [];
  /** The cost of the last cell reached. No cell that costs this or less can become cheaper. */
  #frontier = 0;
  // Steps have only two costs, so a plain queue for each stays sorted. An entry is a cell and then its cost.
  #straight: number[] = [];
  #diagonal: number[] = [];
  #nextStraight = 0;
  #nextDiagonal = 0;

  /** No way enters a blocked cell, or slips diagonally between two. */
  constructor({ columns, rows }: Size, starts: Iterable<Cell>, blocked: Mask, furthest = Number.POSITIVE_INFINITY) {
    const count = columns * rows;
    const memory = new Int32Array(3 * count);
    this.#columns = columns;
    this.#blocked = blocked;
    this.#cost = memory.subarray(0, count).fill(UNREACHED);
    this.#previous = memory.subarray(count, 2 * count);
    this.#origin = memory.subarray(2 * count);
    this.search(starts, blocked, furthest);
  }

  /** Searches afresh in the same memory, which saves time when each of hundreds of pieces needs a search. */
  search(starts: Iterable<Cell>, blocked: Mask, furthest: number): void {
    for (const queue of [this.#straight, this.#diagonal]) {
      for (let entry = 0; entry < queue.length; entry += 2) this.#cost[queue[entry] as Cell] = UNREACHED;
    }
    this.#blocked = blocked;
    this.#limit = Math.min(UNREACHED, Math.floor(furthest * STRAIGHT * STAIRCASE));
    this.#reached = [];
    this.#straight = [];
    this.#diagonal = [];
    this.#frontier = this.#nextStraight = this.#nextDiagonal = 0;
    for (const start of starts) {
      if (this.#cost[start] === 0) continue;
      this.#cost[start] = 0;
      this.#origin[start] = start;
      this.#straight.push(start, 0);
    }
  }

  /** All that can be reached, nearest first. Some may lie a little beyond the limit. */
  get cells(): readonly Cell[] {
    while (this.#advance());
    return this.#reached;
  }

  /** Goes on from the nearest cell that is waiting. False if there is none. */
  #advance(): boolean {
    const straight = this.#nextStraight < this.#straight.length ? this.#straight[this.#nextStraight + 1] : UNREACHED;
    const diagonal = this.#nextDiagonal < this.#diagonal.length ? this.#diagonal[this.#nextDiagonal + 1] : UNREACHED;
    const cost = Math.min(straight as number, diagonal as number);
    if (cost === UNREACHED) return false;
    const cell =
      cost === diagonal ? this.#diagonal[(this.#nextDiagonal += 2) - 2] : this.#straight[(this.#nextStraight += 2) - 2];
    this.#frontier = cost;
    if (this.#cost[cell as Cell] === cost) this.#spreadFrom(cell as Cell, cost);
    return true;
  }

  #spreadFrom(cell: Cell, cost: number): void {
    this.#reached.push(cell);
    if (cost + STRAIGHT > this.#limit) return;
    const blocked = this.#blocked;
    const up = this.#columns;
    const x = cell % up;
    const hasNorth = cell + up < blocked.length;
    const hasEast = x + 1 < up;
    const hasSouth = cell >= up;
    const hasWest = x > 0;
    const north = hasNorth && !blocked[cell + up];
    const east = hasEast && !blocked[cell + 1];
    const south = hasSouth && !blocked[cell - up];
    const west = hasWest && !blocked[cell - 1];
    if (north) this.#step(cell, cell + up, cost + STRAIGHT, this.#straight);
    if (east) this.#step(cell, cell + 1, cost + STRAIGHT, this.#straight);
    if (south) this.#step(cell, cell - up, cost + STRAIGHT, this.#straight);
    if (west) this.#step(cell, cell - 1, cost + STRAIGHT, this.#straight);
    if (cost + DIAGONAL > this.#limit) return;
    if (hasNorth && hasEast && (north || east)) this.#step(cell, cell + up + 1, cost + DIAGONAL, this.#diagonal);
    if (hasSouth && hasEast && (south || east)) this.#step(cell, cell - up + 1, cost + DIAGONAL, this.#diagonal);
    if (hasSouth && hasWest && (south || west)) this.#step(cell, cell - up - 1, cost + DIAGONAL, this.#diagonal);
    if (hasNorth && hasWest && (north || west)) this.#step(cell, cell + up - 1, cost + DIAGONAL, this.#diagonal);
  }

  #step(from: Cell, to: Cell, cost: number, queue: number[]): void {
    if (cost >= (this.#cost[to] as number) || this.#blocked[to]) return;
    this.#cost[to] = cost;
    this.#previous[to] = from;
    this.#origin[to] = this.#origin[from] as Cell;
    queue.push(to, cost);
  }

  #costOf(cell: Cell): number {
    while ((this.#cost[cell] as number) > this.#frontier && !this.#blocked[cell] && this.#advance());
    return this.#cost[cell] as number;
  }

  /** In squares: the straight line from its start, plus whatever obstacles add. Infinite where there is no way. */
  lengthTo(cell: Cell): number {
    const cost = this.#costOf(cell);
    if (cost === UNREACHED) return Number.POSITIVE_INFINITY;
    const columns = this.#columns;
    const origin = this.#origin[cell] as number;
    const rows = Math.floor(cell / columns) - Math.floor(origin / columns);
    const dx = Math.abs(cell - origin - rows * columns);
    const dy = Math.abs(rows);
    const unhindered = STRAIGHT * Math.abs(dx - dy) + DIAGONAL * Math.min(dx, dy);
    return Math.sqrt(dx * dx + dy * dy) + (cost - unhindered) / STRAIGHT;
  }

  /** From a reached cell back to its start, with both. */
  wayBack(cell: Cell): Cell[] {
    const way = [cell];
    for (let at = cell; this.#costOf(at) !== 0; at = this.#previous[at] as number)
      way.push(this.#previous[at] as number);
    return way;
  }
}
