import { isSquare } from '../../../engine/board/grid.js';
import type { Argument } from '../../../engine/old-verbs.js';
import type { Choice } from '../../../engine/verb.js';
import { must } from '../../../util/result.js';
import { listOf } from '../../../util/words.js';
import { heroesAt, heroesOf, heroNamed } from '../board.js';
import { ABILITIES } from '../content/heroes.js';
import { ITEMS, type ItemId } from '../content/items.js';
import type { Position } from '../events.js';
import { namesOf } from '../names.js';
import { type Go, type Hero, type State, ZOMBIES } from '../state.js';

const OWED = {
  defend: 'choose who fights, with defend',
  push: 'push the loser, as in push north',
  step: 'step out of the rival’s space, as in step north',
};

export function whyMidFight({ view }: Position): string | undefined {
  return view.clash ? `The fight is not settled yet: ${OWED[view.clash.awaits]}.` : undefined;
}

export function whyNotTeamsTurn(position: Position): string | undefined {
  return position.seat === ZOMBIES
    ? 'Only heroes do that. The zombies move, use cards and end.'
    : whyMidFight(position);
}

/** A hero who is alone in its space can also be named by its square. */
export function choiceOf(state: State, hero: Hero): Choice {
  const { name, at, ability } = hero;
  return {
    value: name,
    at,
    nickname: heroesAt(state, at).length === 1 ? at : undefined,
    detail: `on ${at}${ability ? `, ${ABILITIES[ability].text}` : ''}`,
  };
}

export function itemChoice(item: ItemId): Choice {
  return { value: item, label: ITEMS[item].name, detail: ITEMS[item].text };
}

/** The seat's own heroes come first, and the rest are there to be refused by name. */
export function heroChoices({ view, seat }: Position): Choice[] {
  const others = view.heroes.filter((hero) => hero.seat !== seat);
  return [...heroesOf(view, seat), ...others].map((hero) => choiceOf(view, hero));
}

export function whyNotOwn({ view, seat }: Position, name: string): string | undefined {
  const hero = heroNamed(view, name);
  if (hero?.seat === seat) return view.gone.includes(name) ? `${name}’s go is over for this turn.` : undefined;
  const wrong = isSquare(name) ? `${name} does not name one hero.` : `${name} is not yours.`;
  return `${wrong} You play ${listOf(namesOf(heroesOf(view, seat)))}.`;
}

export function whyAnotherActs({ go }: State, name: string): string | undefined {
  return go && go.hero !== name ? `It is ${go.hero}’s go: finish it first, with done ${go.hero}.` : undefined;
}

/** The argument that names the hero whose go it is. `whyNot` adds the verb's conditions. */
export function actingHero(
  prompt: string,
  whyNot: (state: State, hero: Hero, go: Go) => string | undefined = () => undefined,
): Argument<State, { hero: string }> {
  return {
    form: 'name',
    option: 'piece',
    prompt,
    // Without a name, the reason to give is that of the hero who is acting.
    candidates: (position) =>
      heroChoices(position).sort(
        (a, b) => Number(b.value === position.view.go?.hero) - Number(a.value === position.view.go?.hero),
      ),
    refuse(position, { hero: name }) {
      const { view } = position;
      const barred = whyNotOwn(position, name) ?? whyAnotherActs(view, name);
      if (barred) return barred;
      return view.go
        ? whyNot(view, must(heroNamed(view, name)), view.go)
        : `Begin ${name}’s go first: activate ${name}.`;
    },
  };
}

const DONE_SO_FAR = {
  begun: '',
  moved: 'has moved',
  halted: 'has run into zombies',
  searched: 'has searched',
  gave: 'has given an item',
  shot: 'has shot',
};

/** A go runs one way: move or search, give, shoot. */
export function whyTooLate(go: Go, allowed: readonly Go['stage'][], deed: string): string | undefined {
  return allowed.includes(go.stage) ? undefined : `${go.hero} ${DONE_SO_FAR[go.stage]}, and cannot ${deed} in this go.`;
}
