import { type Order, order } from '../../../engine/verb.js';
import { sortedBy, sum } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { aimOf, stepsToAim } from '../aims.js';
import { actorOf } from '../board.js';
import { defendersOf } from '../clash.js';
import { namesOf } from '../names.js';
import { losersOf, openPushes, type Push } from '../pushes.js';
import type { Clash, State } from '../state.js';
import { stepsAside } from '../verbs/settling.js';
import { dangerFor, worthFor } from './worth.js';

/** Into danger, and away from where the losers want to be. */
export function bestPushes(state: State): Push[] {
  const losers = losersOf(state).map((hero) => ({ danger: dangerFor(state, hero), aim: aimOf(state, hero) }));
  return sortedBy(
    openPushes(state),
    ({ to }) => -sum(losers.map(({ danger, aim }) => danger(to) + stepsToAim(state, to, aim))),
  );
}

export function bestSteps(state: State): ReturnType<typeof stepsAside> {
  const hero = actorOf(state);
  const worth = worthFor(state, hero, aimOf(state, hero));
  return sortedBy(stepsAside(state), ({ to }) => -worth(to));
}

export function settlingOrder(state: State, { awaits }: Clash): Order {
  if (awaits === 'defend') return order('defend', ...namesOf(defendersOf(state)));
  return order(awaits, must((awaits === 'push' ? bestPushes(state) : bestSteps(state))[0]).direction);
}
