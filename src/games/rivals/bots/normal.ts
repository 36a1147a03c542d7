import { type Order, order } from '../../../engine/verb.js';
import { isAction } from '../content/cards.js';
import type { Position } from '../events.js';
import { handOf } from '../rules/decks.js';
import { ZOMBIES } from '../rules/sides.js';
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

export function normalBot(position: Position): Order[] {
  const { view, seat } = position;
  if (view.clash) return [clashOrder(view, view.clash)];
  const arming = armingOrders(view, seat);
  if (arming.length > 0) return arming;
  return [seat === ZOMBIES ? zombiesOrder(position) : teamOrder(position)];
}
