import type { Thing } from '../../../engine/game.js';
import { type Order, order } from '../../../engine/verb.js';
import { unique } from '../../../util/lists.js';
import { counted, listOf } from '../../../util/words.js';
import { weaponOf } from '../content/cards.js';
import { describeMob } from '../content/zombies.js';
import { mobAt, objectivesAt, survivorsAt } from '../rules/board.js';
import { carOf, carsAt } from '../rules/cars.js';
import { canCloseDoors } from '../rules/doors.js';
import { doorsFrom, isRoom } from '../rules/map.js';
import type { State, Survivor } from '../state.js';

function attacksOnOwnZone({ mission }: State, { name, at, hands }: Survivor): Order[] {
  const attacks = unique(hands).flatMap((card) => {
    const weapon = weaponOf(mission, card);
    if (!weapon) return [];
    return weapon.range ? order('shoot', name, card, at) : order('melee', name, card);
  });
  return attacks.length > 0 ? attacks : [order('melee', name)];
}

function doorsAround(view: State, survivor: Survivor): Thing[] {
  return doorsFrom(view.map, survivor.at).flatMap(({ to, door: { state } }) => {
    if (state !== 'open')
      return {
        name: `a ${state === 'locked' ? 'locked' : 'shut'} door to ${to}`,
        uses: [order('open', survivor.name, to)],
      };
    return canCloseDoors(survivor) ? { name: `an open door to ${to}`, uses: [order('close', survivor.name, to)] } : [];
  });
}

/** What a survivor can use in their zone. */
export function thingsAround(view: State, survivor: Survivor): Thing[] {
  const { name, at } = survivor;
  const usedBy = (thing: string, count: number, ...verbs: string[]): Thing[] =>
    count === 0 ? [] : [{ name: thing, uses: verbs.map((verb) => order(verb, name)) }];
  const zombies = describeMob(mobAt(view, at));
  const objectives = objectivesAt(view, at).length;
  const cars = carsAt(view, at).length;
  const withCar = carOf(view, survivor) ? ['drive', 'seat', 'exit'] : ['enter'];
  return [
    ...(zombies ? [{ name: zombies, uses: attacksOnOwnZone(view, survivor) }] : []),
    ...usedBy(counted(objectives, 'objective'), objectives, 'take'),
    ...usedBy('the room', Number(isRoom(view.map, at)), 'search'),
    ...usedBy(counted(cars, 'car'), cars, ...withCar, 'search'),
    ...doorsAround(view, survivor),
    ...survivorsAt(view, at)
      .filter((friend) => friend.name !== name)
      .map((friend) => ({ name: friend.name, uses: [order('trade', name, friend.name)] })),
  ];
}

export function describeZone(view: State, survivor: Survivor): string {
  const things = thingsAround(view, survivor).map(
    ({ name, uses }) => `${name} (${listOf(unique(uses.map(({ verb }) => verb)), 'or')})`,
  );
  return things.length > 0 ? `Here: ${things.join('; ')}.` : 'There is nothing to use here.';
}
