import { type Cell, NOWHERE } from './cells.js';

/** North, east, south or west, as an index into `SIDES`. */
export type Heading = number;

/** At `cell * 4 + heading`: the cell that a step that way leads to, or `NOWHERE`. */
export type Passages = Int16Array;

export function passagesOf(cellCount: number, next: (cell: Cell, heading: Heading) => Cell): Passages {
  return Int16Array.from({ length: cellCount * 4 }, (_, index) => next(Math.floor(index / 4), index % 4));
}

/** More steps than a search goes. It is finite, so that bots can add and subtract it. */
export const UNREACHED = 999;

/** It grows to the size of the largest board. Copying from it is quicker than filling a new array. */
const NONE_REACHED: number[] = [];

function noneReached(cellCount: number): number[] {
  while (NONE_REACHED.length < cellCount) NONE_REACHED.push(UNREACHED);
  return NONE_REACHED.slice(0, cellCount);
}

/**
 * The shortest ways from some cells, found breadth first: `waysFrom` for those who search too often to go by squares'
 * names. Among equally short ways, the one whose earliest steps come first in `SIDES` is kept.
 */
export class Flood {
  /** Those reached, nearest first. */
  readonly cells: readonly Cell[];
  /** For each cell, its steps in the low 16 bits, and the cell before it in those above. */
  readonly #marks: readonly number[];

  /** `mayEnter` is not asked about the starts. `mostSteps` must be less than `UNREACHED`. */
  constructor(
    passages: Passages,
    starts: readonly Cell[],
    mayEnter?: (cell: Cell) => boolean,
    mostSteps = UNREACHED - 1,
  ) {
    const cells = starts.slice();
    const marks = noneReached(passages.length / 4);
    this.cells = cells;
    this.#marks = marks;
    for (const start of starts) marks[start] = 0;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] as Cell;
      const steps = (marks[cell] as number) & 0xffff;
      if (steps >= mostSteps) break;
      for (let heading = 0; heading < 4; heading++) {
        const next = passages[cell * 4 + heading] as Cell;
        if (next === NOWHERE || marks[next] !== UNREACHED || (mayEnter && !mayEnter(next))) continue;
        marks[next] = (cell << 16) | (steps + 1);
        cells.push(next);
      }
    }
  }

  stepsTo(cell: Cell): number {
    return (this.#marks[cell] ?? UNREACHED) & 0xffff;
  }

  /** The cells from a start to `end`, both included; none if it was not reached. */
  wayTo(end: Cell): Cell[] {
    const mark = this.#marks[end] ?? UNREACHED;
    if (mark === UNREACHED) return [];
    return mark === 0 ? [end] : [...this.wayTo(mark >> 16), end];
  }
}
