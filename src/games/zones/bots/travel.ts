import type { Square } from '../../../engine/board/grid.js';
import { stepsTo, waysFrom, wayTo } from '../../../engine/board/ways.js';
import type { Shortcut } from '../../../engine/game.js';
import { order } from '../../../engine/verb.js';
import { leastBy, sum } from '../../../util/lists.js';
import { weaponOf } from '../content/cards.js';
import { actionsLeft, priceOf, whyCannotPay } from '../rules/actions.js';
import { survivorsAt, zombiesAt } from '../rules/board.js';
import { carOf, collisions, PASSENGERS, streetsFrom } from '../rules/cars.js';
import { openingOf, roomsWoken } from '../rules/doors.js';
import { winsByDriving } from '../rules/goal.js';
import { doorBetween, joined } from '../rules/map.js';
import { moveCost, whyCannotMove } from '../rules/moving.js';
import { nextWoundTo } from '../rules/wounds.js';
import type { Car, State, Survivor } from '../state.js';
import { equipping } from './equipment.js';
import { distance, type Errand, waysFor } from './errands.js';
import { killRate, threatTo } from './fighting.js';

export function moving({ name }: Survivor, zone: Square): Shortcut {
  return { label: `${name} → ${zone}`, orders: [order('move', name, zone)], sure: true };
}

/** How many zombies the friends on a zone can be expected to kill there with the actions that they have left. */
function helpOn(state: State, survivor: Survivor, zone: Square): number {
  const friends = survivorsAt(state, zone).filter((friend) => friend !== survivor);
  return sum(friends.map((friend) => actionsLeft(friend) * killRate(state, friend, zone, friend.hands)));
}

/** The wounds to expect on a zone, after fighting there with the actions that would be left. */
function riskOn(state: State, survivor: Survivor, zone: Square): number {
  const threat = threatTo(state, zone);
  if (threat === 0) return 0;
  const price = zone === survivor.at ? 0 : priceOf(survivor, moveCost(state, survivor, 1), 'move');
  const own = (actionsLeft(survivor) - price) * killRate(state, survivor, zone, survivor.hands);
  return Math.max(0, threat - (zombiesAt(state, zone) > 0 ? 0.7 * (own + helpOn(state, survivor, zone)) : 0));
}

/** A step to a neighbouring zone that is clearly safer. */
export function flight(state: State, survivor: Survivor, errand?: Errand): Shortcut | undefined {
  const here = riskOn(state, survivor, survivor.at);
  if (here < 0.5 || carOf(state, survivor)) return undefined;
  const exits = joined(state.map, survivor.at).filter((zone) => !whyCannotMove(state, survivor, zone));
  const detour = (zone: Square): number => (errand ? Math.min(20, distance(state, zone, errand.to)) : 0);
  const best = leastBy(exits, (zone) => riskOn(state, survivor, zone) + detour(zone) / 20);
  return best && riskOn(state, survivor, best) < here - 0.4 ? moving(survivor, best) : undefined;
}

/** A new building is opened only while those at its door have actions left for what is inside. */
function opening(state: State, survivor: Survivor, zone: Square): Shortcut | undefined {
  const { name, seat, at, reserve } = survivor;
  const near = state.survivors.filter((other) => distance(state, other.at, at) <= 1);
  const ready = sum(near.map(actionsLeft)) > near.length || roomsWoken(state, [at, zone]).length === 0;
  if (whyCannotPay(survivor) || !ready) return undefined;
  const how = openingOf(state.mission, survivor, doorBetween(state.map, at, zone));
  const quieter = survivorsAt(state, at).some(
    (other) => other.seat === seat && openingOf(state.mission, other) === 'silently' && !whyCannotPay(other),
  );
  if (how === 'loudly' && quieter && state.options.order === 'free') return undefined;
  if (how) return { label: `${name}: open ${zone}`, orders: [order('open', name, zone)] };
  const tool = reserve.find((card) => weaponOf(state.mission, card)?.opens);
  return tool && !survivorsAt(state, at).some((other) => openingOf(state.mission, other))
    ? equipping(survivor, tool)
    : undefined;
}

/** Whether most of the party could not be within a zone of this one by the end of the round. */
function runsAhead(state: State, survivor: Survivor, zone: Square, to: Square): boolean {
  const others = state.survivors.filter((other) => other.name !== survivor.name && !carOf(state, other));
  const behind = others.filter(
    (other) => distance(state, other.at, to) - actionsLeft(other) > distance(state, zone, to) + 1,
  );
  return behind.length > others.length / 2;
}

/** Moves one zone towards the errand if that is safe enough, or opens the door that is in the way. */
export function advancing(state: State, survivor: Survivor, { to, deed }: Errand): Shortcut | undefined {
  const ways = waysFor(state, survivor, to);
  const far = stepsTo(ways, survivor.at);
  if (deed === 'burn' && far === 0) {
    const back = joined(state.map, to).find((zone) => !whyCannotMove(state, survivor, zone));
    return back ? moving(survivor, back) : undefined;
  }
  const onward = joined(state.map, survivor.at, 'not-locked').filter((zone) => stepsTo(ways, zone) < far);
  const open = onward.filter((zone) => joined(state.map, survivor.at).includes(zone));
  const next = leastBy(open, (zone) => riskOn(state, survivor, zone));
  if (!next) return onward[0] ? opening(state, survivor, onward[0]) : undefined;
  if ((deed === 'burn' && next === to) || whyCannotMove(state, survivor, next)) return undefined;
  if (deed !== 'search' && runsAhead(state, survivor, next, to)) return undefined;
  const passing = zombiesAt(state, next) === 0 && actionsLeft(survivor) > 1 && next !== to;
  const safe = riskOn(state, survivor, next) <= riskOn(state, survivor, survivor.at) + 0.3;
  return safe || passing ? moving(survivor, next) : undefined;
}

/** Drives for the exit once nobody else can board. It runs into friends only if that wins, or they can take the wound. */
export function driving(state: State, survivor: Survivor, car: Car, exit: Square): Shortcut | undefined {
  const { name } = survivor;
  if (whyCannotPay(survivor)) return undefined;
  if (!car.driver) return { label: `${name}: take the wheel`, orders: [order('seat', name)] };
  const walking = state.survivors.filter((other) => !carOf(state, other));
  if (car.driver !== name || (walking.length > 0 && car.passengers.length < PASSENGERS)) return undefined;
  const way = wayTo(
    waysFrom([car.at], (zone) => streetsFrom(state, zone)),
    exit,
  ).slice(1);
  const mayHit = (friend: Survivor): boolean => friend.at === exit && nextWoundTo(friend) !== 'kills';
  const leg = [way.slice(0, 2), way.slice(0, 1)].find(
    (zones) =>
      winsByDriving(state, car, zones.at(-1) ?? car.at) ||
      collisions(state, car, zones).every(({ friends }) => friends.every(mayHit)),
  );
  return leg?.[0] ? { label: `${name}: drive to ${leg.at(-1)}`, orders: [order('drive', name, ...leg)] } : undefined;
}
