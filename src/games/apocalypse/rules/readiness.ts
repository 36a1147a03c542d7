import type { Position } from '../events.js';
import type { Model, State, Step, Unit } from '../state.js';
import { STEPS } from '../state.js';
import { contactsIn, lockedUnits } from './board/contact.js';
import { isUnder, named } from './board/units.js';

const DONE: Readonly<Record<Step, string>> = {
  move: 'moved',
  cast: 'used a power',
  shoot: 'shot, or done something in its place,',
  charge: 'charged or thrust',
};

export function isLocked(position: Position, unit: Unit): boolean {
  return position.remember('locked', () => lockedUnits(position.view)).has(unit);
}

export function isInContact(position: Position, unit: Unit): boolean {
  return position.remember('contacts', () => contactsIn(position.view)).has(unit);
}

/** A unit takes its steps in order, and each once, except that it may use several powers. */
export function whyTooLate(unit: Unit, step: Step): string | undefined {
  const last = unit.did.step;
  if (!last || STEPS.indexOf(last) < STEPS.indexOf(step) || (last === 'cast' && step === 'cast')) return undefined;
  const order = last === step ? '' : ' A unit moves, casts, shoots and charges in that order.';
  return `${named(unit)} has already ${DONE[last]} this turn.${order}`;
}

/** The models that can still shoot, build or repair. Each does one of these in a turn, whatever the rest of its unit does. */
export function freeModels({ turn }: State, unit: Unit): readonly Model[] {
  if (!whyTooLate(unit, 'shoot')) return unit.models;
  return unit.did.step === 'shoot' ? unit.models.filter(({ freeIn }) => freeIn === turn) : [];
}

export function whyNobodyFree(state: State, unit: Unit): string | undefined {
  return freeModels(state, unit).length > 0 ? undefined : whyTooLate(unit, 'shoot');
}

/** Some of a unit's free models shoot, build or repair. */
export function setToWork(state: State, unit: Unit, workers: readonly Model[]): void {
  for (const model of freeModels(state, unit)) {
    if (workers.includes(model)) delete model.freeIn;
    else model.freeIn = state.turn;
  }
  unit.did.step = 'shoot';
}

export function whyFighting(position: Position, unit: Unit): string | undefined {
  return isLocked(position, unit) ? `${named(unit)} is locked in a fight. Move it clear to disengage.` : undefined;
}

/** Why a unit cannot be told to move. */
export function whyImmobile(state: State, unit: Unit): string | undefined {
  if (unit.aboard) return `${named(unit)} is aboard ${unit.aboard}: disembark first.`;
  if (unit.fleeingTo) return `${named(unit)} is falling back.`;
  if (unit.models.some(({ immobilised }) => immobilised)) return `${named(unit)} is immobilised.`;
  const condition = (['pinned', 'stunned'] as const).find((each) => isUnder(state, unit, each));
  return condition && `${named(unit)} is ${condition} this turn.`;
}

export function whyNotSteerable(position: Position, horde: Unit): string | undefined {
  if (isInContact(position, horde)) return `${named(horde)} is in a fight. Move it clear to disengage.`;
  return horde.did.prey || horde.did.held ? `${named(horde)} already has its orders.` : undefined;
}
