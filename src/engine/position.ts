import { newMemo } from '../util/memo.js';
import type { Seat } from './events.js';
import type { Game } from './game.js';
import type { Position } from './verb.js';

export function viewOf<S>(game: Game<S>, state: S, seat: Seat | null): S {
  return game.secrets.view(state, seat);
}

export function positionOf<S>(game: Game<S>, state: S, seat: Seat): Position<S> {
  return positionIn(viewOf(game, state, seat), seat);
}

/** The view must not change while the position is in use. */
export function positionIn<S>(view: S, seat: Seat): Position<S> {
  return { view, seat, remember: newMemo() };
}
