import type { Square } from '../../../engine/board/grid.js';
import { unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { bestiaryOf, type Mob, recounted, zombieOf } from '../content/zombies.js';
import { figureOf, type Play } from '../events.js';
import type { Car, State, Survivor } from '../state.js';
import { pay, whyCannotPay, whyNotClear } from './actions.js';
import { mobAt, survivorsAt, zombiesAt } from './board.js';
import type { Attack } from './combat.js';
import { isStreet, joined } from './map.js';

export const PASSENGERS = 3;
const CAR_DAMAGE = 1;

export function ridersOf({ driver, passengers }: Car): string[] {
  return driver ? [driver, ...passengers] : passengers;
}

export function carOf(state: State, { name }: Survivor): Car | undefined {
  return state.cars.find((car) => ridersOf(car).includes(name));
}

export function carsAt(state: State, zone: Square): Car[] {
  return state.cars.filter(({ at }) => at === zone);
}

export function leaveCar(state: State, { name }: Survivor): void {
  for (const car of state.cars) {
    if (car.driver === name) car.driver = null;
    car.passengers = car.passengers.filter((passenger) => passenger !== name);
  }
}

/** A free seat in a car. */
export interface Place {
  /** As it is typed. Those of a zone's second car are `driver-2` and `passenger-2`. */
  readonly value: string;
  readonly car: Car;
  readonly role: 'driver' | 'passenger';
}

/** Where a survivor could sit down, the driver's seat first. One who is in a car can only change seats in it. */
export function freePlaces(state: State, survivor: Survivor): Place[] {
  const own = carOf(state, survivor);
  return (own ? [own] : carsAt(state, survivor.at)).flatMap((car, index) => {
    const canRide = car.passengers.length < PASSENGERS && !car.passengers.includes(survivor.name);
    const roles = [...(car.driver ? [] : ['driver' as const]), ...(canRide ? ['passenger' as const] : [])];
    return roles.map((role) => ({ value: index > 0 ? `${role}-${index + 1}` : role, car, role }));
  });
}

export function whyCannotEnter(view: State, survivor: Survivor): string | undefined {
  if (carOf(view, survivor)) return `${survivor.name} is already in a car.`;
  if (freePlaces(view, survivor).length === 0) return `There is no car with a free seat on ${survivor.at}.`;
  return whyNotClear(view, survivor, 'get into a car') ?? whyCannotPay(survivor);
}

export function whyNotRiding(view: State, survivor: Survivor): string | undefined {
  return carOf(view, survivor) ? whyCannotPay(survivor) : `${survivor.name} is not in a car.`;
}

/** Pays for getting into a car or changing seats. Without a `place`, the survivor takes the first that is free. */
export function sit(play: Play, survivor: Survivor, place?: Place): void {
  const { car, role } = place ?? must(freePlaces(play.state, survivor)[0], 'a free seat');
  pay(play, survivor);
  leaveCar(play.state, survivor);
  if (role === 'driver') car.driver = survivor.name;
  else car.passengers.push(survivor.name);
  play.emit({ type: 'seated', who: figureOf(survivor), as: role });
}

export function streetsFrom(state: Pick<State, 'map'>, zone: Square): Square[] {
  return joined(state.map, zone).filter((next) => isStreet(state.map, next));
}

/** What the car meets in each zone that it starts in or enters. */
export function collisions(state: State, car: Car, zones: readonly Square[]): (Attack & { zone: Square })[] {
  return unique([car.at, ...zones]).map((zone) => {
    const friends = survivorsAt(state, zone).filter(({ name }) => !ridersOf(car).includes(name));
    const dice = friends.length + zombiesAt(state, zone);
    return {
      zone,
      dice,
      precision: 4,
      damage: CAR_DAMAGE,
      mob: mobAt(state, zone),
      bestiary: bestiaryOf(state.mission),
      friends,
    };
  });
}

/** The zombies that a car kills when it rolls no dice. */
export function runDown({ mission }: State, mob: Mob): Mob {
  return recounted(mob, (count, kind) => (zombieOf(mission, kind).toughness <= CAR_DAMAGE ? count : 0));
}
