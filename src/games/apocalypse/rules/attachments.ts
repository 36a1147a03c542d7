import { groupedBy, leastBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { has } from '../army/profile.js';
import type { Model, State, Unit } from '../state.js';
import { STEPS } from '../state.js';
import { areBrothers, findUnit, isSquad, isSurvivor, kindOf, leadKind, named, newUnit } from './board/units.js';

function standsAlone(state: State, unit: Unit): boolean {
  return unit.models.some((model) => kindOf(state, model).columns > 1 || has(kindOf(state, model), 'lone'));
}

/** Why a unit cannot join another, wherever they stand and whatever they have done. */
export function whyNeverJoined(state: State, unit: Unit, host: Unit): string | undefined {
  if (!isSurvivor(host) || !areBrothers(state, unit.seat, host.seat)) return 'Only Battle Brothers can be joined.';
  if (leadKind(state, unit).columns > 1) return 'Vehicles, walkers and monsters join no unit.';
  if (standsAlone(state, host)) return `${named(host)} always stands alone.`;
  return isSquad(state, host)
    ? undefined
    : `${named(host)} is no squad. A character can join a squad, but cannot be joined.`;
}

/** The joined unit has done whatever either part has, so that nobody acts twice. */
export function join(state: State, unit: Unit, host: Unit): void {
  const steps = [unit.did.step, host.did.step].filter((step) => step !== undefined);
  const step = leastBy(steps, (each) => -STEPS.indexOf(each));
  const moves = [unit.did.moved, host.did.moved].filter((inches) => inches !== undefined);
  const still = moves.length > 0 ? [unit, host].filter(({ did }) => did.moved === undefined) : [];
  for (const model of still.flatMap(({ models }) => models)) model.stoodIn = state.turn;
  host.did = {
    ...unit.did,
    ...host.did,
    ...(step && { step }),
    ...(moves.length > 0 && { moved: Math.max(...moves) }),
  };
  host.models.push(...unit.models);
  host.size += unit.size;
  state.units = state.units.filter((other) => other !== unit);
}

/** Models that have joined another unit. */
export interface Party {
  /** The name that they have again when they detach. */
  readonly name: string;
  readonly host: Unit;
  readonly models: Model[];
}

export function partiesOf(state: State, seat: string): Party[] {
  return state.units.filter(isSurvivor).flatMap((host) => {
    const own = host.models.filter((model) => kindOf(state, model).seat === seat);
    return [...groupedBy(own, (model) => must(kindOf(state, model).home))]
      .filter(([name]) => !findUnit(state, name))
      .map(([name, models]) => ({ name, host, models }));
  });
}

export function separate(state: State, seat: string, { name, host, models }: Party): Unit {
  const unit = { ...host, ...newUnit(name, seat, models), did: { ...host.did }, until: { ...host.until } };
  host.models = host.models.filter((model) => !models.includes(model));
  host.size -= models.length;
  state.units = [...state.units.filter((other) => other.models.length > 0), unit];
  return unit;
}
