import type { Order } from '../../../engine/verb.js';
import type { Position } from '../events.js';
import { ZOMBIES } from '../state.js';
import { survivorOrders } from './survivors.js';
import { zombieOrders } from './zombies.js';
export function normalBot(position: Position): Order[] {
  return position.seat === ZOMBIES ? zombieOrders(position) : survivorOrders(position);
}
