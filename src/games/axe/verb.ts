import type { Dice } from '../../engine/chance/dice.js';
import type { Values, VerbDeclaration } from '../../engine/old-verbs.js';
import { verbsFor } from '../../engine/old-verbs.js';
import type { Verb as AnyVerb } from '../../engine/verb.js';
import type { Event } from './events.js';
import type { State } from './state.js';
import { settle } from './turns.js';
import { inWorld, type World } from './world.js';

interface Action<A> {
  /** Carries out a legal order. */
  act(world: World, args: A, dice: Dice): void;
}

/** Bots call `act` on worlds of their own, so what they foresee is what the rules do. */
export type Verb = AnyVerb<State, Event> & Action<Values>;

export function verb<A extends Values = Record<never, never>>(
  declaration: Omit<VerbDeclaration<State, Event, A>, 'effect'> & Action<A>,
): Verb {
  const act = (world: World, args: A, dice: Dice): void => {
    declaration.act(world, args, dice);
    settle(world, dice);
  };
  const effect: VerbDeclaration<State, Event, A>['effect'] = (play, args) =>
    inWorld(play, (world, dice) => act(world, args, dice));
  return { ...verbsFor<State, Event>()<A>({ ...declaration, effect }), act };
}
