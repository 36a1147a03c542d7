import { ok } from '../util/result.js';
import type { GameEvent } from './events.js';
import type { Choice, Argument as NewArgument, Position, Verb, VerbArgument, VerbBody, VerbHeading } from './verb.js';

export type Values = Record<string, string | readonly string[] | undefined>;

export interface Argument<S = unknown, A = Values>
  extends Pick<NewArgument, 'form' | 'option' | 'prompt' | 'nicknames'> {
  readonly optional?: boolean;
  readonly list?: boolean;
  candidates(position: Position<S>, args: A): Iterable<Choice | string>;
  refuse?(position: Position<S>, args: A): string | undefined;
}

export interface VerbDeclaration<S, E extends GameEvent, A> extends VerbHeading<S>, VerbBody<S, E, A> {
  readonly args: { readonly [K in keyof A]-?: Argument<S, A> };
}

/** Takes verbs whose arguments are plain words, until each game has moved to the builder. */
export function verbsFor<S, E extends GameEvent>(): <A extends Values = Record<never, never>>(
  declaration: VerbDeclaration<S, E, A>,
) => Verb<S, E> {
  return (declaration) => {
    const args = Object.entries<Argument>(declaration.args).map(([name, old]): [string, VerbArgument] => [
      name,
      {
        ...old,
        optional: old.optional ?? false,
        list: old.list ?? false,
        read: (_, word) => ok(word),
        candidates: (position, values) => old.candidates(position, values as Values),
        refuse: (position, value, values, earlier) =>
          old.refuse?.(position, { ...values, [name]: old.list ? [...earlier, value] : value } as Values),
      },
    ]);
    return { ...(declaration as VerbDeclaration<S, E, Values>), args: Object.fromEntries(args) } as Verb<S, E>;
  };
}
