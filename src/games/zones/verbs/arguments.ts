import { type Argument, type Values, type VerbDeclaration, verbsFor } from '../../../engine/old-verbs.js';
import { type Choice, type Verb } from '../../../engine/verb.js';
import { unique } from '../../../util/lists.js';
import { counted } from '../../../util/words.js';
import { type Card, describeCard } from '../content/cards.js';
import type { Event } from '../events.js';
import { actionsLeft } from '../rules/actions.js';
import { settle } from '../rules/agenda.js';
import { survivorNamed, survivorsOf, zombiesAt } from '../rules/board.js';
import { taskOf } from '../rules/turns.js';
import { zonesInSight } from '../secrets.js';
import type { State, Survivor } from '../state.js';

/** Unless it says otherwise, a verb waits while a question is open. Whatever follows by itself is then played out. */
export function verb<A extends Values = Record<never, never>>(
  declaration: VerbDeclaration<State, Event, A>,
): Verb<State, Event> {
  return verbsFor<State, Event>()<A>({
    refuse: ({ view }) => (view.question ? `First ${taskOf(view.question)}.` : undefined),
    ...declaration,
    effect(play, args, seat) {
      const { state } = play;
      const seen = state.options.fog ? zonesInSight(state) : undefined;
      declaration.effect(play, args, seat);
      settle(play);
      if (seen && zonesInSight(state).some((zone) => !seen.includes(zone))) play.dice.reveal();
    },
  });
}

/** The argument that names one of the seat's survivors. */
export function actor(
  prompt: string,
  whyNot: (survivor: Survivor, view: State) => string | undefined,
): Argument<State, { name: string }> {
  return {
    form: 'name',
    option: 'piece',
    prompt,
    candidates: ({ view, seat }) =>
      survivorsOf(view, seat).map((survivor) => ({
        value: survivor.name,
        at: survivor.at,
        detail: `on ${survivor.at}, ${counted(actionsLeft(survivor), 'action')} left`,
      })),
    refuse: ({ view }, { name }) => whyNot(survivorNamed(view, name), view),
  };
}

/** A scoped rifle answers to "rifle" too, where there is no plain one. */
export function cardChoices(cards: readonly Card[]): Choice[] {
  return unique(cards).map((value) => ({
    value,
    detail: describeCard(value),
    nickname: value === 'scoped-rifle' && !cards.includes('rifle') ? 'rifle' : undefined,
  }));
}

export function whyNotClear({ name, at }: Survivor, view: State, deed: string): string | undefined {
  return zombiesAt(view, at) > 0 ? `${name} cannot ${deed} with zombies on ${at}.` : undefined;
}
