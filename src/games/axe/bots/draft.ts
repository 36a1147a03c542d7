import type { Dice } from '../../../engine/chance/dice.js';
import { type Order, order } from '../../../engine/verb.js';
import type { Piece } from '../board.js';
import { type Cell, squareOf } from '../house.js';
import { move } from '../move.js';
import type { Team } from '../state.js';
import type { Verb } from '../verb.js';
import { copyOf, type World } from '../world.js';

/** The round by which danger counts for half. */
const PATIENCE = 12;

/** One side's turn, tried out on a world that the draft may change. */
export class Draft {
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

  /** An order can end the turn or the game, and then nothing more is drafted. */
  get isOpen(): boolean {
    return !this.world.ending && this.world.turn === this.#turn && this.world.round === this.#round;
  }

  /** The order must be legal: it is not checked. */
  give(verb: Verb, ...words: string[]): void {
    if (!this.isOpen) return;
    this.orders.push(order(verb.name, ...words));
    const args = Object.entries(verb.args).map(
      ([name, { list }], index) => [name, list ? words.slice(index) : words[index]] as const,
    );
    verb.act(this.world, Object.fromEntries(args), this.#dice);
  }

  move(piece: Piece, to: Cell): void {
    if (to !== piece.cell) this.give(move, squareOf(piece.cell), squareOf(to));
  }

  /** Keeps the orders only if they achieve what they are for. Pieces in hand are stale afterwards. */
  attempt(plan: (draft: Draft) => boolean): void {
    if (!this.isOpen) return;
    const trial = new Draft(copyOf(this.world), this.#dice);
    if (!plan(trial)) return;
    this.world = trial.world;
    this.orders.push(...trial.orders);
  }
}

/** How much a bot cares for one thing, given the usual weight. `normal` keeps it; `hard` tries others. */
export type Taste = (usual: number) => number;

export function toTaste<K extends string>(weights: Readonly<Record<K, number>>, taste: Taste): Record<K, number> {
  const tasted: Record<K, number> = { ...weights };
  for (const key in weights) tasted[key] = taste(weights[key]);
  return tasted;
}

/** The danger in a room that could hold `crowd` next turn. It counts for less as time passes, or nobody would attack. */
export function riskOf({ options, round }: World, crowd: number): number {
  const over = crowd - options.threshold;
  return over < 0 ? 0 : (1 + over / 4) / (1 + (round / PATIENCE) ** 2);
}
