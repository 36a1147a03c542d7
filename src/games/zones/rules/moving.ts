import type { Square } from '../../../engine/board/grid.js';
import { stepsTo, waysFrom, wayTo } from '../../../engine/board/ways.js';
import { counted } from '../../../util/words.js';
import type { EventOf } from '../events.js';
import { zonesInSight } from '../secrets.js';
import type { State, Survivor } from '../state.js';
import { whyCannotPay } from './actions.js';
import { zombiesAt } from './board.js';
import { joined, waysOn, whyNoZone } from './map.js';
import { hasSkillThat, skillBonus } from './skills.js';

/** A shortest way, and of those one that passes no zombies, if there is one. */
export function wayOf(view: State, from: Square, to: Square): Square[] {
  const shortest = wayTo(waysOn(view.map, from), to);
  const onward = (zone: Square): readonly Square[] =>
    zone === from || zombiesAt(view, zone) === 0 ? joined(view.map, zone) : [];
  const clear = wayTo(waysFrom([from], onward, shortest.length - 1), to);
  return clear.length > 0 ? clear : shortest;
}

/** In actions. Only the zombies in the starting zone cost extra, since a move ends on entering any others. */
export function moveCost(view: State, survivor: Survivor, steps: number): number {
  const forZombies = hasSkillThat(survivor, (skill) => skill.leavesZombiesFreely) ? 0 : zombiesAt(view, survivor.at);
  return Math.ceil(steps / (1 + skillBonus(survivor, (skill) => skill.extraZones))) + forZombies;
}

/** A way as far as the first zombies on it, where a move ends. */
export function upToZombies(view: State, way: readonly Square[]): Square[] {
  const stop = way.findIndex((zone, index) => index > 0 && zombiesAt(view, zone) > 0);
  return way.slice(0, stop < 0 ? undefined : stop + 1);
}

export function whyCannotMove(view: State, survivor: Survivor, to: Square): string | undefined {
  const { name, at } = survivor;
  if (to === at) return `${name} is already on ${to}.`;
  const steps = stepsTo(waysOn(view.map, at), to);
  if (!Number.isFinite(steps)) return whyNoZone(view.map, to) ?? `No open way leads from ${at} to ${to}.`;
  const short = whyCannotPay(survivor, moveCost(view, survivor, steps), 'move');
  const zombies = zombiesAt(view, at) > 0 ? `, and each zombie on ${at} costs 1 more` : '';
  return short && `${short} ${to} is ${counted(steps, 'zone')} away${zombies}.`;
}

/** Walks until the way ends, zombies are entered, or new ones come into sight through the fog. */
export function walk(
  state: State,
  survivor: Survivor,
  way: readonly Square[],
): Pick<EventOf<'moved'>, 'way' | 'halted'> {
  const known = state.options.fog ? zonesInSight(state) : undefined;
  for (const [index, zone] of way.slice(1, -1).entries()) {
    survivor.at = zone;
    const sighted = known && zonesInSight(state).some((seen) => !known.includes(seen) && zombiesAt(state, seen) > 0);
    const halted = zombiesAt(state, zone) > 0 ? 'zombies' : sighted && 'sighting';
    if (halted) return { way: way.slice(0, index + 2), halted };
  }
  survivor.at = way.at(-1) ?? survivor.at;
  return { way: [...way] };
}
