import { straightSteps } from '../../../engine/board/grid.js';
import { leastBy, sum } from '../../../util/lists.js';
import type { Board, Piece } from '../board.js';
import { areCampbellsPrey, isGuarded } from '../chain.js';
import { Flood, floodFrom, UNREACHED } from '../flood.js';
import { beyond, CELL_COUNT, type Cell, type Heading, NOWHERE, OUTSIDE, roomOf, squareOf } from '../house.js';
import { Menace } from '../menace.js';
import { isOverrun, type World } from '../world.js';
import { riskOf } from './draft.js';

export const WEIGHTS = {
  zombie: 0.8,
  guard: 1,
  focus: 1,
  jailer: 2,
  pack: 8,
  campbell: 9,
  danger: 10,
  shot: 6,
  near: 0.15,
  sight: 0.35,
  stifle: 2,
  stalk: 4,
  chop: 0.5,
  chains: 40,
};
export type Weights = typeof WEIGHTS;

/** The pack that the madmen go for together: one stops its spawning while the others clear its room. */
function focusOf({ board }: World): Piece | undefined {
  const hasPacksWalking = !board.has('campbell');
  return leastBy(board.all('pack'), ({ cell }) => {
    const toRoom = floodFrom(board.walls, roomOf(cell));
    const distance = sum(board.all('madman').map((madman) => toRoom.stepsTo(madman.cell))) / board.all('madman').length;
    const slack = hasPacksWalking ? floodFrom(board.walls, 'rim').stepsTo(cell) : 0;
    return 3 * board.zombiesIn(roomOf(cell)) + distance + slack;
  });
}

/** For each cell, from 0 to 1, how easily a Campbell could get a line on it next turn. */
export function linesOfFire(world: World): Float32Array {
  const { board, options, allied, round } = world;
  const exposure = new Float32Array(CELL_COUNT);
  if (allied || round < options.truce || board.all('pack').length > options.bloodlust + 1) return exposure;
  const range = options.dice * 4.5;
  const starts = board.all('campbell').map(({ cell }) => cell);
  const walks = new Flood(board.walls, starts, (cell) => !isOverrun(world, roomOf(cell)), range);
  for (const from of walks.cells) {
    const ease = (1 - walks.stepsTo(from) / (range + 1)) * riskOf(world, options.threshold);
    for (let heading = 0; heading < 4; heading++) {
      for (let cell = from; cell !== NOWHERE; cell = board.walls.through(cell, heading)) {
        exposure[cell] = Math.max(exposure[cell] ?? 0, ease);
      }
    }
  }
  return exposure;
}

/** The piece that a chop would bring into line. */
export function behindWall(board: Board, cell: Cell, heading: Heading): Piece | undefined {
  if (!board.walls.stands(cell, heading)) return undefined;
  const next = beyond(cell, heading);
  return board.at(next) ?? board.firstInLine(next, heading);
}

/** What victims and squares are worth to one madman. */
export class Outlook {
  readonly #world: World;
  readonly #madman: Piece;
  readonly #weights: Weights;
  readonly #exposure: Float32Array;
  readonly #menace: Menace;
  readonly #focus: Piece | undefined;
  readonly #quarry: readonly Cell[];
  readonly #toQuarry: Flood;
  readonly #mayKillCampbells: boolean;

  constructor(world: World, madman: Piece, weights: Weights, exposure: Float32Array) {
    const { board } = world;
    this.#world = world;
    this.#madman = madman;
    this.#weights = weights;
    this.#exposure = exposure;
    this.#menace = new Menace(world);
    this.#focus = focusOf(world);
    this.#mayKillCampbells = areCampbellsPrey(world);
    const prizes = [...(this.#focus ? [this.#focus] : []), ...(this.#mayKillCampbells ? board.all('campbell') : [])];
    this.#quarry = (prizes.length > 0 ? prizes : board.all('zombie')).map(({ cell }) => cell);
    this.#toQuarry = new Flood(board.walls, this.#quarry);
  }

  worthOf({ kind, cell }: Piece): number {
    const weights = this.#weights;
    if (kind === 'madman') return 0;
    if (kind !== 'zombie') return weights[kind];
    const { board, options, allied } = this.#world;
    const room = roomOf(cell);
    // The zombies outside are all that keeps the Campbells from winning.
    if (room === OUTSIDE && board.has('campbell')) {
      if (allied) return weights.zombie + weights.jailer;
      if (board.crowdIn(room) <= options.threshold * 2) return -weights.jailer;
    }
    const isGuard = board.crowdIn(room) > board.zombiesIn(room);
    const isFocus = this.#focus !== undefined && roomOf(this.#focus.cell) === room;
    return weights.zombie + (isGuard ? weights.guard : 0) + (isFocus ? weights.focus : 0);
  }

  /** Of a piece that is in line for next turn, and may not stay there. */
  promiseOf(piece: Piece | undefined, dead: readonly Piece[] = []): number {
    if (!piece || dead.includes(piece)) return 0;
    if (piece.kind === 'campbell') return this.#mayKillCampbells ? this.#weights.stalk : 0;
    if (piece.kind !== 'pack') return this.worthOf(piece);
    return isGuarded(this.#world, piece, dead) ? 0 : this.#weights.pack;
  }

  /** Of standing on a cell once the `dead` are gone. */
  standing(cell: Cell, dead: readonly Piece[] = []): number {
    const { board } = this.#world;
    const weights = this.#weights;
    let [stifles, promise] = [0, 0];
    for (let heading = 0; heading < 4; heading++) {
      const next = board.beside(cell, heading);
      if (next?.kind === 'pack' && !dead.includes(next) && this.#isLeftToHim(next)) {
        stifles = next === this.#focus ? 1 : 0.3;
      }
      const afterChop = this.promiseOf(behindWall(board, cell, heading), dead) / 2;
      promise = Math.max(promise, this.promiseOf(board.firstInLine(cell, heading), dead), afterChop);
    }
    return (
      weights.stifle * stifles +
      weights.sight * promise -
      weights.danger * riskOf(this.#world, this.#menace.in(roomOf(cell), dead) - Math.ceil(stifles)) -
      weights.shot * (this.#exposure[cell] ?? 0) -
      weights.near * Math.max(5, this.#distance(cell))
    );
  }

  #isLeftToHim(pack: Piece): boolean {
    for (let heading = 0; heading < 4; heading++) {
      const other = this.#world.board.beside(pack.cell, heading);
      if (other?.kind === 'madman' && other !== this.#madman) return false;
    }
    return true;
  }

  /** A quarry that walls shut in is reckoned in a straight line, which leads to a wall to chop. */
  #distance(cell: Cell): number {
    const steps = this.#toQuarry.stepsTo(cell);
    if (steps < UNREACHED) return steps;
    return 50 + Math.min(UNREACHED, ...this.#quarry.map((other) => straightSteps(squareOf(cell), squareOf(other))));
  }
}
