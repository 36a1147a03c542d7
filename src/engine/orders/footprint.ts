import { unique } from '../../util/lists.js';
import { squaresMarked } from '../aim.js';
import { isSquare, type Square } from '../board/grid.js';
import type { Game } from '../game.js';
import { type Order, type Position, takesPiece } from '../verb.js';
import { candidatesAfter } from './choices.js';
import type { Previewed } from './foresight.js';
import { verbOf } from './legality.js';

export function squaresNamed({ words }: Order): Square[] {
  return words.filter(isSquare);
}

/** An order that names no piece, such as `end`, concerns them all. */
function squaresOfActors(game: Game, position: Position, order: Order): readonly Square[] {
  const verb = verbOf(game, order);
  if (!takesPiece(verb)) return game.threats.ownSquares(position);
  return [...candidatesAfter(position, verb, [])].flatMap(
    (piece) => (piece.value === order.words[0] && piece.at) || [],
  );
}

/** The squares that an order uses: those that it names, where its piece stands, and where it goes. */
export function footprintOf(game: Game, position: Position, { order, preview: { marks = [] } }: Previewed): Square[] {
  // The marks of a bare verb show what others would do next.
  const ground = order.words.length > 0 ? marks.filter(({ kind }) => kind === 'way' || kind === 'area') : [];
  return unique([...squaresNamed(order), ...squaresOfActors(game, position, order), ...ground.flatMap(squaresMarked)]);
}
