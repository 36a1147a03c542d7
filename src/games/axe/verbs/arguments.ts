import type { Cell } from '../../../engine/board/cells.js';
import { NOWHERE } from '../../../engine/board/cells.js';
import type { Heading } from '../../../engine/board/flood.js';
import { SIDES, type Square } from '../../../engine/board/grid.js';
import { ownPieceFor } from '../../../engine/orders/arguments.js';
import type { Argument, Choice } from '../../../engine/verb.js';
import { sortedBy } from '../../../util/lists.js';
import type { Result } from '../../../util/result.js';
import { ok, refused } from '../../../util/result.js';
import { capitalised } from '../../../util/words.js';
import type { Position } from '../events.js';
import { fromPrey } from '../present/searches.js';
import { whyActed } from '../rules/acts.js';
import type { Piece } from '../rules/board.js';
import { cellOf, HEADINGS, roomName, roomOf, squareOf } from '../rules/house.js';
import { called, KIND_NAMES, TEAM_NAMES } from '../rules/names.js';
import { type World, worldAt } from '../rules/world.js';
import { NAMES, type State, TEAM_OF, type Team } from '../state.js';

export const NICKNAMES = Object.values(NAMES)
  .flat()
  .map((name) => name.toLowerCase());

export function onlyFor(team: Team, deed: string): (position: Position) => string | undefined {
  return ({ view }) =>
    view.turn === team ? undefined : `Only the ${TEAM_NAMES[team]} ${deed}, in their part of the round.`;
}

export function choiceOf(piece: Piece): Choice {
  const label = capitalised(called(piece).replace(/^the /, ''));
  return { value: squareOf(piece.cell), label, id: String(piece.id), nickname: piece.name };
}

/** The zombies nearest to their prey come first. */
function actorsOf(position: Position): readonly Choice[] {
  return position.remember('actors', () => {
    const { board, turn } = worldAt(position);
    const pieces = board.pieces(turn);
    const urgency = ({ kind, cell }: Piece): number =>
      kind === 'pack' && !board.has('campbell') ? 0 : fromPrey(position).stepsTo(cell);
    return (turn === 'zombies' ? sortedBy(pieces, urgency) : pieces).map((piece) => ({
      ...choiceOf(piece),
      detail: roomName(roomOf(piece.cell)),
    }));
  });
}

export function readCell(_: Position, square: Square): Result<Cell> {
  const cell = cellOf(square);
  return cell === NOWHERE ? refused(`${square} is off the board.`) : ok(cell);
}

export function readPiece(position: Position, square: Square): Result<Piece> {
  const cell = readCell(position, square);
  if (!cell.ok) return cell;
  const piece = worldAt(position).board.at(cell.value);
  return piece ? ok(piece) : refused(`Nobody is on ${square}.`);
}

export function whyNotFree({ board }: World, cell: Cell): string | undefined {
  const piece = board.at(cell);
  return piece && `${squareOf(cell)} is taken by ${piece.name ?? `a ${KIND_NAMES[piece.kind]}`}.`;
}

/** A piece of the side whose turn it is. */
export const ownPiece = ownPieceFor<State, Piece>({
  form: 'square',
  nicknames: NICKNAMES,
  candidates: actorsOf,
  read(position, square) {
    const { turn } = position.view;
    const piece = readPiece(position, square);
    if (!piece.ok || TEAM_OF[piece.value.kind] === turn) return piece;
    return refused(`${capitalised(called(piece.value))} is not one of the ${TEAM_NAMES[turn]}, whose turn it is.`);
  },
});

/** Such a piece, which has yet to act this turn. */
export function idlePiece(prompt: string): Argument<State, object, Piece> {
  return ownPiece(prompt, (_, piece) => whyActed(piece));
}

/** One of the four ways from the square of the piece that acts. `read` says what the verb finds that way. */
export function sideOfActor<T>(
  prompt: string,
  read: (world: World, actor: Piece, heading: Heading) => Result<T>,
  describe?: (world: World, actor: Piece, heading: Heading) => Omit<Choice, 'value'> | undefined,
): Argument<State, { from: Piece }, T> {
  return {
    form: 'direction',
    option: 'target',
    prompt,
    candidates: (position, { from }) =>
      SIDES.map((value, heading) => ({
        value,
        label: capitalised(value),
        ...describe?.(worldAt(position), from, heading),
      })),
    read(position, word, { from }) {
      const heading = HEADINGS.find((each) => SIDES[each] === word);
      if (heading === undefined) return refused('Nothing is diagonal: say north, east, south or west.');
      return read(worldAt(position), from, heading);
    },
  };
}
