import { sum } from '../../../util/lists.js';
import { has } from '../army/profile.js';
import type { Kind, State, Unit } from '../state.js';
import { areBrothers, isSquad, isSurvivor, kindOf, leadKind, named, passengersOf } from './board/units.js';

function bulkOf(kind: Kind): number {
  if (has(kind, 'extremely-bulky')) return 5;
  if (has(kind, 'very-bulky')) return 3;
  return has(kind, 'bulky') ? 2 : 1;
}

/** Why a transport cannot take a unit beside its present passengers, wherever they stand. */
export function whyCannotRide(state: State, unit: Unit, transport: Unit): string | undefined {
  const { capacity } = leadKind(state, transport);
  if (!isSurvivor(transport) || capacity === 0) return `${named(transport)} is no transport.`;
  if (!areBrothers(state, unit.seat, transport.seat)) return 'Only Battle Brothers share transports.';
  if (unit.models.some((model) => kindOf(state, model).type !== 'infantry')) return 'Only infantry on foot can ride.';
  const riders = [...passengersOf(state, transport), unit];
  if (riders.filter((rider) => isSquad(state, rider)).length > 1) return `${named(transport)} already carries a unit.`;
  const bulk = sum(riders.flatMap(({ models }) => models.map((model) => bulkOf(kindOf(state, model)))));
  return bulk > capacity ? `${named(transport)} has room for ${capacity}, and this would make ${bulk}.` : undefined;
}
