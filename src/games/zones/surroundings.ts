import { listOf } from '../../engine/words.js';
import { carsAt, mobAt, namesOf, survivorsAt } from './board.js';
import { describeMob } from './content/kinds.js';
import { doorsFrom, isRoom } from './map.js';
import type { Door, State, Survivor } from './state.js';

const DOORS: Readonly<Record<Door['state'], string>> = {
  open: 'an open door',
  closed: 'a closed door',
  locked: 'a locked door',
  unlocked: 'an unlocked door',
};

/** What can be used in a survivor's zone, each with the verb that uses it. */
export function describeZone(view: State, { name, at }: Survivor): string {
  const zombies = describeMob(mobAt(view, at));
  const friends = listOf(namesOf(survivorsAt(view, at)).filter((other) => other !== name));
  const things = [
    zombies && `${zombies} (melee, shoot)`,
    view.objectives.some((objective) => objective.at === at) && 'an objective (take)',
    isRoom(view.map, at) && 'a room (search)',
    carsAt(view, at).length > 0 && 'a car (enter, search)',
    ...doorsFrom(view.map, at).map(
      ({ to, door }) => `${DOORS[door.state]} to ${to} (${door.state === 'open' ? 'close' : 'open'})`,
    ),
    friends && `${friends} (trade)`,
  ].filter(Boolean);
  return things.length > 0 ? `Here: ${things.join('; ')}.` : 'There is nothing to use here.';
}
