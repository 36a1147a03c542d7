import type { Seat } from './events.js';
import type { Game } from './game.js';
import type { Position } from './verb.js';

export function viewOf<S>(game: Game<S>, state: S, seat: Seat | null): S {
  return game.view ? game.view(state, seat) : state;
}

export function positionOf<S>(game: Game<S>, state: S, seat: Seat): Position<S> {
  return positionIn(viewOf(game, state, seat), seat);
}

/** The view must not change while the position is in use. */
export function positionIn<S>(view: S, seat: Seat): Position<S> {
  const remembered = new Map<string, unknown>();
  return {
    view,
    seat,
    remember<T>(key: string, compute: () => T): T {
      if (!remembered.has(key)) remembered.set(key, compute());
      return remembered.get(key) as T;
    },
  };
}
