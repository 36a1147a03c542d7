import { type Order, order } from '../../../engine/verb.js';
import { sortedBy, sum } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { stepsToAim } from '../content/missions/aims.js';
import { missionOf } from '../content/missions/list.js';
import { actorOf, namesOf } from '../rules/board.js';
import { defendersOf, type Step, stepsAside } from '../rules/clash.js';
import { losersOf, openPushes, type Push } from '../rules/pushes.js';
import type { Clash, State } from '../state.js';
import { dangerFor, worthFor } from './worth.js';

/** First those that put the losers in most danger, and furthest from their aims. */
function bestPushes(state: State): Push[] {
  const losers = losersOf(state).map((hero) => ({
    danger: dangerFor(state, hero),
    aim: missionOf(state).aim(state, hero),
  }));
  return sortedBy(
    openPushes(state),
    ({ to }) => -sum(losers.map(({ danger, aim }) => danger(to) + stepsToAim(state, to, aim))),
  );
}

function bestSteps(state: State): Step[] {
  const hero = actorOf(state);
  const worth = worthFor(state, hero, missionOf(state).aim(state, hero));
  return sortedBy(stepsAside(state), ({ to }) => -worth(to));
}

export function clashOrder(state: State, { awaits }: Clash): Order {
  if (awaits === 'defend') return order('defend', ...namesOf(defendersOf(state)));
  return order(awaits, must((awaits === 'push' ? bestPushes(state) : bestSteps(state))[0]).direction);
}
