import { createHash } from 'node:crypto';
import { seededDice, seededSource } from '../chance/dice.js';
import type { Game } from '../game.js';
import { applyOrder } from '../play.js';
import { positionOf } from '../position.js';
import { type Order, orderText, type Position, type Preview } from '../verb.js';
import { legalOrder, previewOf } from './legality.js';

const DIGEST_LENGTH = 6;

/** A legal order, and what it would do. */
export interface Foreseen {
  readonly order: Order;
  readonly preview: Preview;
}

/** The previews of some orders in turn, on a state imagined from the view. Nothing after a roll can be foreseen. */
export function foresee(game: Game, position: Position, [first, ...rest]: readonly Order[]): Foreseen[] {
  const legal = first && legalOrder(game, position, first);
  if (!legal?.ok) return [];
  const order = legal.value;
  return [{ order, preview: previewOf(game, position, order) }, ...foreseeAfter(game, position, order, rest)];
}

/** The same for the orders that follow a legal one. */
export function foreseeAfter(game: Game, position: Position, legal: Order, rest: readonly Order[]): Foreseen[] {
  if (rest.length === 0) return [];
  const state = game.secrets.imagine(position, seededDice(0));
  const applied = applyOrder(game, state, position.seat, legal, { chance: seededSource(0) });
  if (!applied.ok || applied.value.revealing) return [];
  return foresee(game, positionOf(game, applied.value.state, position.seat), rest);
}

/** Short enough for a button to carry, so that a press can tell whether the order would still do the same. */
export function digestOf({ order, preview: { text, marks, ask } }: Foreseen): string {
  const whole = JSON.stringify([orderText(order), text, marks, ask]);
  return createHash('sha256').update(whole).digest('base64url').slice(0, DIGEST_LENGTH);
}
