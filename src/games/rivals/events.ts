import type { Direction, Square } from '../../engine/board/grid.js';
import { verbsFor } from '../../engine/orders/verb-builder.js';
import { type Play as AnyPlay, type Position as AnyPosition } from '../../engine/verb.js';
import type { CardId, Trigger } from './content/cards.js';
import type { ItemId } from './content/items.js';
import type { Curse, State } from './state.js';

/** A hero, or a zombie, as it was when something happened to it. */
export interface Figure {
  readonly name: string;
  readonly seat: string;
  readonly at: Square;
}

/** One side of a fight, with the dice that counted. */
export interface Thrower extends Figure {
  readonly faces: number[];
}

export type FightEvent =
  | { type: 'attacked'; hero: Figure; defenders: string[] }
  | { type: 'defended'; seat: string; defenders: string[]; standing: boolean; odd?: number }
  | { type: 'sprung'; card: CardId; by: Figure }
  | { type: 'rerolled'; by: Thrower; cause: string }
  | { type: 'zombie-fight'; hero: Thrower; zombie: Thrower; down: boolean; result: 'hit' | 'fended' | 'beaten' }
  | { type: 'hero-fight'; attacker: Thrower; defender: Thrower; winner: string | null; wounds: boolean }
  | {
      type: 'pushed';
      seat: string;
      heroes: string[];
      direction: Direction;
      way: Square[];
      down: boolean;
      standing: boolean;
    }
  | { type: 'fell-back'; hero: Figure; to: Square; down: boolean }
  | { type: 'stepped'; hero: Figure; to: Square }
  | { type: 'shot'; by: Figure; with: string; target: Figure; faces: number[]; needed: number; hits: number }
  | { type: 'wounded'; who: Figure; wounds: number; health: number }
  | { type: 'died'; hero: Figure }
  | { type: 'slain'; zombie: Figure };

export type HeroEvent =
  | { type: 'arrived'; hero: Figure }
  | { type: 'activated'; hero: Figure; roll: number; steps: number }
  | { type: 'moved'; hero: Figure; way: Square[] }
  | { type: 'found'; hero: Figure; item: ItemId | null; carried: boolean }
  | { type: 'took' | 'dropped'; hero: Figure; items: ItemId[] }
  | { type: 'gave'; hero: Figure; to: string; item: ItemId }
  | { type: 'lost'; hero: Figure; item: ItemId; cause: 'broke' | 'empty' | 'reloaded' | 'torn'; roll?: number }
  | { type: 'healed'; hero: Figure }
  | { type: 'delivered'; hero: Figure; crates: number; total: number };

export type TableEvent =
  | { type: 'night'; round: number; rounds: number }
  | { type: 'dawn' }
  | { type: 'drew'; seat: string; cards: CardId[] }
  | { type: 'armed'; card: CardId; when: Trigger | null }
  | { type: 'played'; seat: string; card: CardId; target?: string }
  | { type: 'spawn-roll'; faces: number[]; zombies: number; due: boolean }
  | { type: 'spawned'; faces: number[]; squares: Square[] }
  | { type: 'shambled'; ids: number[]; ways: Square[][]; hungry: boolean }
  | { type: 'dragged'; hero: Figure; to: Square; down: boolean }
  | { type: 'curse-lifted'; building: string; kind: Curse['kind'] }
  | { type: 'pit-opened'; at: Square };

export type Event = FightEvent | HeroEvent | TableEvent;
export type Play = AnyPlay<State, Event>;
export type Position = AnyPosition<State>;

export const verb = verbsFor<State, Event>();

export function figureOf({ name, seat, at }: Figure): Figure {
  return { name, seat, at };
}
