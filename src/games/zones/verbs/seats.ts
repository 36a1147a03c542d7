import type { Argument } from '../../../engine/old-verbs.js';
import { must } from '../../../util/result.js';
import { listOf } from '../../../util/words.js';
import { figureOf, type Play } from '../events.js';
import { pay, whyCannotPay } from '../rules/actions.js';
import { carOf, carsAt, leaveCar, PASSENGERS, ridersOf, survivorNamed } from '../rules/board.js';
import type { Car, State, Survivor } from '../state.js';
import { actor, verb, whyNotClear } from './arguments.js';

type Args = { name: string; place?: string };

interface Place {
  readonly value: string;
  readonly car: Car;
  readonly role: 'driver' | 'passenger';
}

/** For a survivor in a car, its other sort of seat. Those of a zone's second car are `driver-2` and `passenger-2`. */
function freePlaces(state: State, survivor: Survivor): Place[] {
  const own = carOf(state, survivor);
  return (own ? [own] : carsAt(state, survivor.at)).flatMap((car, index) => {
    const canRide = car.passengers.length < PASSENGERS && !car.passengers.includes(survivor.name);
    const roles = [...(car.driver ? [] : ['driver' as const]), ...(canRide ? ['passenger' as const] : [])];
    return roles.map((role) => ({ value: index > 0 ? `${role}-${index + 1}` : role, car, role }));
  });
}

const place: Argument<State, Args> = {
  form: 'name',
  option: 'target',
  prompt: 'Which seat?',
  optional: true,
  candidates: ({ view }, { name }) =>
    freePlaces(view, survivorNamed(view, name)).map(({ value, car }) => ({
      value,
      detail: ridersOf(car).length > 0 ? `with ${listOf(ridersOf(car))}` : 'an empty car',
    })),
};

function sit(play: Play, { name, place: chosen }: Args): void {
  const survivor = survivorNamed(play.state, name);
  const { car, role } = must(freePlaces(play.state, survivor).find(({ value }) => !chosen || value === chosen));
  pay(play, survivor);
  leaveCar(play.state, survivor);
  if (role === 'driver') car.driver = name;
  else car.passengers.push(name);
  play.emit({ type: 'seated', who: figureOf(survivor), as: role });
}

export function whyCannotEnter(survivor: Survivor, view: State): string | undefined {
  if (carOf(view, survivor)) return `${survivor.name} is already in a car.`;
  if (freePlaces(view, survivor).length === 0) return `There is no car with a free seat on ${survivor.at}.`;
  return whyNotClear(survivor, view, 'get into a car') ?? whyCannotPay(survivor);
}

function whyNotRiding(survivor: Survivor, view: State): string | undefined {
  return carOf(view, survivor) ? whyCannotPay(survivor) : `${survivor.name} is not in a car.`;
}

export const enter = verb<Args>({
  name: 'enter',
  summary: "Get into a car, in the driver's seat if it is free",
  rule: 'Cars',
  args: { name: actor('Who gets in?', whyCannotEnter), place },
  effect: sit,
});

export const seat = verb<Args>({
  name: 'seat',
  summary: "Change between the driver's seat and a passenger's",
  rule: 'Cars',
  args: {
    name: actor(
      'Who changes seats?',
      (survivor, view) =>
        whyNotRiding(survivor, view) ??
        (freePlaces(view, survivor).length > 0 ? undefined : `No other seat is free for ${survivor.name}.`),
    ),
    place,
  },
  effect: sit,
});

export const exit = verb<{ name: string }>({
  name: 'exit',
  summary: 'Get out of a car',
  rule: 'Cars',
  args: { name: actor('Who gets out?', whyNotRiding) },
  effect(play, { name }) {
    const survivor = survivorNamed(play.state, name);
    pay(play, survivor);
    leaveCar(play.state, survivor);
    play.emit({ type: 'seated', who: figureOf(survivor), as: 'outside' });
  },
});
