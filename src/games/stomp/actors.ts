import type { Square } from '../../engine/grid.js';
import type { Argument } from '../../engine/old-verbs.js';
import type { Choice } from '../../engine/verb.js';
import { capitalised, counted, listOf } from '../../engine/words.js';
import { called, holdersOf, neighbours, pieceAt, piecesOf, whyOffBoard } from './board.js';
import type { Position } from './events.js';
import { NAMES, type Piece, type State } from './state.js';

export const NICKNAMES = NAMES.map((name) => name.toLowerCase());

export function whyNotInPlay({ view }: Position): string | undefined {
  if (view.stage === 'play') return undefined;
  return `The board is still being set up: use ${view.stage === 'trees' ? 'tree' : 'place'}, then end.`;
}

export function choiceOf(piece: Piece): Choice {
  const label = capitalised(called(piece).replace(/^the /, ''));
  return { value: piece.at, label, id: String(piece.id), nickname: piece.name };
}

/** The argument that names one of the seat's own pieces. `whyNot` adds the verb's conditions. */
export function ownPiece(
  prompt: string,
  whyNot: (state: State, piece: Piece) => string | undefined,
): Argument<State, { from: Square }> {
  return {
    form: 'square',
    option: 'piece',
    prompt,
    nicknames: NICKNAMES,
    candidates: ({ view, seat }) =>
      piecesOf(view, seat).map((piece) => ({ ...choiceOf(piece), detail: `${counted(piece.points, 'point')} left` })),
    refuse({ view, seat }, { from }) {
      const piece = pieceAt(view, from);
      if (piece?.seat === seat) return whyNot(view, piece);
      const wrong = piece ? `${capitalised(called(piece))} is not yours.` : `Nobody is on ${from}.`;
      const own = piecesOf(view, seat).map(({ at }) => at);
      return `${whyOffBoard(from) ?? wrong} ${own.length > 0 ? `You play ${listOf(own)}.` : 'You have no piece.'}`;
    },
  };
}

/** The argument that names a piece beside the actor. */
export function adjacentPiece(
  prompt: string,
  whyNot: (state: State, actor: Square, target: Piece) => string | undefined,
): Argument<State, { from: Square; target: Square }> {
  return {
    form: 'square',
    option: 'target',
    prompt,
    nicknames: NICKNAMES,
    candidates: ({ view }, { from }) =>
      view.pieces.filter(({ at, name }) => at !== from && (name || neighbours(from).includes(at))).map(choiceOf),
    refuse({ view }, { from, target }) {
      const piece = pieceAt(view, target);
      if (!piece) return whyOffBoard(target) ?? `Nobody is on ${target}.`;
      if (neighbours(from).includes(target)) return whyNot(view, from, piece);
      return `${capitalised(called(piece))} is not next to ${from}, and diagonals do not count.`;
    },
  };
}

export function whyTooTired(piece: Piece, cost: number, deed: string): string | undefined {
  if (piece.points >= cost) return undefined;
  return `${capitalised(called(piece))} has ${counted(piece.points, 'action point')} left, and ${deed} takes ${cost}.`;
}

export function whyHeld(state: State, piece: Piece): string | undefined {
  const holders = holdersOf(state, piece);
  if (holders.length === 0) return undefined;
  const them = holders.length > 1 ? 'each of them' : 'it';
  return `${called(piece)} is held by ${listOf(holders.map(called))}: shove ${them} first.`;
}

export function whyCannotStep(state: State, piece: Piece): string | undefined {
  if (piece.stun > 0) return `${capitalised(called(piece))} is stunned, and cannot move this turn.`;
  return whyHeld(state, piece) ?? whyTooTired(piece, 1, 'a step');
}
