import type { Square } from '../../../engine/board/grid.js';
import { unique } from '../../../util/lists.js';
import { type Weapon, weaponOf } from '../content/cards.js';
import { type OwnContent } from '../content/own.js';
import type { Door, State, Survivor } from '../state.js';
import { groundAt, isRoom, setDoor, zonesOf } from './map.js';
import { hasSkillThat } from './skills.js';

/** The quietest way that a survivor has of opening a door. */
export function openingOf(own: OwnContent, survivor: Pick<Survivor, 'hands' | 'skills'>, door?: Door): Weapon['opens'] {
  const ways = survivor.hands.map((card) => weaponOf(own, card)?.opens);
  const skilled = hasSkillThat(survivor, (skill) => skill.opensDoors);
  if (door?.state === 'unlocked' || skilled || ways.includes('silently')) return 'silently';
  return ways.find(Boolean) && (hasSkillThat(survivor, (skill) => skill.silent) ? 'silently' : 'loudly');
}

export function canCloseDoors(survivor: Survivor): boolean {
  return hasSkillThat(survivor, (skill) => skill.closesDoors);
}

/** The rooms that spawn when a door between these zones opens. */
export function roomsWoken(view: State, zones: readonly Square[]): Square[] {
  const buildings = zones.filter((zone) => isRoom(view.map, zone)).map((zone) => groundAt(view.map, zone));
  const fresh = buildings.filter((building) => !view.opened.includes(building));
  return zonesOf(view.map).filter((zone) => fresh.includes(groundAt(view.map, zone)));
}

/** Gives the rooms that must now draw a spawn card. */
export function openDoor(state: State, a: Square, b: Square): Square[] {
  setDoor(state, a, b, 'open');
  const rooms = roomsWoken(state, [a, b]);
  state.opened.push(...unique(rooms.map((room) => groundAt(state.map, room))));
  return rooms;
}
