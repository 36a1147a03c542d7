import { createHash } from 'node:crypto';
import { seededDice, seededSource } from '../chance/dice.js';
import type { Game } from '../game.js';
import { applyOrder } from '../play.js';
import { positionOf } from '../position.js';
import { type Order, orderText, type Position, type Preview } from '../verb.js';
import { legalOrder, previewOf } from './legality.js';

const DIGEST_LENGTH = 6;

/** A legal order, and what it would do. */
export interface Previewed {
  readonly order: Order;
  readonly preview: Preview;
}

export interface Foreseen extends Previewed {
  /** In which it would be given. */
  readonly position: Position;
  /** It rolls dice, reveals something or passes the turn, so it cannot be undone. */
  readonly final: boolean;
}

/** The position after an order, from a state imagined from the view. There is none after an order that is final. */
export function positionAfter(game: Game, position: Position, order: Order): Position | undefined {
  const state = game.secrets.imagine(position, seededDice(0));
  const applied = applyOrder(game, state, position.seat, order, { chance: seededSource(0) });
  if (!applied.ok || applied.value.revealing || applied.value.handover) return undefined;
  return positionOf(game, applied.value.state, position.seat);
}

/** Some orders in turn, as far as the first that is illegal or final. Each is worked out when it is asked for. */
export function* foreseeing(game: Game, position: Position, [first, ...rest]: readonly Order[]): Generator<Foreseen> {
  const legal = first && legalOrder(game, position, first);
  if (!legal?.ok) return;
  const order = legal.value;
  const after = positionAfter(game, position, order);
  yield { order, preview: previewOf(game, position, order), position, final: !after };
  if (after) yield* foreseeing(game, after, rest);
}

export function foresee(game: Game, position: Position, orders: readonly Order[]): Foreseen[] {
  return [...foreseeing(game, position, orders)];
}

/** Short enough for a button to carry, so that a press can tell whether the order would still do the same. */
export function digestOf({ order, preview: { text, marks, ask } }: Previewed): string {
  const whole = JSON.stringify([orderText(order), text, marks, ask]);
  return createHash('sha256').update(whole).digest('base64url').slice(0, DIGEST_LENGTH);
}
