// Proof that an order, or the start of one, is legal. Only this file makes these objects, and only a CheckedOrder can
// be applied, so an order is checked once and nothing unchecked reaches an effect.

import { ok, type Result, refused } from '../../util/result.js';
import type { GameEvent, Seat } from '../events.js';
import type { Game } from '../game.js';
import { positionOf } from '../position.js';
import type { Order, Position, Verb } from '../verb.js';
import { choicesAfter, isComplete, isWhole, nextStep, type Step } from './choices.js';
import { legalOrder, legalWordsAfter, whyNotAwaited } from './legality.js';

/** A state, with one seat's position in it. */
export interface Situation<S = unknown, E extends GameEvent = GameEvent> {
  readonly game: Game<S, E>;
  readonly state: S;
  readonly position: Position<S>;
}

/** An order in full and in the game's own spelling, with the situation in which it is legal. */
class CheckedOrder<S = unknown, E extends GameEvent = GameEvent> implements Order {
  readonly verb: string;
  readonly words: readonly string[];
  readonly #situation: Situation<S, E>;

  constructor(
    situation: Situation<S, E>,
    { verb, words }: Order,
    /** The order that was checked, if it was given whole. */
    readonly typed?: Order,
  ) {
    this.#situation = situation;
    this.verb = verb;
    this.words = words;
  }

  get situation(): Situation<S, E> {
    return this.#situation;
  }

  /** A state is never changed in place, so the same object means the same position. */
  holdsFor(state: unknown, seat: Seat): boolean {
    return this.#situation.state === state && this.#situation.position.seat === seat;
  }
}

/** A verb and some words, each of which is legal after those before it. */
class CheckedStart {
  readonly #situation: Situation;
  #isComplete?: boolean;

  constructor(
    situation: Situation,
    readonly verb: Verb,
    readonly words: readonly string[],
  ) {
    this.#situation = situation;
  }

  get position(): Position {
    return this.#situation.position;
  }

  /** Checks only the new words. */
  followedBy(...typed: readonly string[]): Result<CheckedStart> {
    const words = legalWordsAfter(this.position, this.verb, this.words, typed);
    return words.ok ? ok(new CheckedStart(this.#situation, this.verb, words.value)) : words;
  }

  /** Each start that is one word longer, and leads to a legal order. */
  *continuations(): Generator<CheckedStart> {
    for (const { value } of choicesAfter(this.position, this.verb, this.words))
      yield new CheckedStart(this.#situation, this.verb, [...this.words, value]);
  }

  /** The order that the words make as they are, if they make one. */
  asOrder(): CheckedOrder | undefined {
    this.#isComplete ??= isComplete(this.position, this.verb, this.words);
    return this.#isComplete ? this.#orderOf(this.words) : undefined;
  }

  /** Fills in each word that has only one choice. Gives the order if nothing is left to choose, and else what to ask. */
  filledIn(): { readonly order: CheckedOrder } | { readonly step: Step } {
    const step = nextStep(this.position, this.verb, this.words);
    return isWhole(step) ? { order: this.#orderOf(step.words) } : { step };
  }

  #orderOf(words: readonly string[]): CheckedOrder {
    return new CheckedOrder(this.#situation, { verb: this.verb.name, words });
  }
}

export type { CheckedOrder, CheckedStart };

/** An order that has been checked already, for this state and seat, is not checked again. */
export function checkOrder<S, E extends GameEvent>(
  game: Game<S, E>,
  state: S,
  seat: Seat,
  order: Order,
): Result<CheckedOrder<S, E>> {
  if (order instanceof CheckedOrder && order.holdsFor(state, seat)) return ok(order as CheckedOrder<S, E>);
  const position = positionOf(game, state, seat);
  const legal = legalOrder(game, position, order);
  return legal.ok ? ok(new CheckedOrder({ game, state, position }, legal.value, order)) : legal;
}

/** For an order that is put together word by word. */
export function checkStart(situation: Situation, verb: Verb, typed: readonly string[] = []): Result<CheckedStart> {
  const { game, position } = situation;
  const barred = whyNotAwaited(game, position) ?? verb.refuse?.(position);
  return barred ? refused(barred) : new CheckedStart(situation, verb, []).followedBy(...typed);
}
