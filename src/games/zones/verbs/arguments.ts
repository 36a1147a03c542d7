import type { Square } from '../../../engine/board/grid.js';
import { oneOf, ownPieceFor, square } from '../../../engine/orders/arguments.js';
import { verbsFor } from '../../../engine/orders/verb-builder.js';
import type { Argument, Choice } from '../../../engine/verb.js';
import { unique } from '../../../util/lists.js';
import { ok, type Result, refused } from '../../../util/result.js';
import { counted, listOf, quoted } from '../../../util/words.js';
import { type Card, describeCard, weaponOf } from '../content/cards.js';
import { bestiaryOf, describeMob, type Kind, kindsOf } from '../content/zombies.js';
import type { Event } from '../events.js';
import { chancesInBrief } from '../present/odds.js';
import { actionsLeft } from '../rules/actions.js';
import { mobAt, namesOf, survivorsOf } from '../rules/board.js';
import { freePlaces, type Place, ridersOf } from '../rules/cars.js';
import { attackOf, picksTargets } from '../rules/combat.js';
import { carried, copiesOf } from '../rules/inventory.js';
import { doorBetween, doorsFrom } from '../rules/map.js';
import { choiceFor } from '../rules/turns.js';
import type { Door, State, Survivor } from '../state.js';

/** Every verb but `choose` waits while a question is open. */
export const verb = verbsFor<State, Event>({
  refuse({ view, seat }) {
    const choice = choiceFor(view, seat);
    return choice && `First ${choice}.`;
  },
});

/** The argument that names the survivor who acts is called `name`, which is how usage shows it. */
export interface Acting {
  readonly name: Survivor;
}

/** For an argument's `read`: what a word was found to stand for, or a refusal if it stands for nothing. */
export function found<T>(value: T | undefined, word: string): Result<T> {
  return value === undefined ? refused(`${quoted(word)} cannot be chosen here.`) : ok(value);
}

export const ownSurvivor = ownPieceFor<State, Survivor>({
  form: 'name',
  candidates: ({ view, seat }) =>
    survivorsOf(view, seat).map((survivor) => ({
      value: survivor.name,
      at: survivor.at,
      detail: `on ${survivor.at}, ${counted(actionsLeft(survivor), 'action')} left`,
    })),
  names: ({ view }) => namesOf([...view.survivors, ...view.dead]),
  read({ view, seat }, word) {
    const own = survivorsOf(view, seat);
    const survivor = own.find(({ name }) => name === word);
    if (survivor) return ok(survivor);
    const wrong = namesOf(view.dead).includes(word) ? 'is dead' : 'is not yours';
    return refused(`${word} ${wrong}. You play ${listOf(namesOf(own))}.`);
  },
});

/** A scoped rifle answers to "rifle" too, where there is no plain one. */
export function cardChoices({ mission }: State, cards: readonly Card[]): Choice<Card>[] {
  return unique(cards).map((value) => ({
    value,
    detail: describeCard(mission, value),
    nickname: value === 'scoped-rifle' && !cards.includes('rifle') ? 'rifle' : undefined,
  }));
}

/** For a list of cards: refuses one that has been named as often as its owner carries it. */
export function whyNoOtherCopy(owner: Survivor, card: Card, earlier: readonly Card[]): string | undefined {
  return copiesOf(earlier, card) < copiesOf(carried(owner), card) ? undefined : `${owner.name} has no other ${card}.`;
}

/** A weapon in hand. All the survivor's cards are candidates, so that naming another gets a reason. */
export function weaponFor(verbName: 'melee' | 'shoot'): Argument<State, Acting, Card> {
  const ranged = verbName === 'shoot';
  return oneOf({
    option: 'with',
    prompt: 'With what?',
    candidates: ({ view }, { name: survivor }) =>
      cardChoices(view, carried(survivor)).map((choice) => {
        const weapon = weaponOf(view.mission, choice.value);
        if (ranged || !weapon || weapon.range) return choice;
        const chances = chancesInBrief(attackOf(view, survivor, choice.value, survivor.at));
        return { ...choice, detail: `${chances}; ${choice.detail}` };
      }),
    refuse({ view }, card, { name: survivor }) {
      const weapon = weaponOf(view.mission, card);
      if (!weapon) return `The ${card} is no weapon.`;
      if (!survivor.hands.includes(card)) return `The ${card} is in reserve: equip it first.`;
      return ranged === !!weapon.range ? undefined : `With the ${card} you ${ranged ? 'melee' : 'shoot'}.`;
    },
  });
}

/**
 * The kind of zombie that takes a hit. A melee attack names no zone, and falls on the survivor's own. Where all are of
 * one kind there is nothing to ask, though that kind can still be typed.
 */
export const aimedKind: Argument<State, Acting & { weapon: Card; zone?: Square }, Kind> = {
  form: 'name',
  option: 'target',
  prompt: 'Who takes the next hit, if not the most dangerous?',
  names: ({ view }) => kindsOf(view.mission).flatMap((kind) => [kind, `${kind}s`]),
  candidates({ view }, { name: survivor, zone = survivor.at }) {
    const kinds = bestiaryOf(view.mission).byDanger.filter(({ kind }) => mobAt(view, zone)[kind]);
    return kinds.length > 1
      ? kinds.map(({ kind, toughness }) => ({ value: kind, detail: `needs damage ${toughness}` }))
      : [];
  },
  read: ({ view }, word) =>
    found(
      kindsOf(view.mission).find((kind) => word === kind || word === `${kind}s`),
      word,
    ),
  refuse({ view }, kind, { name: survivor, weapon, zone = survivor.at }, earlier) {
    if (!picksTargets(view, survivor, weapon)) return `The ${weapon} cannot pick its targets.`;
    const mob = mobAt(view, zone);
    return copiesOf(earlier, kind) < (mob[kind] ?? 0) ? undefined : `${zone} holds only ${describeMob(mob)}.`;
  },
};

/** The zone beyond one of the doors of the survivor's zone. `refuse` adds the verb's conditions. */
export function beyondDoor(
  prompt: string,
  refuse: (survivor: Survivor, door: Door, view: State) => string | undefined,
): Argument<State, Acting, Square> {
  return square({
    prompt,
    candidates: ({ view }, { name: survivor }) => doorsFrom(view.map, survivor.at).map(({ to }) => to),
    refuse({ view }, zone, { name: survivor }) {
      const door = doorBetween(view.map, survivor.at, zone);
      return door ? refuse(survivor, door, view) : `No door leads from ${survivor.at} to ${zone}.`;
    },
  });
}

export const freePlace: Argument<State, Acting, Place> = {
  form: 'name',
  option: 'target',
  prompt: 'Which seat?',
  candidates: ({ view }, { name: survivor }) =>
    freePlaces(view, survivor).map(({ value, car }) => ({
      value,
      detail: ridersOf(car).length > 0 ? `with ${listOf(ridersOf(car))}` : 'an empty car',
    })),
  read: ({ view }, word, { name: survivor }) =>
    found(
      freePlaces(view, survivor).find(({ value }) => value === word),
      word,
    ),
};
