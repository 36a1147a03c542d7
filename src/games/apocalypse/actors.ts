import type { Argument } from '../../engine/old-verbs.js';
import type { Choice } from '../../engine/verb.js';
import { capitalised, counted } from '../../util/words.js';
import type { Position } from './events.js';
import { STEPS, type State, type Step, type Unit, ZOMBIES } from './state.js';
import { squareOf } from './table/cells.js';
import { contactsIn, lockedUnits } from './table/contact.js';
import {
  called,
  centreOf,
  findUnit,
  isBarricade,
  isUnder,
  leadKind,
  unitNamed,
  unitsOf,
  woundsLeft,
} from './table/units.js';

const DONE: Readonly<Record<Step, string>> = {
  move: 'moved',
  cast: 'used a power',
  shoot: 'shot, or done something in its place,',
  charge: 'charged or thrust',
};

/** To begin a sentence. */
export function named(unit: Pick<Unit, 'name' | 'seat'>): string {
  return capitalised(called(unit));
}

export function strengthOf(state: State, unit: Unit): string {
  const [model] = unit.models;
  if (model && leadKind(state, unit).armour) return counted(woundsLeft(state, model), 'hull point');
  if (model && unit.models.length === 1 && unit.seat !== ZOMBIES) return counted(woundsLeft(state, model), 'wound');
  return counted(unit.models.length, unit.seat === ZOMBIES ? 'zombie' : 'model');
}

export function choiceOf(state: State, unit: Unit, detail = strengthOf(state, unit)): Choice {
  const label = unit.models.length > 1 && !isBarricade(unit) ? `${named(unit)} (${unit.models.length})` : named(unit);
  return { value: unit.name, label, detail, at: squareOf(centreOf(state, unit)), id: unit.name };
}

export function isLocked(position: Position, unit: Unit): boolean {
  return position.remember('locked', () => lockedUnits(position.view)).has(unit);
}

export function isInContact(position: Position, unit: Unit): boolean {
  return position.remember('contacts', () => contactsIn(position.view)).has(unit);
}

export function onlySurvivors({ seat }: Position): string | undefined {
  return seat === ZOMBIES ? 'Zombies cannot do that. They can move, hunt, hold and cast.' : undefined;
}

export function onlyZombies({ seat }: Position): string | undefined {
  return seat === ZOMBIES ? undefined : 'Only the zombie player can do that.';
}

export function whyNotAHorde(target: Unit): string | undefined {
  return isBarricade(target) ? `To attack ${target.name}, use demolish.` : undefined;
}

/** A unit takes its steps in order, and each once, except that it may use several powers. */
export function whyTooLate(unit: Unit, step: Step): string | undefined {
  const last = unit.did.step;
  if (!last || STEPS.indexOf(last) < STEPS.indexOf(step) || (last === 'cast' && step === 'cast')) return undefined;
  const order = last === step ? '' : ' A unit moves, casts, shoots and charges in that order.';
  return `${named(unit)} has already ${DONE[last]} this turn.${order}`;
}

export function whyFighting(position: Position, unit: Unit): string | undefined {
  return isLocked(position, unit) ? `${named(unit)} is locked in a fight. Move it clear to disengage.` : undefined;
}

/** Why a unit cannot go anywhere of its own will. */
export function whyRooted(state: State, unit: Unit): string | undefined {
  if (unit.aboard) return `${named(unit)} is aboard ${unit.aboard}: disembark first.`;
  if (unit.fleeingTo) return `${named(unit)} is falling back.`;
  if (unit.models.some(({ immobilised }) => immobilised)) return `${named(unit)} is immobilised.`;
  const condition = (['pinned', 'stunned'] as const).find((each) => isUnder(state, unit, each));
  return condition && `${named(unit)} is ${condition} this turn.`;
}

/** The argument that names one of the seat's own units. `whyNot` adds the verb's conditions. */
export function ownUnit(
  prompt: string,
  whyNot: (position: Position, unit: Unit) => string | undefined,
): Argument<State, { unit: string }> {
  return {
    form: 'name',
    option: 'piece',
    prompt,
    candidates: ({ view, seat }) => unitsOf(view, seat).map((unit) => choiceOf(view, unit)),
    refuse(position, { unit: name }) {
      const unit = findUnit(position.view, name);
      return unit?.seat === position.seat ? whyNot(position, unit) : `You have no unit named ${name}.`;
    },
  };
}

/** The argument that names a second unit. Any on the table can be typed, so that a refusal can say what is wrong. */
export function otherUnit(
  prompt: string,
  likely: (position: Position, unit: Unit) => Choice[],
  whyNot: (position: Position, unit: Unit, target: Unit) => string | undefined,
): Argument<State, { unit: string; target: string }> {
  return {
    form: 'name',
    option: 'target',
    prompt,
    *candidates(position, { unit }) {
      const first = likely(position, unitNamed(position.view, unit));
      yield* first;
      const rest = position.view.units.filter(
        ({ name }) => name !== unit && !first.some(({ value }) => value === name),
      );
      for (const other of rest) yield choiceOf(position.view, other);
    },
    refuse: (position, { unit, target }) =>
      whyNot(position, unitNamed(position.view, unit), unitNamed(position.view, target)),
  };
}
