// The most that a mission's survivors could do, with every die and card in their favour. A goal that lies beyond this
// cannot be won, so where this is unsure it is generous.

import type { Square } from '../../../../engine/board/grid.js';
import { stepsTo } from '../../../../engine/board/ways.js';
import { sum, unique } from '../../../../util/lists.js';
import { type Card, isWeapon, searchDeck, weaponOf } from '../../content/cards.js';
import { ROSTER } from '../../content/roster.js';
import { type Kind, kindsIn, type Mob, zombieOf } from '../../content/zombies.js';
import { isZombies, type ListedSurvivor, mapOf, piecesOf, type Scenario } from '../../scenario.js';
import type { Door, ZoneMap } from '../../state.js';
import { allowanceOf } from '../actions.js';
import { skillsOnOffer } from '../experience.js';
import { carried } from '../inventory.js';
import { isBetween, isRoom, waysOn, zonesOf } from '../map.js';
import { partyOfSize } from '../party.js';
import { hasSkillThat, skillBonus } from '../skills.js';

export type Traveller = Pick<ListedSurvivor, 'name' | 'at' | 'hands' | 'reserve' | 'skills' | 'xp'>;

export interface Reach {
  /** The largest that could play. */
  readonly party: readonly Traveller[];
  /** With every door open that could be opened. */
  readonly map: ZoneMap;
  readonly zones: readonly Square[];
  /** Those that are carried, in a crate, or stacked where a car can be searched. */
  readonly cards: readonly Card[];
  /** Those that can be found again and again. */
  readonly finds: readonly Card[];
}

function partyIn(file: Scenario): Traveller[] {
  const at = file.mission?.start;
  return at ? partyOfSize(ROSTER.length, file).map((member) => ({ ...member, at })) : piecesOf(file, 'survivor');
}

function reachOn(file: Scenario, party: readonly Traveller[], map: ZoneMap): Reach {
  const zones = zonesOf(map).filter((zone) => party.some(({ at }) => waysOn(map, at).has(zone)));
  const hasRoom = zones.some((zone) => isRoom(map, zone));
  const hasCar = piecesOf(file, 'car').some(({ at }) => zones.includes(at));
  const isFound = (card: Card): boolean => hasRoom || (hasCar && isWeapon(card));
  const crates = piecesOf(file, 'objective').flatMap(({ at, gives }) => (gives && zones.includes(at) ? gives : []));
  const cards = [...party.flatMap(carried), ...crates, ...(file.searchDeck ?? []).filter(isFound)];
  return { party, map, zones, cards, finds: unique(searchDeck(file)).filter(isFound) };
}

/** The doors that are still shut, and could be opened from within this reach. */
function doorsToOpen(file: Scenario, { party, map, zones, cards, finds }: Reach): Door[] {
  const keys = piecesOf(file, 'objective').flatMap(({ at, unlocks }) =>
    unlocks && zones.includes(at) ? [unlocks] : [],
  );
  const events = file.events.flatMap(({ opens, objective, round = 0, every, pressure }) => {
    const happens = objective ? zones.includes(objective) : !!every || round > file.round;
    // A table can turn pressure off, so nothing may depend on it.
    return opens && happens && !pressure ? [opens] : [];
  });
  const hasTool =
    [...cards, ...finds].some((card) => weaponOf(file, card)?.opens) ||
    party.some((member) => hasSkillThat(member, (skill) => skill.opensDoors));
  return map.doors.filter(({ between, state }) => {
    if (state === 'open') return false;
    const isAmong = (pairs: readonly (readonly Square[])[]): boolean =>
      pairs.some((pair) => isBetween(pair, ...between));
    const isNear = between.some((zone) => zones.includes(zone));
    return isAmong(events) || (isNear && (state === 'locked' ? isAmong(keys) : hasTool));
  });
}

export function reachOf(file: Scenario): Reach {
  let reach = reachOn(file, partyIn(file), mapOf(file));
  for (let opened = doorsToOpen(file, reach); opened.length > 0; opened = doorsToOpen(file, reach)) {
    const doors = reach.map.doors.map((door): Door => (opened.includes(door) ? { ...door, state: 'open' } : door));
    reach = reachOn(file, reach.party, { ...reach.map, doors });
  }
  return reach;
}

/** A second abomination comes as a fat zombie, so it may bring that one's escort. */
function sizeWithEscorts(file: Scenario, mob: Mob): number {
  const escortOf = (kind: Kind): number => zombieOf(file, kind === 'abomination' ? 'fat' : kind).escort;
  return sum(kindsIn(mob).map((kind) => (mob[kind] ?? 0) * (1 + escortOf(kind))));
}

/**
 * How many zombies could come within reach that are not on the board at the start. There is no limit with a spawn zone,
 * an opened building or an event that repeats.
 */
export function zombiesToCome(file: Scenario, reach: Reach): number {
  const { map, events } = file;
  const isNear = (zone?: Square): boolean => !!zone && reach.zones.includes(zone);
  const opensAny = reach.map.doors.some(({ state }, index) => state === 'open' && !map.doors[index]?.open);
  const spawns = [...map.spawns, ...events.filter((event) => event.spawns).map(({ at }) => at)];
  if (opensAny || spawns.some((zone) => isNear(zone) || map.manholes.some(isNear))) return Infinity;
  return sum(
    events.map(({ at, zombies, every }) =>
      !zombies || !isNear(at) ? 0 : every ? Infinity : sizeWithEscorts(file, zombies),
    ),
  );
}

export function hasZombies(file: Scenario, reach: Reach): boolean {
  return zombiesToCome(file, reach) > 0 || file.pieces.some(isZombies);
}

/** Three, one for the yellow level, and one each for `quick` and `scout`. */
const MOST_MOVES = 6;

/** Whether a survivor could get to a zone before the last round ends. */
export function arrivesInTime(
  file: Scenario,
  reach: Reach,
  survivor: Traveller,
  zone: Square,
  rounds: number,
): boolean {
  const steps = stepsTo(waysOn(reach.map, survivor.at), zone);
  if (file.mission?.driving && piecesOf(file, 'car').length > 0) return Number.isFinite(steps);
  const canGrow =
    hasZombies(file, reach) || piecesOf(file, 'objective').length > 0 || skillsOnOffer(survivor).length > 0;
  const free = Number(hasSkillThat(survivor, (skill) => skill.free === 'move'));
  const moves = canGrow ? MOST_MOVES : allowanceOf(survivor) + free;
  return steps <= (rounds - file.round + 1) * moves * (1 + skillBonus(survivor, (skill) => skill.extraZones));
}
