import type { Square } from '../../engine/grid.js';
import { listOf } from '../../engine/words.js';
import { knows } from './actions.js';
import { carsAt, mobAt, namesOf, survivorsAt } from './board.js';
import { describeMob } from './content/kinds.js';
import { doorsFrom, isRoom } from './map.js';
import type { State, Survivor } from './state.js';

/** What can be used in a zone, each with the verb that uses it. */
export function thingsAt(view: State, zone: Square): string[] {
  const zombies = describeMob(mobAt(view, zone));
  const canClose = survivorsAt(view, zone).some((survivor) => knows(survivor, 'locksmith'));
  return [
    ...(zombies ? [`${zombies} (melee, shoot)`] : []),
    ...(view.objectives.some(({ at }) => at === zone) ? ['an objective (take)'] : []),
    ...(isRoom(view.map, zone) ? ['a room (search)'] : []),
    ...(carsAt(view, zone).length > 0 ? ['a car (enter, search)'] : []),
    ...doorsFrom(view.map, zone).flatMap(({ to, door: { state } }) => {
      if (state === 'open') return canClose ? `a door to ${to}, which can be closed` : [];
      return state === 'locked' ? `a locked door to ${to}` : `a door to ${to}, which can be opened`;
    }),
  ];
}

export function describeZone(view: State, { name, at }: Survivor): string {
  const friends = listOf(namesOf(survivorsAt(view, at)).filter((other) => other !== name));
  const things = [...thingsAt(view, at), ...(friends ? [`${friends} (trade)`] : [])];
  return things.length > 0 ? `Here: ${things.join('; ')}.` : 'There is nothing to use here.';
}
