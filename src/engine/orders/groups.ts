// One order for several pieces, such as "all hunt the militia". It is spelled out as an ordinary order for each.

import { groupedBy, leastBy, sortedBy } from '../../util/lists.js';
import { offsetBetween, pointOf, type Size, type Square, squaresOf } from '../board/grid.js';
import type { Game } from '../game.js';
import { argumentAt, type Choice, type Order, order, type Position, type Verb } from '../verb.js';
import { choicesAfter, isComplete, isOffered, pieceKey } from './choices.js';
import { positionAfter } from './foresight.js';

/** Those of a group, which is given by its pieces' keys, that can use a verb. */
export function ableAmong(position: Position, verb: Verb, group: readonly string[]): Choice[] {
  if (verb.refuse?.(position)) return [];
  return [...choicesAfter(position, verb, [])].filter((piece) => group.includes(pieceKey(piece)));
}

/** The most goals along a side of the board. On a larger one they are spaced out. */
const MOST_GOALS = 25;

function goalsOn(board: Size): Choice[] {
  const spacing = Math.ceil(Math.max(board.columns, board.rows) / MOST_GOALS);
  return squaresOf(board)
    .filter((square) => pointOf(square).x % spacing === 0 && pointOf(square).y % spacing === 0)
    .map((square) => ({ value: square, at: square }));
}

/**
 * Every second word that one of the group could give, and the squares that those name. A cost or a chance holds for one
 * piece only, so none is kept. Pieces that have no square in reach of them all can head for any part of the board.
 */
export function choicesOfGroup(
  position: Position,
  verb: Verb,
  group: readonly string[],
  board: Size,
): { choices: Choice[]; reached: Square[] } {
  const able = ableAmong(position, verb, group);
  const all = able.flatMap(({ value }) => [...choicesAfter(position, verb, [value])]);
  const alike = [...groupedBy(all, ({ value }) => value).values()];
  const choices = alike.flatMap((same) =>
    same.slice(0, 1).map(({ value, at, id, label }) => ({ value, at, id, label: id && label })),
  );
  const isScattered = argumentAt(verb, 1)?.form === 'square' && alike.every(({ length }) => length < able.length);
  return { choices: isScattered ? goalsOn(board) : choices, reached: choices.flatMap(({ at }) => at ?? []) };
}

function distance(from: Square | undefined, to: Square): number {
  const { x, y } = offsetBetween(from ?? to, to);
  return Math.hypot(x, y);
}

/** The square nearest to the goal that the piece can reach, if it is nearer than the piece's own. */
function wordsTowards(position: Position, verb: Verb, piece: Choice, goal: Square): string[] | undefined {
  const best = leastBy(choicesAfter(position, verb, [piece.value]), ({ at }) => distance(at, goal));
  return best && distance(best.at, goal) < distance(piece.at, goal) ? [piece.value, best.value] : undefined;
}

/**
 * An order for each of the group that can give one with this target. A square is a goal, which each gets as near to as
 * it can, the nearest first so that they make room. What follows a roll is worked out as if nothing had come of it.
 */
export function ordersOfGroup(
  game: Game,
  start: Position,
  verb: Verb,
  group: readonly string[],
  target?: string,
): Order[] {
  const goal = argumentAt(verb, 1)?.form === 'square' ? target : undefined;
  const wordsFor = (position: Position, piece: Choice): string[] | undefined => {
    if (goal) return wordsTowards(position, verb, piece, goal);
    const words = target === undefined ? [piece.value] : [piece.value, target];
    return isOffered(position, verb, words) && isComplete(position, verb, words) ? words : undefined;
  };
  const orders: Order[] = [];
  let position = start;
  const inTurn = sortedBy(ableAmong(start, verb, group), ({ at }) => (goal ? distance(at, goal) : 0));
  for (const key of inTurn.map(pieceKey)) {
    // One key can stand for a stack of pieces, which go one by one.
    for (let again = true; again; ) {
      const [piece] = ableAmong(position, verb, [key]);
      const words = piece && wordsFor(position, piece);
      if (!words) break;
      const given = order(verb.name, ...words);
      orders.push(given);
      const after = positionAfter(game, position, given);
      position = after ?? position;
      again = !!goal && !!after && piece.id === undefined && piece.value === piece.at;
    }
  }
  return orders;
}
