import type { Cell } from '../../../engine/board/cells.js';
import { NOWHERE } from '../../../engine/board/cells.js';
import type { Heading } from '../../../engine/board/flood.js';
import { Flood, UNREACHED } from '../../../engine/board/flood.js';
import { straightSteps } from '../../../engine/board/grid.js';
import { leastBy, sortedBy, sum } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import type { Piece } from '../rules/board.js';
import { Board } from '../rules/board.js';
import { areCampbellsPrey, chainsFrom, endOf, isFatal, isGuarded } from '../rules/chains.js';
import { Forecast } from '../rules/forecast.js';
import { beyond, CELL_COUNT, HEADINGS, OUTSIDE, roomOf, squareOf } from '../rules/house.js';
import { straightMovesOf } from '../rules/moving.js';
import type { World } from '../rules/world.js';
import { isOverrun } from '../rules/world.js';
import { type TurnPlan } from './turn-plan.js';
import type { Reweigh } from './weights.js';
import { reweighed, riskOf } from './weights.js';

const WEIGHTS = {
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
type Weights = typeof WEIGHTS;

/** The pack that the madmen go for together: one stops its spawning while the others clear its room. */
function focusOf({ board }: World): Piece | undefined {
  const hasPacksWalking = !board.has('campbell');
  return leastBy(board.all('pack'), ({ cell }) => {
    const toRoom = board.walls.floodFrom(roomOf(cell));
    const distance = sum(board.all('madman').map((madman) => toRoom.stepsTo(madman.cell))) / board.all('madman').length;
    const slack = hasPacksWalking ? board.walls.floodFrom('rim').stepsTo(cell) : 0;
    return 3 * board.zombiesIn(roomOf(cell)) + distance + slack;
  });
}

/** For each cell, from 0 to 1, how easily a Campbell could get a line on it next turn. */
function linesOfFire(world: World): Float32Array {
  const { board, options, allied, round } = world;
  const exposure = new Float32Array(CELL_COUNT);
  if (allied || round < options.truce || board.all('pack').length > options.bloodlust + 1) return exposure;
  const range = options.dice * 4.5;
  const starts = board.all('campbell').map(({ cell }) => cell);
  const walks = board.walls.flood(starts, (cell) => !isOverrun(world, roomOf(cell)), range);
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
function behindWall(board: Board, cell: Cell, heading: Heading): Piece | undefined {
  if (!board.walls.stands(cell, heading)) return undefined;
  const next = beyond(cell, heading);
  return board.at(next) ?? board.firstInLine(next, heading);
}

/** What victims and squares are worth to one madman. */
class Outlook {
  readonly #world: World;
  readonly #madman: Piece;
  readonly #weights: Weights;
  readonly #exposure: Float32Array;
  readonly #forecast: Forecast;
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
    this.#forecast = new Forecast(world);
    this.#focus = focusOf(world);
    this.#mayKillCampbells = areCampbellsPrey(world);
    const prizes = [...(this.#focus ? [this.#focus] : []), ...(this.#mayKillCampbells ? board.all('campbell') : [])];
    this.#quarry = (prizes.length > 0 ? prizes : board.all('zombie')).map(({ cell }) => cell);
    this.#toQuarry = board.walls.flood(this.#quarry);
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

  /** What it is worth to have a piece in line for next turn, though it may not stay there. */
  promiseOf(piece: Piece | undefined, dead: readonly Piece[] = []): number {
    if (!piece || dead.includes(piece)) return 0;
    if (piece.kind === 'campbell') return this.#mayKillCampbells ? this.#weights.stalk : 0;
    if (piece.kind !== 'pack') return this.worthOf(piece);
    return isGuarded(this.#world, piece, dead) ? 0 : this.#weights.pack;
  }

  /** What it is worth to stand on a cell, once the `dead` are gone. */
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
      weights.danger * riskOf(this.#world, this.#forecast.in(roomOf(cell), dead) - Math.ceil(stifles)) -
      weights.shot * (this.#exposure[cell] ?? 0) -
      weights.near * Math.max(5, this.#distance(cell))
    );
  }

  /** No other madman already stops it from spawning. */
  #isLeftToHim(pack: Piece): boolean {
    for (let heading = 0; heading < 4; heading++) {
      const other = this.#world.board.beside(pack.cell, heading);
      if (other?.kind === 'madman' && other !== this.#madman) return false;
    }
    return true;
  }

  /** Steps to his quarry. If walls shut it in, the distance ignores them, to draw him to a wall to chop. */
  #distance(cell: Cell): number {
    const steps = this.#toQuarry.stepsTo(cell);
    if (steps < UNREACHED) return steps;
    return 50 + Math.min(UNREACHED, ...this.#quarry.map((other) => straightSteps(squareOf(cell), squareOf(other))));
  }
}

function playMadman(plan: TurnPlan, madman: Piece, weights: Weights, exposure: Float32Array): void {
  const { world } = plan;
  const outlook = new Outlook(world, madman, weights, exposure);
  const cells = [madman.cell, ...straightMovesOf(world, madman).filter((cell) => !isOverrun(world, roomOf(cell)))];
  const moves = cells.map((cell) => ({ score: outlook.standing(cell), act: () => plan.move(madman, cell) }));
  const chains = chainsFrom(world, { madman, victims: [] }, weights.chains)
    .filter((chain) => !isFatal(world, chain))
    .map((chain) => ({
      score: outlook.standing(endOf(chain), chain.victims) + sum(chain.victims.map((piece) => outlook.worthOf(piece))),
      act: () => plan.kill(chain),
    }));
  const chops = HEADINGS.flatMap((heading) => {
    const promise = outlook.promiseOf(behindWall(world.board, madman.cell, heading));
    const act = (): void => plan.chop(madman, heading);
    return promise > 0 ? { score: outlook.standing(madman.cell) + weights.chop * weights.sight * promise, act } : [];
  });
  must(leastBy([...moves, ...chains, ...chops], ({ score }) => -score)).act();
}

export function planMadmen(plan: TurnPlan, reweigh: Reweigh): void {
  const weights = reweighed(WEIGHTS, reweigh);
  const exposure = linesOfFire(plan.world);
  // Sorting by a reweighed 1 keeps their order for `normal`, and shuffles it for `hard`.
  for (const madman of sortedBy(plan.world.board.all('madman'), () => reweigh(1))) {
    if (plan.isOpen && !madman.acted) playMadman(plan, madman, weights, exposure);
  }
}
