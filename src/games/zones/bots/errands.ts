import type { Square } from '../../../engine/board/grid.js';
import { stepsTo, type Ways } from '../../../engine/board/ways.js';
import { leastBy, sum } from '../../../util/lists.js';
import { type Card, isWeapon, weaponOf } from '../content/cards.js';
import { type Kind, kindsIn, zombieOf } from '../content/zombies.js';
import { infestedZones, mobAt } from '../rules/board.js';
import { carOf, PASSENGERS, ridersOf } from '../rules/cars.js';
import { carried, suppliesCarried } from '../rules/inventory.js';
import { isRoom, waysOn, zonesOf } from '../rules/map.js';
import { hasSkillThat } from '../rules/skills.js';
import type { State, Survivor } from '../state.js';

/** What a survivor should be doing for the mission, and where. */
export interface Errand {
  readonly to: Square;
  readonly deed: 'take' | 'search' | 'burn' | 'hunt' | 'board' | 'wait';
}

/** How fast a party gets on, with zombies in its way. */
const ZONES_A_ROUND = 2;

function canBreakIn({ mission }: State, survivor: Survivor): boolean {
  return (
    hasSkillThat(survivor, (skill) => skill.opensDoors) ||
    carried(survivor).some((card) => weaponOf(mission, card)?.opens)
  );
}

/** In zones, passing any door that the party can open. */
export function distance(state: State, from: Square, to: Square): number {
  const opens =
    state.survivors.some((each) => canBreakIn(state, each)) ||
    state.map.doors.some((door) => door.state === 'unlocked');
  return stepsTo(waysOn(state.map, to, opens ? 'not-locked' : 'open'), from);
}

/** The ways to a zone. They pass closed doors only if somebody close by can open one, or no open way leads there. */
export function waysFor(state: State, { at }: Survivor, to: Square): Ways {
  const open = waysOn(state.map, to);
  const helped = state.survivors.some(
    (other) => canBreakIn(state, other) && stepsTo(waysOn(state.map, at), other.at) <= 1,
  );
  return open.has(at) && !helped ? open : waysOn(state.map, to, 'not-locked');
}

/** Nearest to the party as a whole, so that its members pick the same zone and keep together. */
function nearest(state: State, party: readonly Survivor[], zones: readonly Square[]): Square | undefined {
  const way = (zone: Square): number => sum(party.map(({ at }) => distance(state, at, zone)));
  const best = leastBy(zones, way);
  return best && Number.isFinite(way(best)) ? best : undefined;
}

function errandTo(
  state: State,
  party: readonly Survivor[],
  zones: readonly Square[],
  deed: Errand['deed'],
): Errand | undefined {
  const to = nearest(state, party, zones);
  return to ? { to, deed } : undefined;
}

function searchRooms(state: State, survivor: Survivor): Errand | undefined {
  const rooms = zonesOf(state.map).filter((zone) => isRoom(state.map, zone));
  const open = rooms.filter((room) => waysOn(state.map, survivor.at).has(room));
  return errandTo(state, [survivor], open.length > 0 ? open : rooms, 'search');
}

function leave(state: State, survivor: Survivor, exit: Square): Errand | undefined {
  if (!state.mission.goal?.byCar || carOf(state, survivor)) return errandTo(state, [survivor], [exit], 'wait');
  const free = state.cars.filter((car) => ridersOf(car).length <= PASSENGERS);
  const boarding = free.filter((car) => ridersOf(car).length > 0);
  const zones = (boarding.length > 0 ? boarding : free).map(({ at }) => at);
  const walking = state.survivors.filter((other) => !carOf(state, other));
  return errandTo(state, walking, zones, 'board');
}

/** Goes for the nearest zombies that somebody could kill, or else waits for more where there is something to find. */
function hunt(state: State): Errand | undefined {
  const { mission, survivors } = state;
  const damage = Math.max(0, ...survivors.flatMap(carried).map((card) => weaponOf(mission, card)?.damage ?? 0));
  const isPrey = (kind: Kind): boolean => zombieOf(mission, kind).toughness <= damage;
  const zones = infestedZones(state).filter((zone) => kindsIn(mobAt(state, zone)).some(isPrey));
  return errandTo(state, survivors, zones, 'hunt');
}

export function errandOf(state: State, survivor: Survivor): Errand | undefined {
  const { survivors, objectives, spawns } = state;
  const { goal } = state.mission;
  const lacksSupplies = suppliesCarried(state) < (goal?.supplies ?? 0);
  const mustBurn = !!goal?.spawns && spawns.length > 0;
  const bombers = survivors.filter((each) => carried(each).includes('molotov'));
  if (mustBurn && bombers.length > 0) return errandTo(state, bombers, spawns, 'burn');

  const mustKill = state.kills < (goal?.kills ?? 0);
  const roundsToHold = (goal?.survive ?? 0) - state.round;
  const helps = (card: Card): boolean =>
    lacksSupplies || mustBurn || ((mustKill || roundsToHold > 0) && isWeapon(card));
  // What an event does is secret, but while a door is locked it may be what opens it.
  const mayOpen = (zone: Square): boolean =>
    state.mission.events.some(({ objective }) => objective === zone) &&
    state.map.doors.some((door) => door.state === 'locked');
  const wanted = objectives.filter(
    ({ at, gives, unlocks }) => !goal || goal.objectives || unlocks || (gives && helps(gives)) || mayOpen(at),
  );
  const fetch = errandTo(
    state,
    survivors,
    wanted.map(({ at }) => at),
    'take',
  );
  if (fetch || !goal) return fetch;
  if (lacksSupplies || mustBurn || (goal.objectives && objectives.length > 0)) return searchRooms(state, survivor);
  if (mustKill) return hunt(state) ?? searchRooms(state, survivor);
  const isEarly = !!goal.exit && roundsToHold * ZONES_A_ROUND > distance(state, survivor.at, goal.exit) + ZONES_A_ROUND;
  return (goal.exit && !isEarly && leave(state, survivor, goal.exit)) || searchRooms(state, survivor);
}
