import { draftOrders } from '../../engine/bots/bots.js';
import { positionIn } from '../../engine/position.js';
import type { Order } from '../../engine/verb.js';
import { type BotQuestion, gameNamed } from '../services.js';

export function answer({ gameId, view, seat, level, seed }: BotQuestion): Order[] {
  return draftOrders(gameNamed(gameId), positionIn(view, seat), level, seed);
}
