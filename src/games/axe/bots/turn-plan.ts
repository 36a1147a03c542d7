import type { Cell } from '../../../engine/board/cells.js';
import type { Heading } from '../../../engine/board/flood.js';
import { SIDES } from '../../../engine/board/grid.js';
import type { Dice } from '../../../engine/chance/dice.js';
import { type Order, order } from '../../../engine/verb.js';
import { must } from '../../../util/result.js';
import type { Piece } from '../rules/board.js';
import type { Chain } from '../rules/chains.js';
import { killChain } from '../rules/chains.js';
import { leaveBoard, marchOut } from '../rules/escapes.js';
import type { Goal, Source } from '../rules/horde.js';
import { goalName, sendHorde, sourceName } from '../rules/horde.js';
import { squareOf } from '../rules/house.js';
import { movePiece } from '../rules/moving.js';
import { spawnZombie } from '../rules/packs.js';
import type { Shot } from '../rules/shots.js';
import { fire } from '../rules/shots.js';
import { settle } from '../rules/turns.js';
import { changeWall } from '../rules/walls.js';
import { copyOf, type World } from '../rules/world.js';
import type { Team } from '../state.js';

export function shotOrder({ from, target, heading }: Shot): Order {
  return heading === undefined
    ? order('window', squareOf(from), squareOf(target.cell))
    : order('shoot', squareOf(from), must(SIDES[heading]));
}

/**
 * One side's orders for a turn. Each is carried out on the plan's own world as it is added, by the same rules that the
 * verbs call, so a bot foresees exactly what will happen. Orders must be legal: they are not checked.
 */
export class TurnPlan {
  readonly orders: Order[] = [];
  world: World;
  readonly #dice: Dice;
  readonly #turn: Team;
  readonly #round: number;

  constructor(world: World, dice: Dice) {
    this.world = world;
    this.#dice = dice;
    this.#turn = world.turn;
    this.#round = world.round;
  }

  /** An order can end the turn or the game, and then no more are added. */
  get isOpen(): boolean {
    return !this.world.ending && this.world.turn === this.#turn && this.world.round === this.#round;
  }

  move(piece: Piece, to: Cell): void {
    if (to === piece.cell) return;
    this.#add(order('move', squareOf(piece.cell), squareOf(to)), (world) => movePiece(world, piece, to));
  }

  /** Walks to where the shot is fired from, and fires it. */
  shoot(shot: Shot): void {
    const { shooter, from, target, heading } = shot;
    this.move(shooter, from);
    this.#add(shotOrder(shot), (world) => fire(world, shooter, target, { window: heading === undefined }));
  }

  kill(chain: Chain): void {
    const squares = [chain.madman, ...chain.victims].map(({ cell }) => squareOf(cell));
    this.#add(order('kill', ...squares), (world) => killChain(world, chain));
  }

  chop(madman: Piece, heading: Heading): void {
    const chop = order('chop', squareOf(madman.cell), must(SIDES[heading]));
    this.#add(chop, (world) => changeWall(world, madman, heading, 'chopped'));
  }

  spawn(pack: Piece, cell: Cell): void {
    this.#add(order('spawn', squareOf(pack.cell), squareOf(cell)), (world) => spawnZombie(world, pack, cell));
  }

  horde(from: Source, to: Goal): void {
    this.#add(order('horde', sourceName(from), goalName(to)), (world) => sendHorde(world, from, to));
  }

  escape(piece: Piece): void {
    this.#add(order('escape', squareOf(piece.cell)), (world) => leaveBoard(world, piece));
  }

  march(pack: Piece): void {
    this.#add(order('march', squareOf(pack.cell)), (world) => marchOut(world, pack));
  }

  /**
   * Runs a routine on a copy of the world, and keeps its orders only if it returns true. The copy then becomes this
   * plan's world, so pieces must be looked up again.
   */
  attempt(routine: (plan: TurnPlan) => boolean): void {
    if (!this.isOpen) return;
    const trial = new TurnPlan(copyOf(this.world), this.#dice);
    if (!routine(trial)) return;
    this.world = trial.world;
    this.orders.push(...trial.orders);
  }

  #add(next: Order, carryOut: (world: World) => void): void {
    if (!this.isOpen) return;
    this.orders.push(next);
    carryOut(this.world);
    settle(this.world, this.#dice);
  }
}
