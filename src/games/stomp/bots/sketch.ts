import type { Cell } from '../../../engine/board/cells.js';
import { UNREACHED } from '../../../engine/board/flood.js';
import type { Dice } from '../../../engine/chance/dice.js';
import type { Seat } from '../../../engine/events.js';
import { type Order, order } from '../../../engine/verb.js';
import { must } from '../../../util/result.js';
import { DODGE } from '../rules/bites.js';
import { EXITS, holdersOf, squaresOfRows } from '../rules/board.js';
import { SHOVE_LENGTH } from '../rules/shoves.js';
import { type State, ZOMBIES } from '../state.js';
import { CELLS, cellOf, everyCell, reachFrom, STEPS, squareOf } from './cells.js';
import { type Hope, hopeWith } from './hope.js';

/** Stands for the distance to row 8 where trees block every way. It is small because it indexes a table in `Hope`. */
const SHUT_IN = 99;
const EXIT_CELLS = EXITS.map(cellOf);
const START_CELLS = squaresOfRows(1).map(cellOf);

/** A piece in a sketch. */
export interface Pawn {
  readonly seat: Seat;
  living: boolean;
  cell: Cell;
  points: number;
  bites: number;
  stun: number;
  /** The cells of the zombies that hold it. */
  heldFrom: readonly Cell[];
}

/**
 * A quick copy of the board and its rules, on which a bot can play thousands of games in a turn. A test checks that it
 * changes just as the real board does.
 */
export interface Sketch {
  /** Where the sketch began. It has the options and the seats. */
  readonly state: State;
  /** By cell: steps to row 8 if no piece stood in the way. */
  readonly toExit: readonly number[];
  readonly hope: Hope;
  readonly contents: (Pawn | 'tree' | 'edge' | null)[];
  pawns: Pawn[];
  turn: Seat;
  round: number;
  spawned: readonly Cell[];
  escaped: readonly Seat[];
}

/** An order, with its cost. One that names a single square has it in both places. */
export interface Act {
  readonly verb: 'move' | 'shove' | 'bite' | 'escape' | 'spawn';
  readonly from: Cell;
  readonly to: Cell;
  readonly cost: number;
}

export type Plan = readonly Act[];

export function orderOf({ verb, from, to }: Act): Order {
  return from === to ? order(verb, squareOf(to)) : order(verb, squareOf(from), squareOf(to));
}

export function sketchOf(state: State): Sketch {
  const contents: Sketch['contents'] = everyCell('edge');
  for (const cell of CELLS) contents[cell] = null;
  for (const tree of state.trees) contents[cellOf(tree)] = 'tree';
  const exits = EXIT_CELLS.filter((cell) => !contents[cell]);
  const fromExits = reachFrom(contents, exits);
  const toExit = contents.map((_, cell) => Math.min(SHUT_IN, fromExits.stepsTo(cell)));
  const pawns = state.pieces.map((piece) => {
    const { seat, kind, at, points, bites, stun } = piece;
    const heldFrom = holdersOf(state, piece).map((holder) => cellOf(holder.at));
    return { seat, living: kind === 'survivor', cell: cellOf(at), points, bites, stun, heldFrom };
  });
  const { turn, round } = state;
  const escaped = state.escaped.map(({ seat }) => seat);
  return copyOf({
    state,
    toExit,
    hope: hopeWith(state.options.stamina),
    contents,
    pawns,
    turn,
    round,
    spawned: state.added.map(cellOf),
    escaped,
  });
}

export function copyOf(sketch: Sketch): Sketch {
  const contents = sketch.contents.slice();
  // Naming the fields is several times faster than spreading them.
  const pawns = sketch.pawns.map(({ seat, living, cell, points, bites, stun, heldFrom }) => ({
    seat,
    living,
    cell,
    points,
    bites,
    stun,
    heldFrom,
  }));
  for (const pawn of pawns) contents[pawn.cell] = pawn;
  return { ...sketch, contents, pawns };
}

export function pawnAt({ contents }: Sketch, cell: Cell): Pawn | undefined {
  const content = contents[cell];
  return typeof content === 'object' && content ? content : undefined;
}

/** How far a pawn can walk now. */
export function rangeOf({ stun, heldFrom, points }: Pawn): number {
  return stun > 0 || heldFrom.length > 0 ? 0 : points;
}

function release(survivor: Pawn | undefined, holder: Cell): void {
  if (survivor?.heldFrom.length) survivor.heldFrom = survivor.heldFrom.filter((cell) => cell !== holder);
}

function relocate(sketch: Sketch, pawn: Pawn, to: Cell): void {
  for (const step of STEPS) release(pawnAt(sketch, pawn.cell + step), pawn.cell);
  sketch.contents[pawn.cell] = null;
  sketch.contents[to] = pawn;
  pawn.cell = to;
  pawn.heldFrom = [];
}

function lunge(sketch: Sketch, from: Cell, survivor: Pawn, dice: Dice | undefined): void {
  if (!dice || dice.d6() >= DODGE) return;
  if (++survivor.bites < sketch.state.options.bites) {
    if (!survivor.heldFrom.includes(from)) survivor.heldFrom = [...survivor.heldFrom, from];
    return;
  }
  survivor.living = false;
  survivor.bites = 0;
  survivor.heldFrom = [];
}

/** Whether trees and zombies cut row 1 off from row 8, with one more zombie on the `extra` cell if that is given. */
export function isSealed({ contents, pawns }: Sketch, extra?: Cell): boolean {
  const blocks = contents.slice();
  for (const { living, cell } of pawns) if (living) blocks[cell] = null;
  if (extra !== undefined) blocks[extra] = 'tree';
  const ways = reachFrom(
    blocks,
    EXIT_CELLS.filter((cell) => !blocks[cell]),
  );
  return START_CELLS.every((cell) => ways.stepsTo(cell) === UNREACHED);
}

function changePlaces(sketch: Sketch, shover: Pawn, zombie: Pawn): void {
  const [from, to] = [shover.cell, zombie.cell];
  relocate(sketch, zombie, from);
  relocate(sketch, shover, to);
  sketch.contents[from] = zombie;
}

function shove(sketch: Sketch, shover: Pawn, target: Pawn, dice: Dice | undefined): void {
  const step = target.cell - shover.cell;
  const isStuck = !target.living && sketch.contents[target.cell + step];
  if (isStuck && shover.stun === 0 && isSealed(sketch)) return changePlaces(sketch, shover, target);
  release(shover, target.cell);
  for (let gone = 0; gone < SHOVE_LENGTH; gone++) {
    const next = target.cell + step;
    if (sketch.contents[next]) {
      if (sketch.contents[next] === 'tree') target.stun = target.seat === sketch.turn ? 2 : 1;
      if (target.living && pawnAt(sketch, next)?.living === false) lunge(sketch, next, target, dice);
      return;
    }
    relocate(sketch, target, next);
  }
}

function spawn(sketch: Sketch, cell: Cell): void {
  const pawn = { seat: ZOMBIES, living: false, cell, points: 0, bites: 0, stun: 0, heldFrom: [] };
  sketch.pawns.push(pawn);
  sketch.contents[cell] = pawn;
  sketch.spawned = [...sketch.spawned, cell];
}

/** Carries out a legal plan in place. Without dice, every bite is dodged. */
export function perform(sketch: Sketch, plan: Plan, dice?: Dice): void {
  for (const { verb, from, to, cost } of plan) {
    if (verb === 'spawn') {
      spawn(sketch, to);
      continue;
    }
    const pawn = must(pawnAt(sketch, from));
    pawn.points -= cost;
    if (verb === 'move') relocate(sketch, pawn, to);
    else if (verb === 'shove') shove(sketch, pawn, must(pawnAt(sketch, to)), dice);
    else if (verb === 'bite') lunge(sketch, from, must(pawnAt(sketch, to)), dice);
    else {
      sketch.contents[from] = null;
      sketch.pawns = sketch.pawns.filter((other) => other !== pawn);
      sketch.escaped = [...sketch.escaped, pawn.seat];
    }
  }
}

/** The move to a cell, unless the pawn is there already. */
export function walkTo({ cell }: Pawn, to: Cell, cost: number): Plan {
  return to === cell ? [] : [{ verb: 'move', from: cell, to, cost }];
}
