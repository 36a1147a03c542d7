import { isAvailable, offerAfter } from '../../../engine/orders/choices.js';
import { type Order, order } from '../../../engine/verb.js';
import { leastBy, sortedBy } from '../../../util/lists.js';
import type { Position } from '../events.js';
import { CHARGE_RANGE, chanceToCharge } from '../rules/assault/charging.js';
import { GRUNT } from '../rules/board/kinds.js';
import { hasWarlord, isBarricade, isHorde, onTable, passengersOf, unitsOf } from '../rules/board/units.js';
import { zombieSpeed } from '../rules/movement/pace.js';
import { whyNotSteerable } from '../rules/readiness.js';
import { waysToPreyAt } from '../rules/zombies/automaton.js';
import { type State, type Unit, ZOMBIES } from '../state.js';
import { summon } from '../verbs/summon.js';
import { castingOf } from './casting.js';

const WORTH = { warlord: 12, unit: 2, barricade: 1.5 };
/** What the zone's ground and overwatch add to a charge at a unit, in inches. */
const RESISTANCE = 3;
/** A target is worth this much less for each horde that is already after it. */
const CROWDING = 0.5;
/** Below this the automaton's own choice is as good. */
const LEAST_PROMISE = 0.05;

function worthOf(state: State, target: Unit): number {
  if (isBarricade(target)) return WORTH.barricade;
  return [target, ...passengersOf(state, target)].some((unit) => hasWarlord(state, unit)) ? WORTH.warlord : WORTH.unit;
}

/**
 * Sets each free horde, the largest first, on whatever it is likeliest to reach and hurt this turn. A barricade is worth
 * hunting, since charging it gains ground and draws no overwatch.
 */
export function bestHunts(position: Position): Order[] {
  const { view } = position;
  const worth = new Map(
    onTable(view)
      .filter((unit) => !isHorde(unit))
      .map((unit) => [unit, worthOf(view, unit)]),
  );
  const free = unitsOf(view, ZOMBIES).filter((horde) => !whyNotSteerable(position, horde));
  return sortedBy(free, ({ models }) => -models.length).flatMap((horde) => {
    const walk = horde.did.step ? 0 : zombieSpeed(view, GRUNT);
    const promise = (target: Unit): number => {
      const inches =
        Math.max(0, waysToPreyAt(position).inches(horde, target) - walk) + (isBarricade(target) ? 0 : RESISTANCE);
      return inches > CHARGE_RANGE ? 0 : chanceToCharge('either', Math.ceil(inches)) * (worth.get(target) ?? 0);
    };
    const target = leastBy(worth.keys(), (each) => -promise(each) + waysToPreyAt(position).inches(horde, each) / 1000);
    if (!target || promise(target) < LEAST_PROMISE) return [];
    worth.set(target, (worth.get(target) ?? 0) * CROWDING);
    return [order('hunt', horde.name, target.name)];
  });
}

export function zombieOrders(position: Position): Order[] {
  const [entrance] = isAvailable(position, summon) ? offerAfter(position, summon, []).choices : [];
  const first = entrance ? order('summon', entrance.value) : castingOf(position);
  return first ? [first] : [...bestHunts(position), order('end')];
}
