import type { Cell } from '../../../../engine/board/cells.js';
import type { Mask } from '../../../../engine/board/paths.js';
import { Paths } from '../../../../engine/board/paths.js';
import { CELLS, TABLE, WIDTH, xOf, yOf } from '../board/cells.js';

/** A small penalty for each inch walked, so that of two equally good squares the nearer is taken. */
const EFFORT = 0.01;

/** Where one model ends its move. */
export interface Stop {
  readonly to: Cell;
  readonly inches: number;
  /** With both its ends. */
  readonly way: readonly Cell[];
}

/** The squares among which a model chooses. */
export interface Choices {
  /** Cannot be crossed. */
  readonly blocked: Mask;
  /** Cannot be stopped on. */
  readonly closed: Mask;
  /** The lowest is best, and an infinite score rules a square out. */
  readonly scoreOf: (cell: Cell) => number;
}

interface Offset {
  readonly dx: number;
  /** What it adds to a cell of the table. */
  readonly step: number;
  readonly length: number;
}

const discs = new Map<number, Offset[]>();

/** The squares within a distance over open ground, in the order in which a search would come to them. */
function discOf(inches: number): Offset[] {
  const known = discs.get(inches);
  if (known) return known;
  const radius = Math.floor(inches);
  const side = 2 * radius + 1;
  const open = new Paths({ columns: side, rows: side }, [radius * side + radius], new Uint8Array(side * side), inches);
  const disc = open.cells
    .map((cell) => {
      const [dx, dy] = [(cell % side) - radius, Math.floor(cell / side) - radius];
      return { dx, step: dy * WIDTH + dx, length: open.lengthTo(cell) };
    })
    .filter(({ length }) => length <= inches);
  discs.set(inches, disc);
  return disc;
}

/** The way that a search takes over open ground, if nothing blocks it. From its end: diagonally, and then straight. */
function directWay(from: Cell, to: Cell, blocked: Mask): Cell[] | undefined {
  const way = [to];
  for (let at = to; at !== from; way.push(at)) {
    const across = Math.sign(xOf(from) - xOf(at));
    const up = Math.sign(yOf(from) - yOf(at)) * WIDTH;
    if (blocked[at] || (blocked[at + across] && blocked[at + up])) return undefined;
    at += across + up;
  }
  return way;
}

/** Every model's search uses the same memory, since none is kept. */
const paths = new Paths(TABLE, [], new Uint8Array(CELLS));

function searchedStop(from: Cell, inches: number, { blocked, closed, scoreOf }: Choices): Stop | undefined {
  paths.search([from], blocked, inches);
  let least = Number.POSITIVE_INFINITY;
  let to: Cell | undefined;
  for (const cell of paths.cells) {
    if (closed[cell]) continue;
    const score = scoreOf(cell);
    if (score >= least) continue;
    const length = paths.lengthTo(cell);
    if (length > inches || score + length * EFFORT >= least) continue;
    least = score + length * EFFORT;
    to = cell;
  }
  return to === undefined ? undefined : { to, inches: paths.lengthTo(to), way: paths.wayBack(to) };
}

/**
 * The best square within a model's reach. Obstacles only ever make a square worse, so if the way to the best over open
 * ground is clear, as for most of a horde, no search is needed.
 */
export function bestStop(from: Cell, inches: number, choices: Choices): Stop | undefined {
  const { blocked, closed, scoreOf } = choices;
  const x = xOf(from);
  let least = Number.POSITIVE_INFINITY;
  let best: Offset | undefined;
  for (const offset of discOf(inches)) {
    const cell = from + offset.step;
    if (cell < 0 || cell >= CELLS || closed[cell] || blocked[cell] || xOf(cell) !== x + offset.dx) continue;
    const score = scoreOf(cell) + offset.length * EFFORT;
    if (score >= least) continue;
    least = score;
    best = offset;
  }
  if (!best) return undefined;
  const to = from + best.step;
  const way = directWay(from, to, blocked);
  return way ? { to, inches: best.length, way } : searchedStop(from, inches, choices);
}
