import { isSquare, type Square } from '../../../engine/board/grid.js';
import { ownPieceFor } from '../../../engine/orders/arguments.js';
import type { Argument, Choice } from '../../../engine/verb.js';
import { sortedBy, unique } from '../../../util/lists.js';
import { ok, type Result, refused } from '../../../util/result.js';
import { capitalised, counted, listOf } from '../../../util/words.js';
import { CARDS, type CardId } from '../content/cards.js';
import { ABILITIES } from '../content/heroes.js';
import { ITEMS, type ItemId } from '../content/items.js';
import type { Position } from '../events.js';
import { heroesAt, heroesOf, heroesOfOthers, heroNamed, namesOf, zombiesAt } from '../rules/board.js';
import type { Step } from '../rules/clash.js';
import { cardsOf, handOf } from '../rules/decks.js';
import { ZOMBIES } from '../rules/sides.js';
import type { Clash, Go, Hero, State } from '../state.js';

const HOW_TO_SETTLE = {
  defend: 'choose who fights, with defend',
  push: 'push the loser, as in push north',
  step: 'step out of the rival’s space, as in step north',
};

export function whyMidFight({ view }: Position): string | undefined {
  if (view.picked) return 'The zombies’ fights are waiting: choose who takes the odd one, with defend.';
  return view.clash ? `The fight is not settled yet: ${HOW_TO_SETTLE[view.clash.awaits]}.` : undefined;
}

export function whyNotTeamsTurn(position: Position): string | undefined {
  return position.seat === ZOMBIES
    ? 'Only heroes do that. The zombies move, use cards and end.'
    : whyMidFight(position);
}

export function whyNotAwaited(awaits: Clash['awaits'], otherwise: string): (position: Position) => string | undefined {
  return (position) => (position.view.clash?.awaits === awaits ? undefined : (whyMidFight(position) ?? otherwise));
}

export function whyNoCards(position: Position): string | undefined {
  return whyMidFight(position) ?? (handOf(position.view, position.seat).length > 0 ? undefined : 'You hold no cards.');
}

/** A hero who is alone in its space can also be named by its square. */
export function heroChoice(state: State, hero: Hero): Choice {
  const { name, at, ability } = hero;
  return {
    value: name,
    at,
    nickname: heroesAt(state, at).length === 1 ? at : undefined,
    detail: `on ${at}${ability ? ` (${ABILITIES[ability].name}: ${ABILITIES[ability].text})` : ''}`,
  };
}

export function itemChoice(item: ItemId): Choice<ItemId> {
  return { value: item, label: ITEMS[item].name, detail: ITEMS[item].text };
}

export function cardChoices({ view, seat }: Position): Choice<CardId>[] {
  return unique(cardsOf(view, seat)).map((card) => ({
    value: card,
    label: CARDS[card].name,
    detail: CARDS[card].text,
  }));
}

export function landing(state: State, to: Square): string {
  const zombies = zombiesAt(state, to).length;
  return zombies > 0 ? `onto ${counted(zombies, 'zombie')} on ${to}` : `to ${to}`;
}

export function directionChoice(state: State, { direction, to }: Step): Choice {
  return { value: direction, label: capitalised(direction), at: to, detail: landing(state, to) };
}

/** The seat's own heroes come first. The others are listed so that naming one gets a refusal that says why. */
export function heroChoices({ view, seat }: Position): Choice[] {
  return [...heroesOf(view, seat), ...heroesOfOthers(view, seat)].map((hero) => heroChoice(view, hero));
}

export function readHero({ view }: Position, name: string): Result<Hero> {
  const hero = heroNamed(view, name);
  return hero ? ok(hero) : refused(`No hero is named ${name}.`);
}

export const ownHero = ownPieceFor<State, Hero>({
  form: 'name',
  candidates: heroChoices,
  read({ view, seat }, name) {
    const hero = heroNamed(view, name);
    if (hero?.seat === seat) return ok(hero);
    const wrong = isSquare(name) ? `${name} does not name one hero.` : `${name} is not yours.`;
    return refused(`${wrong} You play ${listOf(namesOf(heroesOf(view, seat)))}.`);
  },
});

export function whyCannotAct({ go, gone }: State, { name }: Hero): string | undefined {
  if (gone.includes(name)) return `${name}’s go is over for this turn.`;
  return go && go.hero !== name ? `It is ${go.hero}’s go: finish it first, with done ${go.hero}.` : undefined;
}

/** The hero whose go it is. `whyNot` adds the verb's conditions. */
export function actingHero(
  prompt: string,
  whyNot?: (hero: Hero, go: Go, state: State) => string | undefined,
): Argument<State, object, Hero> {
  return {
    ...ownHero(
      prompt,
      ({ view }, hero) =>
        whyCannotAct(view, hero) ??
        (view.go ? whyNot?.(hero, view.go, view) : `Begin ${hero.name}’s go first: activate ${hero.name}.`),
    ),
    // An order that names no hero is refused with the first candidate's reason, which should be the acting hero's.
    candidates: (position) =>
      sortedBy(heroChoices(position), ({ value }) => (value === position.view.go?.hero ? 0 : 1)),
  };
}

/** The one of the `open` steps or pushes that goes in a direction. `obstacles` says what may be in the way. */
export function readDirection<T extends Step>(open: readonly T[], word: string, obstacles: string): Result<T> {
  const chosen = open.find(({ direction }) => direction === word);
  if (chosen) return ok(chosen);
  const directions = open.map(({ direction }) => direction);
  return refused(`${obstacles} blocks the way ${word}. Try ${listOf(directions, 'or')}.`);
}
