import type { Memo } from '../util/memo.js';
import type { Result } from '../util/result.js';
import { ok } from '../util/result.js';
import type { Square } from './board/grid.js';
import type { Dice } from './chance/dice.js';
import type { Audience, GameEvent, Seat } from './events.js';
import type { Mark } from './scene.js';

/** The verb that every game has. */
export const END = 'end';
/** The verb that takes a piece to a square. */
export const MOVE = 'move';

/** A verb and its arguments, a word each: `move d1 d4`. */
export interface Order {
  readonly verb: string;
  readonly words: readonly string[];
}

/** What one seat knows. Choices, refusals, previews and bots get only this, so they cannot leak. */
export interface Position<S = unknown> {
  readonly view: S;
  readonly seat: Seat;
  /** Computes once for this position, for work that many choices share. */
  readonly remember: Memo;
}

/** An order being carried out. */
export interface Play<S = unknown, E extends GameEvent = GameEvent> {
  /** A copy of the whole state, to change in place. */
  readonly state: S;
  readonly dice: Dice;
  emit(event: E, audience?: Audience): void;
  /** The value of one of the game's standing orders for a seat. */
  standing(seat: Seat, key: string): string;
}

export interface Choice<V extends string = string> {
  /** One word, as it is typed in an order. */
  readonly value: V;
  /** For buttons and menus, up to about 25 characters. Default: the value. */
  readonly label?: string;
  /** A cost, a chance or a reason to choose it. */
  readonly detail?: string;
  /** Where to mark it on the picture. Default: the value, for a square. */
  readonly at?: Square;
  /** For a piece that is named by its square: what stays the same when it moves, so that it stays selected. */
  readonly id?: string;
  /** Another word that means this choice; see `Argument.nicknames`. */
  readonly nickname?: string;
  /** For a piece that has had its orders, though it could take another: the selection moves on from it. */
  readonly done?: boolean;
}

/** One word of an order, which is read as a `T`. `args` holds the values of the arguments before it. */
export interface Argument<S = unknown, A = Values, T = unknown> {
  /** A `name` must be among the candidates, in any letter case. A `place` is such a name or any square. */
  readonly form: 'square' | 'direction' | 'number' | 'name' | 'place';
  /** The slash command option that carries it. Only a first argument can be the `piece`, and it may be left out. */
  readonly option: 'piece' | 'target' | 'with';
  /** Asks for it: "Move where?" */
  readonly prompt: string;
  /** Words that are accepted in place of a square, and matched to a candidate's `nickname`. */
  readonly nicknames?: readonly string[];
  /**
   * Every word that could be legal, best first. Those that are refused, or that lead nowhere, are not offered.
   * In a list, `earlier` holds the values so far.
   */
  readonly candidates: (position: Position<S>, args: A, earlier: readonly T[]) => Iterable<Choice | string>;
  /** The candidates' values in any order. Where ranking them is slow, this spares it when a word is only checked. */
  readonly names?: (position: Position<S>) => readonly string[];
  /** What any word of the right form stands for, or why it stands for nothing. An effect gets what it finds in the state. */
  readonly read: (position: Position<S>, word: string, args: A) => Result<T>;
  /** Why this value cannot be, and what would work. */
  readonly refuse?: (position: Position<S>, value: T, args: A, earlier: readonly T[]) => string | undefined;
  /** For a square that pieces head for together: how far one would have to go from other squares. By default, straight. */
  readonly distanceTo?: (position: Position<S>, goal: Square, args: A) => (from: Square) => number;
  /** For a `place`: beside its candidates, the panel lets any legal square be picked on the board. */
  readonly anySquare?: boolean;
}

/** An argument in its place in a verb. */
export interface VerbArgument extends Argument {
  /** Only last arguments can be optional. */
  readonly optional: boolean;
  /** The last argument can take many words. */
  readonly list: boolean;
}

/** The values of a verb's arguments, by name. */
export type Values = Readonly<Record<string, unknown>>;

export interface Preview {
  /** The way, the cost, the chances. */
  readonly text?: string;
  readonly marks?: readonly Mark[];
  /** Show this and ask before doing it: in the `panel` only, or `always`, as when it may kill one's own piece. */
  readonly ask?: 'panel' | 'always';
}

export interface VerbHeading<S> {
  readonly name: string;
  /** One line for help, up to 90 characters. */
  readonly summary: string;
  /** The heading in the game's rulebook that explains it. */
  readonly rule: string;
  /** Housekeeping, such as dropping a card. Its choices are never one tap away, and it keeps no piece selected. */
  readonly aside?: boolean;
  /** Why this seat cannot use the verb now, whatever the arguments. */
  refuse?(position: Position<S>): string | undefined;
}

export interface VerbBody<S, E extends GameEvent, A> {
  /** Why a finished order cannot be, where no single argument is at fault. */
  refuseWhole?(position: Position<S>, args: A): string | undefined;
  /** What a legal order would do. A list that can go on is previewed as it grows. */
  preview?(position: Position<S>, args: A): Preview | undefined;
  /** Carries out a legal order for `seat`. */
  effect(play: Play<S, E>, args: A, seat: Seat): void;
}

/** One declaration drives slash commands, autocomplete, the panel, validation, bots and property tests. See `verbsFor`. */
export interface Verb<S = unknown, E extends GameEvent = GameEvent> extends VerbHeading<S>, VerbBody<S, E, Values> {
  /** In the order in which they are typed. */
  readonly args: Readonly<Record<string, VerbArgument>>;
}

export function order(verb: string, ...words: string[]): Order {
  return { verb, words };
}

export function orderText({ verb, words }: Order): string {
  return [verb, ...words].join(' ');
}

export function lineOf(orders: readonly Order[]): string {
  return orders.map(orderText).join('; ');
}

/** The argument that the word at `index` belongs to. */
export function argumentAt(verb: Verb, index: number): VerbArgument | undefined {
  const args = Object.values(verb.args);
  const last = args.at(-1);
  return args[index] ?? (last?.list ? last : undefined);
}

export function fewestWords(verb: Verb): number {
  return Object.values(verb.args).filter((argument) => !argument.optional).length;
}

export function takesPiece(verb: Verb): boolean {
  return argumentAt(verb, 0)?.option === 'piece';
}

/** Reads the start of an order, or all of it. A list that has no words is empty, and any other argument undefined. */
export function readWords(position: Position, verb: Verb, words: readonly string[]): Result<Values> {
  const values: Record<string, unknown> = {};
  let index = 0;
  for (const [name, { read, list }] of Object.entries(verb.args)) {
    const own: unknown[] = [];
    for (const word of words.slice(index, list ? undefined : ++index)) {
      const value = read(position, word, values);
      if (!value.ok) return value;
      own.push(value.value);
    }
    values[name] = list ? own : own[0];
  }
  return ok(values);
}

/** For words that have been checked. */
export function valuesOf(position: Position, verb: Verb, words: readonly string[]): Values {
  const values = readWords(position, verb, words);
  if (!values.ok) throw new Error(`"${orderText({ verb: verb.name, words })}" was not checked: ${values.reason}`);
  return values.value;
}

/** "move FROM TO", "horde [TARGET]" */
export function usageOf(verb: Verb): string {
  const args = Object.entries(verb.args).map(([name, { list, optional }]) => {
    const word = name.toUpperCase() + (list ? '...' : '');
    return optional ? `[${word}]` : word;
  });
  return [verb.name, ...args].join(' ');
}
