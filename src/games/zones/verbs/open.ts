import { unique } from '../../../util/lists.js';
import { counted } from '../../../util/words.js';
import { figureOf } from '../events.js';
import { makeNoise, pay, whyCannotPay } from '../rules/actions.js';
import { openingOf, roomsWoken } from '../rules/doors.js';
import { doorBetween, groundAt, setDoor } from '../rules/map.js';
import type { Door, Survivor } from '../state.js';
import { beyondDoor, ownSurvivor, verb } from './arguments.js';

function whyCannotOpen(survivor: Survivor, door: Door): string | undefined {
  if (door.state === 'open') return 'That door is already open.';
  if (door.state === 'locked') return 'That door is locked: take its key first.';
  if (openingOf(survivor, door)) return undefined;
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
        text: `${survivor.name} opens it ${openingOf(survivor, doorBetween(view.map, survivor.at, zone))}.${spawns}`,
        marks: [{ kind: 'area', squares: rooms, colour: 'red' }],
        ask: spawns ? 'panel' : undefined,
      };
    },
    effect(play, { name: survivor, zone }) {
      const { state } = play;
      pay(play, survivor);
      const loud = openingOf(survivor, doorBetween(state.map, survivor.at, zone)) === 'loudly';
      if (loud) makeNoise(state, survivor, 'the door break');
      setDoor(state, survivor.at, zone, 'open');
      play.emit({ type: 'door', who: figureOf(survivor), to: zone, open: true, loud });
      const rooms = roomsWoken(state, [survivor.at, zone]);
      state.opened.push(...unique(rooms.map((room) => groundAt(state.map, room))));
      for (const at of rooms) state.agenda.push({ do: 'spawn', at });
    },
  });
