import { type Order, order } from '../../../engine/verb.js';
import { isAction } from '../content/cards.js';
import type { Position } from '../events.js';
import { namesOf } from '../rules/board.js';
import { handOf } from '../rules/decks.js';
import { awaitedOdd } from '../rules/shares.js';
import { ZOMBIES } from '../rules/sides.js';
import { firstForOdd } from '../rules/standing-orders.js';
import { type State } from '../state.js';
import { clashOrder } from './clash.js';
import { teamOrder } from './team.js';
import { zombiesOrder } from './zombies.js';

/** Arms every fight card that is not armed yet, for the next fight. */
export function armingOrders(view: State, seat: string): Order[] {
  return handOf(view, seat).flatMap(({ card, armed }) =>
    card && !armed && !isAction(card) ? [order('arm', card)] : [],
  );
}

/** What comes before any plan: a choice that the game waits for, or cards to arm. */
export function dueOrders({ view, seat }: Position): Order[] | undefined {
  const odd = awaitedOdd(view);
  if (odd) return [order('defend', ...namesOf(firstForOdd(view, odd)))];
  if (view.clash) return [clashOrder(view, view.clash)];
  const arming = armingOrders(view, seat);
  return arming.length > 0 ? arming : undefined;
}

export function normalBot(position: Position): Order[] {
  return dueOrders(position) ?? [position.seat === ZOMBIES ? zombiesOrder(position) : teamOrder(position)];
}
