import type { GameEvent } from '../events.js';
import type { Argument, Verb, VerbArgument, VerbBody, VerbHeading } from '../verb.js';

type With<A, K extends string, T> = A & { readonly [Name in K]: T };

/** Declares a verb's arguments in the order in which they are typed. Each one sees the values of those before it. */
export class VerbBuilder<S, E extends GameEvent, A> {
  constructor(
    private readonly heading: VerbHeading<S>,
    private readonly args: Verb['args'] = {},
  ) {}

  /** The name, in capitals, is what help and refusals call it. */
  arg<K extends string, T>(name: K, argument: Argument<S, A, T>): VerbBuilder<S, E, With<A, K, T>> {
    return this.#add(name, argument, { optional: false, list: false });
  }

  optional<K extends string, T>(name: K, argument: Argument<S, A, T>): VerbBuilder<S, E, With<A, K, T | undefined>> {
    return this.#add(name, argument, { optional: true, list: false });
  }

  /** One word or more, unless it is `optional`. */
  list<K extends string, T>(
    name: K,
    argument: Argument<S, A, T>,
    { optional = false } = {},
  ): VerbBuilder<S, E, With<A, K, readonly T[]>> {
    return this.#add(name, argument, { optional, list: true });
  }

  does(body: VerbBody<S, E, A>): Verb<S, E> {
    return { ...this.heading, args: this.args, ...(body as VerbBody<S, E, unknown>) };
  }

  #add<T, Next>(
    name: string,
    argument: Argument<S, A, T>,
    place: Pick<VerbArgument, 'optional' | 'list'>,
  ): VerbBuilder<S, E, Next> {
    const last = Object.values(this.args).at(-1);
    if (name in this.args || last?.list || (last?.optional && !place.optional)) {
      throw new Error(`In ${this.heading.name}, ${name} repeats a name, or follows a list or an optional argument`);
    }
    return new VerbBuilder(this.heading, { ...this.args, [name]: { ...(argument as Argument), ...place } });
  }
}

/** Gives a game its `verb` function. `refuse` bars every verb that does not bring its own. */
export function verbsFor<S, E extends GameEvent>(
  defaults: Pick<VerbHeading<S>, 'refuse'> = {},
): (heading: VerbHeading<S>) => VerbBuilder<S, E, object> {
  return (heading) => new VerbBuilder({ ...defaults, ...heading });
}
