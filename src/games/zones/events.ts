import type { Square } from '../../engine/board/grid.js';
import type { Play as AnyPlay, Position as AnyPosition } from '../../engine/verb.js';
import type { Card } from './content/cards.js';
import type { Level } from './content/levels.js';
import type { Skill } from './content/skills.js';
import type { Kind, Mob } from './content/zombies.js';
import type { Lure, Objective, State, Survivor } from './state.js';

/** A survivor as they were when something happened. */
type Figure = Pick<Survivor, 'name' | 'seat' | 'at'>;

export type SurvivorEvent = { who: Figure } & (
  | { type: 'moved'; way: Square[]; cost: number; halted?: 'zombies' | 'sighting' }
  | { type: 'searched'; cards: Card[] }
  | { type: 'door'; to: Square; open: boolean; loud: boolean }
  | { type: 'equipped'; hands: Card[] }
  | { type: 'traded' | 'asked'; friend: string; gave: Card[]; took: Card[] }
  | { type: 'went-without'; friend: string; how: 'refused' | 'withdrawn' | 'lapsed' }
  | { type: 'combined'; card: Card }
  | { type: 'dropped'; cards: Card[] }
  | {
      type: 'fought';
      weapon: Card;
      ranged: boolean;
      target: Square;
      faces: number[];
      hits: number;
      killed: Mob;
      friendly: number;
    }
  | { type: 'seated'; as: 'driver' | 'passenger' | 'outside' }
  | { type: 'drove'; way: Square[]; faces: number[]; killed: Mob }
  | { type: 'took'; objective: Objective }
  | { type: 'joined' }
  | { type: 'shouted' }
  | { type: 'singled-out' }
  | { type: 'levelled'; level: Level }
  | { type: 'learnt'; skill: Skill }
);

/** `picked`: a standing order decided who was hit. `chosen`: one decided which card was lost. */
export type Harm = { who: Figure; picked: boolean } & (
  | { type: 'spared'; by: 'vest' | Skill }
  | { type: 'wounded'; lost?: Card; chosen: boolean }
  | { type: 'died' }
);

export type ZombieEvent =
  | { type: 'attacked'; at: Square; mob: Mob }
  | {
      type: 'marched';
      from: Square;
      mob: Mob;
      lures: Lure[];
      parts: { to: Square; mob: Mob; blocked: boolean }[];
      added: Mob;
      chosen: boolean;
    }
  | { type: 'emerged'; at: Square; mob: Mob }
  | { type: 'spawned'; at: Square; mob: Mob; manhole: boolean }
  | { type: 'roused'; kinds: Kind[]; shortage: boolean }
  | { type: 'spawn-destroyed'; at: Square }
  | { type: 'happened'; text: string; opens?: readonly [Square, Square] }
  | { type: 'pursued'; cards: number }
  | { type: 'round-began'; round: number; of: number };

export type Event = SurvivorEvent | Harm | ZombieEvent;
export type EventOf<T extends Event['type']> = Extract<Event, { type: T }>;

export type Play = AnyPlay<State, Event>;
export type Position = AnyPosition<State>;

export function figureOf({ name, seat, at }: Survivor): Figure {
  return { name, seat, at };
}
