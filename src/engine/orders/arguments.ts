// The usual kinds of argument. For any other, write an `Argument` with its own `read`.

import { ok } from '../../util/result.js';
import type { Direction, Square } from '../board/grid.js';
import type { Argument, Choice, Position } from '../verb.js';

/** Its `option` is `target` unless it says otherwise. */
type Spec<S, A, T> = Omit<Argument<S, A, T>, 'form' | 'option' | 'read'> & Partial<Pick<Argument, 'option'>>;

/** `refuse` sees any word of the form, so that it can say what is wrong. Without it, only the candidates are legal. */
function ofForm<S, A, T>(form: Argument['form'], valueOf: (word: string) => T, spec: Spec<S, A, T>): Argument<S, A, T> {
  const refuse: Argument<S, A, T>['refuse'] = (position, value, args, earlier) => {
    const words = Array.from(spec.candidates(position, args, earlier), (each) =>
      typeof each === 'string' ? each : each.value,
    );
    return words.includes(String(value)) ? undefined : `${String(value)} cannot be chosen here.`;
  };
  return { form, option: 'target', read: (_, word) => ok(valueOf(word)), refuse, ...spec };
}

/** Any square, on the board or off it. */
export function square<S, A>(spec: Spec<S, A, Square>): Argument<S, A, Square> {
  return ofForm('square', String, spec);
}

/** Any of the eight. */
export function direction<S, A>(spec: Spec<S, A, Direction>): Argument<S, A, Direction> {
  return ofForm('direction', (word) => word as Direction, spec);
}

export function number<S, A>(spec: Spec<S, A, number>): Argument<S, A, number> {
  return ofForm('number', Number, spec);
}

/** One of its candidates, whose type it takes. */
export function oneOf<S, A, const T extends string>(
  spec: Omit<Spec<S, A, NoInfer<T>>, 'candidates'> & {
    readonly candidates: (position: Position<S>, args: A, earlier: readonly NoInfer<T>[]) => Iterable<Choice<T> | T>;
  },
): Argument<S, A, T> {
  return { form: 'name', option: 'target', read: (_, word) => ok(word as T), ...spec };
}

/** Makes the first argument of a verb: one of the seat's own pieces. `refuse` adds that verb's conditions. */
export type OwnPiece<S, P> = (prompt: string, refuse?: Argument<S, object, P>['refuse']) => Argument<S, object, P>;

/** A game says once how its pieces are named. `read` refuses a piece that is not the seat's. */
export function ownPieceFor<S, P>(
  naming: Pick<Argument<S, object, P>, 'form' | 'nicknames' | 'candidates' | 'names' | 'read'>,
): OwnPiece<S, P> {
  return (prompt, refuse) => ({ ...naming, option: 'piece', prompt, refuse });
}
