import { SIDES, type Side, type Square } from '../../engine/board/grid.js';
import type { Argument } from '../../engine/old-verbs.js';
import type { Choice } from '../../engine/verb.js';
import { sortedBy } from '../../util/lists.js';
import { capitalised } from '../../util/words.js';
import type { Piece } from './board.js';
import type { Position } from './events.js';
import { Flood } from './flood.js';
import { cellOf, type Heading, roomName, roomOf, squareOf, whyOffBoard } from './house.js';
import { called, KIND_NAMES, TEAM_NAMES } from './names.js';
import { type Kind, NAMES, type State, TEAM_OF, type Team } from './state.js';
import { livingIn, pieceOn, type World, worldAt } from './world.js';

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

/** Steps from the nearest Campbell or madman. */
export function fromPrey(position: Position): Flood {
  return position.remember('prey', () => {
    const world = worldAt(position);
    const prey = livingIn(world).map(({ cell }) => cell);
    return new Flood(world.board.walls, prey);
  });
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

export function whyNobody({ board }: World, square: Square): string | undefined {
  return board.at(cellOf(square)) ? undefined : (whyOffBoard(square) ?? `Nobody is on ${square}.`);
}

export function whyNotFree({ board }: World, square: Square): string | undefined {
  const piece = board.at(cellOf(square));
  return piece ? `${square} is taken by ${piece.name ?? `a ${KIND_NAMES[piece.kind]}`}.` : whyOffBoard(square);
}

/** The argument that names a piece of the side in turn. `whyNot` adds the verb's conditions. */
export function ownPiece(
  prompt: string,
  whyNot: (world: World, piece: Piece) => string | undefined,
): Argument<State, { from: Square }> {
  return {
    form: 'square',
    option: 'piece',
    prompt,
    nicknames: NICKNAMES,
    candidates: actorsOf,
    refuse(position, { from }) {
      const world = worldAt(position);
      const piece = world.board.at(cellOf(from));
      if (!piece) return whyNobody(world, from);
      if (TEAM_OF[piece.kind] === world.turn) return whyNot(world, piece);
      return `${capitalised(called(piece))} is not one of the ${TEAM_NAMES[world.turn]}, whose turn it is.`;
    },
  };
}

const ACTED: Readonly<Record<Kind, string>> = {
  zombie: 'cannot act again until your next turn',
  pack: 'cannot act again until your next turn',
  campbell: 'has had this turn’s one shot or wall',
  madman: 'has had this turn’s one move, chain or chop',
};

export function whyActed(_: World, piece: Piece): string | undefined {
  return piece.acted ? `${capitalised(called(piece))} ${ACTED[piece.kind]}.` : undefined;
}

export function headingOf(side: string): Heading {
  return SIDES.indexOf(side as Side);
}

/** The argument that names one of the four ways from the actor's square. */
export function sideOfActor(
  prompt: string,
  whyNot: (world: World, actor: Piece, heading: Heading) => string | undefined,
  describe?: (world: World, actor: Piece, heading: Heading) => Omit<Choice, 'value'> | undefined,
): Argument<State, { from: Square; direction: string }> {
  return {
    form: 'direction',
    option: 'target',
    prompt,
    candidates(position, { from }) {
      const world = worldAt(position);
      const actor = pieceOn(world, from);
      return SIDES.map((value, heading) => ({
        value,
        label: capitalised(value),
        ...describe?.(world, actor, heading),
      }));
    },
    refuse(position, { from, direction }) {
      const [world, heading] = [worldAt(position), headingOf(direction)];
      if (heading < 0) return 'Nothing is diagonal: say north, east, south or west.';
      return whyNot(world, pieceOn(world, from), heading);
    },
  };
}
