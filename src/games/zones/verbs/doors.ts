import type { Square } from '../../../engine/board/grid.js';
import type { Argument } from '../../../engine/old-verbs.js';
import { unique } from '../../../util/lists.js';
import { counted } from '../../../util/words.js';
import { CARDS, type Weapon } from '../content/cards.js';
import { figureOf } from '../events.js';
import { knows, makeRacket, pay, whyCannotPay } from '../rules/actions.js';
import { survivorNamed } from '../rules/board.js';
import { doorBetween, doorsFrom, groundAt, isRoom, setDoor, zonesOf } from '../rules/map.js';
import type { Door, State, Survivor } from '../state.js';
import { actor, verb } from './arguments.js';

type Args = { name: string; zone: Square };

/** The quietest way that a survivor has of opening a door. */
export function openingOf(survivor: Survivor, door?: Door): Weapon['opens'] {
  const ways = survivor.hands.map((card) => CARDS[card].weapon?.opens);
  if (door?.state === 'unlocked' || knows(survivor, 'locksmith') || ways.includes('silently')) return 'silently';
  return ways.find(Boolean) && (knows(survivor, 'quiet') ? 'silently' : 'loudly');
}

/** The rooms that spawn when a door between these zones opens. */
export function roomsWoken(view: State, zones: readonly Square[]): Square[] {
  const buildings = zones.filter((zone) => isRoom(view.map, zone)).map((zone) => groundAt(view.map, zone));
  const fresh = buildings.filter((building) => !view.opened.includes(building));
  return zonesOf(view.map).filter((zone) => fresh.includes(groundAt(view.map, zone)));
}

function doorway(
  prompt: string,
  whyNot: (survivor: Survivor, door: Door) => string | undefined,
): Argument<State, Args> {
  return {
    form: 'square',
    option: 'target',
    prompt,
    candidates: ({ view }, { name }) => doorsFrom(view.map, survivorNamed(view, name).at).map(({ to }) => to),
    refuse({ view }, { name, zone }) {
      const survivor = survivorNamed(view, name);
      const door = doorBetween(view.map, survivor.at, zone);
      return door ? whyNot(survivor, door) : `No door leads from ${survivor.at} to ${zone}.`;
    },
  };
}

export const open = verb<Args>({
  name: 'open',
  summary: 'Open a door with an axe, crowbar or the like; a new building fills with zombies',
  rule: 'Doors',
  args: {
    name: actor('Who opens a door?', (survivor) => whyCannotPay(survivor)),
    zone: doorway('Open the door to where?', (survivor, door) => {
      if (door.state === 'open') return 'That door is already open.';
      if (door.state === 'locked') return 'That door is locked: take its key first.';
      if (openingOf(survivor, door)) return undefined;
      return `${survivor.name} needs a crowbar, axe, sledge or chainsaw in hand to open a door.`;
    }),
  },
  preview({ view }, { name, zone }) {
    const survivor = survivorNamed(view, name);
    const rooms = roomsWoken(view, [survivor.at, zone]);
    const spawns = rooms.length > 0 ? ` That draws ${counted(rooms.length, 'spawn card')}, one for each room.` : '';
    return {
      text: `${name} opens it ${openingOf(survivor, doorBetween(view.map, survivor.at, zone))}.${spawns}`,
      marks: [{ kind: 'area', squares: rooms, colour: 'red' }],
      ask: spawns ? 'panel' : undefined,
    };
  },
  effect(play, { name, zone }) {
    const { state } = play;
    const survivor = survivorNamed(state, name);
    pay(play, survivor);
    const loud = openingOf(survivor, doorBetween(state.map, survivor.at, zone)) === 'loudly';
    if (loud) makeRacket(state, survivor, 'the door break');
    setDoor(state, survivor.at, zone, 'open');
    play.emit({ type: 'door', who: figureOf(survivor), to: zone, open: true, loud });
    const rooms = roomsWoken(state, [survivor.at, zone]);
    state.opened.push(...unique(rooms.map((room) => groundAt(state.map, room))));
    for (const at of rooms) state.agenda.push({ do: 'spawn', at });
  },
});

export const close = verb<Args>({
  name: 'close',
  summary: 'Close an open door, with the locksmith skill',
  rule: 'Doors',
  args: {
    name: actor('Who closes a door?', (survivor) =>
      knows(survivor, 'locksmith') ? whyCannotPay(survivor) : `${survivor.name} lacks the locksmith skill.`,
    ),
    zone: doorway('Close the door to where?', (_, door) =>
      door.state === 'open' ? undefined : 'That door is already closed.',
    ),
  },
  effect(play, { name, zone }) {
    const survivor = survivorNamed(play.state, name);
    pay(play, survivor);
    setDoor(play.state, survivor.at, zone, 'closed');
    play.emit({ type: 'door', who: figureOf(survivor), to: zone, open: false, loud: false });
  },
});
