import { counted } from '../../../util/words.js';
import { figureOf } from '../events.js';
import { makeNoise, pay, whyCannotPay } from '../rules/actions.js';
import { openDoor, openingOf, roomsWoken } from '../rules/doors.js';
import { doorBetween, isBetween } from '../rules/map.js';
import { spawnsAt } from '../rules/spawning.js';
import { type Door, type State, type Survivor } from '../state.js';
import { beyondDoor, ownSurvivor, verb } from './arguments.js';

function whyCannotOpen(survivor: Survivor, door: Door, { mission, objectives }: State): string | undefined {
  if (door.state === 'open') return 'That door is already open.';
  if (door.state === 'locked') {
    const hasKey = objectives.some(({ unlocks }) => unlocks && isBetween(unlocks, ...door.between));
    return hasKey
      ? 'That door is locked: take its key first.'
      : 'That door is locked and has no key, but may yet open.';
  }
  if (openingOf(mission, survivor, door)) return undefined;
  return `${survivor.name} needs a crowbar, axe, sledge or chainsaw in hand to open a door.`;
}

export const open = verb({
  name: 'open',
  summary: 'Open a door with an axe, crowbar or the like; a new building fills with zombies',
  rule: 'Doors',
})
  .arg(
    'name',
    ownSurvivor('Who opens a door?', (_, survivor) => whyCannotPay(survivor)),
  )
  .arg('zone', beyondDoor('Open the door to where?', whyCannotOpen))
  .does({
    preview({ view }, { name: survivor, zone }) {
      const rooms = roomsWoken(view, [survivor.at, zone]);
      const spawns = rooms.length > 0 ? ` That draws ${counted(rooms.length, 'spawn card')}, one for each room.` : '';
      return {
        text: `${survivor.name} opens it ${openingOf(view.mission, survivor, doorBetween(view.map, survivor.at, zone))}.${spawns}`,
        marks: [{ kind: 'area', squares: rooms, colour: 'red' }],
        ask: spawns ? 'panel' : undefined,
      };
    },
    effect(play, { name: survivor, zone }) {
      const { state } = play;
      pay(play, survivor);
      const loud = openingOf(state.mission, survivor, doorBetween(state.map, survivor.at, zone)) === 'loudly';
      if (loud) makeNoise(state, survivor, 'the door break');
      state.agenda.push(...spawnsAt(openDoor(state, survivor.at, zone)));
      play.emit({ type: 'door', who: figureOf(survivor), to: zone, open: true, loud });
    },
  });
