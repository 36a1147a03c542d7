// One order for several pieces, such as "all hunt the militia". It is spelled out as an ordinary order for each.

import { groupedBy, leastBy, range, sortedBy } from '../../util/lists.js';
import { squaresMarked } from '../aim.js';
import { offsetBetween, type Point, pointOf, type Square, squareAt } from '../board/grid.js';
import type { Game } from '../game.js';
import type { Scene } from '../scene.js';
import { argumentAt, type Choice, type Order, order, type Position, type Verb, valuesOf } from '../verb.js';
import { choicesAfter, isAble, isComplete, isOffered, pieceKey, piecesNamedBy } from './choices.js';
import { positionAfter } from './foresight.js';
import { previewOf } from './legality.js';

/** Those of a group, which is given by its pieces' keys, that can use a verb. */
function ableAmong(position: Position, verb: Verb, group: readonly string[]): Choice[] {
  return piecesNamedBy(position, verb).filter(
    (piece) => group.includes(pieceKey(piece)) && isAble(position, verb, piece),
  );
}

/** The second words that each of a group could give, worked out when they are asked for. */
export function* choicesOfEach(position: Position, verb: Verb, group: readonly string[]): Generator<Choice[]> {
  for (const { value } of ableAmong(position, verb, group)) yield [...choicesAfter(position, verb, [value])];
}

/** The most goals along a side of the board. On a larger one they are spaced out. */
const MOST_GOALS = 25;
/** On such a board, how far goals go beyond the group's reach. That gives every direction, and keeps the view close. */
const GOAL_MARGIN = 4;

type Board = Pick<Scene, 'columns' | 'rows' | 'terrain'>;

function goalsOn(board: Board, reached: readonly Square[]): Choice[] {
  const margin = Math.max(board.columns, board.rows) > MOST_GOALS ? GOAL_MARGIN : Infinity;
  const linesAlong = (axis: keyof Point, count: number): number[] => {
    const used = reached.map((square) => pointOf(square)[axis]);
    const [low, high] = [Math.min(...used) - margin, Math.max(...used) + margin];
    return range(count).filter((line) => line >= low && line <= high);
  };
  const [columns, rows] = [linesAlong('x', board.columns), linesAlong('y', board.rows)];
  const spacing = Math.ceil(Math.max(columns.length, rows.length) / MOST_GOALS);
  const spaced = (lines: readonly number[]): number[] => lines.filter((line) => line % spacing === 0);
  return spaced(rows).flatMap((y) =>
    spaced(columns)
      .filter((x) => board.terrain[board.rows - 1 - y]?.[x]?.trim())
      .map((x) => ({ value: squareAt(x, y), at: squareAt(x, y) })),
  );
}

export interface GroupChoices {
  readonly choices: readonly Choice[];
  readonly reached: readonly Square[];
}

/**
 * Every second word that one of the group could give, and the squares that those name. A cost or a chance holds for one
 * piece only, so none is kept. Pieces that have no square in reach of them all can head for one beyond it.
 */
export function choicesOfGroup(verb: Verb, ofEach: readonly Choice[][], board: Board): GroupChoices {
  const alike = [...groupedBy(ofEach.flat(), ({ value }) => value).values()];
  const choices = alike.flatMap((same) =>
    same.slice(0, 1).map(({ value, at, id, label }) => ({ value, at, id, label: id && label })),
  );
  const isScattered = argumentAt(verb, 1)?.form === 'square' && alike.every(({ length }) => length < ofEach.length);
  const reached = choices.flatMap(({ at }) => at ?? []);
  return { choices: isScattered && reached.length > 0 ? goalsOn(board, reached) : choices, reached };
}

/** How far a square is from the goal for a piece: by the way that it would go, or straight if none leads there. */
function distanceFor(position: Position, verb: Verb, piece: Choice, goal: Square): (from: Choice) => number {
  const straight = (from: Square): number => {
    const { x, y } = offsetBetween(from, goal);
    return Math.hypot(x, y);
  };
  const byWay = argumentAt(verb, 1)?.distanceTo?.(position, goal, valuesOf(position, verb, [piece.value]));
  const measure = byWay && Number.isFinite(byWay(piece.at ?? goal)) ? byWay : straight;
  return ({ at = goal }) => measure(at);
}

/** The square nearest to the goal that the piece can reach, if it is nearer than the piece's own and is not `claimed`. */
function wordsTowards(
  position: Position,
  verb: Verb,
  piece: Choice,
  goal: Square,
  claimed: readonly Square[],
): string[] | undefined {
  const distance = distanceFor(position, verb, piece, goal);
  const open = [...choicesAfter(position, verb, [piece.value])].filter(({ value }) => !claimed.includes(value));
  const best = leastBy(open, distance);
  return best && distance(best) < distance(piece) ? [piece.value, best.value] : undefined;
}

/**
 * An order for each of the group that can give one with this target. A square is a goal, which each gets as near to as
 * it can, the nearest first so that they make room. What follows a roll is worked out as if nothing had come of it,
 * but keeps off the squares that the order which rolls is heading for. Each is worked out when it is asked for.
 */
export function* ordersOfGroup(
  game: Game,
  start: Position,
  verb: Verb,
  group: readonly string[],
  target?: string,
): Generator<Order> {
  const goal = argumentAt(verb, 1)?.form === 'square' ? target : undefined;
  const claimed: Square[] = [];
  const wordsFor = (position: Position, piece: Choice): string[] | undefined => {
    if (goal) return wordsTowards(position, verb, piece, goal, claimed);
    const words = target === undefined ? [piece.value] : [piece.value, target];
    return isOffered(position, verb, words) && isComplete(position, verb, words) ? words : undefined;
  };
  let position = start;
  const inTurn = sortedBy(ableAmong(start, verb, group), (piece) =>
    goal ? distanceFor(start, verb, piece, goal)(piece) : 0,
  );
  for (const key of inTurn.map(pieceKey)) {
    // One key can stand for a stack of pieces, which go one by one.
    for (let again = true; again; ) {
      const [piece] = ableAmong(position, verb, [key]);
      const words = piece && wordsFor(position, piece);
      if (!words) break;
      const given = order(verb.name, ...words);
      yield given;
      const after = positionAfter(game, position, given);
      if (goal && !after) claimed.push(...(previewOf(game, position, given).marks ?? []).flatMap(squaresMarked));
      position = after ?? position;
      again = !!goal && !!after && piece.id === undefined && piece.value === piece.at;
    }
  }
}
