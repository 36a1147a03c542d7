import { ownPieceFor } from '../../../engine/orders/arguments.js';
import type { Argument, Choice } from '../../../engine/verb.js';
import { ok, refused } from '../../../util/result.js';
import { capitalised, counted, listOf } from '../../../util/words.js';
import type { Position } from '../events.js';
import { called, neighbours, pieceAt, piecesOf, whyOffBoard } from '../rules/board.js';
import { leftToSetUp } from '../set-up.js';
import { NAMES, type Piece, type State } from '../state.js';

export const NICKNAMES = NAMES.map((name) => name.toLowerCase());

export function whyNotInPlay({ view }: Position): string | undefined {
  if (view.stage === 'play') return undefined;
  return `The board is still being set up: use ${view.stage === 'trees' ? 'tree' : 'place'}, then end.`;
}

export function choiceOf(piece: Piece): Choice {
  const label = capitalised(called(piece).replace(/^the /, ''));
  return { value: piece.at, label, id: String(piece.id), nickname: piece.name };
}

/** For a manual set-up's verbs. */
export function whyNotSettingUp({ view }: Position, stage: State['stage'], things: string): string | undefined {
  if (view.stage !== stage) return `${things} are put down only in their part of a manual set-up.`;
  return leftToSetUp(view) > 0 ? undefined : 'You have nothing more to put down: end your turn.';
}

export const ownPiece = ownPieceFor<State, Piece>({
  form: 'square',
  nicknames: NICKNAMES,
  candidates: ({ view, seat }) =>
    piecesOf(view, seat).map((piece) => ({ ...choiceOf(piece), detail: `${counted(piece.points, 'point')} left` })),
  read({ view, seat }, square) {
    const piece = pieceAt(view, square);
    if (piece?.seat === seat) return ok(piece);
    const wrong = piece ? `${capitalised(called(piece))} is not yours.` : `Nobody is on ${square}.`;
    const own = piecesOf(view, seat).map(({ at }) => at);
    return refused(
      `${whyOffBoard(square) ?? wrong} ${own.length > 0 ? `You play ${listOf(own)}.` : 'You have no piece.'}`,
    );
  },
});

/** Names another of the seat's pieces that is beside the target, since an order without a piece may have meant that one. */
function whyNotBeside(state: State, actor: Piece, target: Piece): string {
  const other = piecesOf(state, actor.seat).find(({ at }) => neighbours(at).includes(target.at));
  const hint = other
    ? ` ${capitalised(called(other))} is next to ${target.at}, with ${counted(other.points, 'point')} left.`
    : '';
  return `${capitalised(called(target))} is not next to ${actor.at}, and diagonals do not count.${hint}`;
}

/** A piece beside the one that acts. `refuse` adds the verb's conditions. */
export function adjacentPiece(
  prompt: string,
  refuse: (state: State, actor: Piece, target: Piece) => string | undefined,
): Argument<State, { from: Piece }, Piece> {
  return {
    form: 'square',
    option: 'target',
    prompt,
    nicknames: NICKNAMES,
    candidates: ({ view }, { from }) =>
      view.pieces
        .filter((piece) => piece !== from && (piece.name || neighbours(from.at).includes(piece.at)))
        .map(choiceOf),
    read({ view }, square) {
      const piece = pieceAt(view, square);
      return piece ? ok(piece) : refused(whyOffBoard(square) ?? `Nobody is on ${square}.`);
    },
    refuse: ({ view }, target, { from }) =>
      neighbours(from.at).includes(target.at) ? refuse(view, from, target) : whyNotBeside(view, from, target),
  };
}
