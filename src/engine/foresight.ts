import { seededDice, seededSource } from './dice.js';
import type { Game } from './game.js';
import { legalOrder, previewOf } from './legality.js';
import { applyOrder } from './play.js';
import { positionOf } from './position.js';
import type { Mark } from './scene.js';
import type { Order, Position } from './verb.js';

/** The previews of some orders in turn, on a state imagined from the view. Nothing after a roll can be foreseen. */
export function marksOfOrders(game: Game, at: Position, orders: readonly Order[]): Mark[] {
  const marks: Mark[] = [];
  let state = game.imagine ? game.imagine(at, seededDice(0)) : at.view;
  for (const order of orders) {
    const now = positionOf(game, state, at.seat);
    const legal = legalOrder(game, now, order);
    if (legal.ok) marks.push(...(previewOf(game, now, legal.value).marks ?? []));
    const applied = applyOrder(game, state, at.seat, order, { chance: seededSource(0) });
    if (!applied.ok || applied.value.revealing) break;
    state = applied.value.state;
  }
  return marks;
}
