import type { Side, Square } from '../../engine/board/grid.js';
import { verbsFor } from '../../engine/orders/verb-builder.js';
import type { Play as AnyPlay, Position as AnyPosition } from '../../engine/verb.js';
import type { Camp, PowerName, State } from './state.js';

/** A unit as it was when something happened to it. */
export interface Figure {
  readonly name: string;
  readonly seat: string;
  readonly at: Square;
}

/** The sum of a unit's attacks on one target. Each string holds the faces of that step's dice. */
export interface Tally {
  attacks: number;
  hits: number;
  lethal: number;
  /** Wounds or hull points lost. */
  wounds: number;
  slain: number;
  /** The target is a vehicle or barricade. */
  hull?: boolean;
  dice: { hit: string; wound: string; save: string };
}

export type Gait = 'moved' | 'ran' | 'thrust' | 'disengaged' | 'fell back' | 'got out' | 'consolidated';
export type Damage = 'shaken' | 'stunned' | 'disarmed' | 'immobilised' | 'exploded' | 'wrecked';
export type Hazard =
  'dangerous terrain' | 'an overheated gun' | 'a stray blast' | 'an explosion' | 'the perils' | 'the wreck';
export type Fate = 'wiped out' | 'fled the table' | 'trapped' | 'run down' | 'torn down';
export type Test = 'fear' | 'morale' | 'regroup' | 'pinning';

export type Event =
  | { type: 'rolled-off'; survivors: number; zombies: number; first: Camp }
  | {
      type: 'spawned';
      edges: { side: Side; dice: number[]; drawn: number; placed: number; held: number; at?: Square }[];
    }
  | { type: 'summoned'; at: Square }
  | { type: 'moved'; unit: Figure; gait: Gait; to: Square; inches: number; dice: number[] }
  | { type: 'stuck'; unit: Figure; dice: number[] }
  | { type: 'hordes-moved'; moves: { unit: Figure; to: Square; prey: string; dice: number[] }[] }
  | { type: 'merged'; into: string; hordes: string[]; size: number }
  | { type: 'steered'; unit: Figure; prey?: Figure }
  | { type: 'joined'; unit: Figure; host: Figure; how: 'attached' | 'detached' | 'embarked' }
  | ({ type: 'shot'; target: Figure } & Volley)
  | { type: 'overwatch'; target: Figure; volleys: Volley[] }
  | { type: 'heard'; unit: Figure; inches: number; noise: Noise }
  | { type: 'charged'; unit: Figure; target: Figure; needed: number; dice: number[]; reached: boolean }
  | { type: 'fought'; blows: { unit: Figure; target: Figure; tally: Tally }[] }
  | { type: 'harmed'; unit: Figure; by: Hazard; wounds: number; slain: number }
  | { type: 'damaged'; unit: Figure; damage: Damage; roll?: number }
  | { type: 'tested'; unit: Figure; test: Test; dice: number[]; needed: number; passed: boolean }
  | { type: 'lost'; unit: Figure; how: Fate }
  | { type: 'warlord-fell'; army: string; name: string; at: Square }
  | { type: 'plague'; dice: number[]; risen: { name: string; at: Square }[] }
  | { type: 'healed'; unit: Figure; dice: number[]; wounds: number }
  | { type: 'built'; unit: Figure; dice: number[]; barricades: Figure[] }
  | { type: 'repaired'; unit: Figure; target: Figure; dice: number[]; mended: number }
  | { type: 'warp-dice'; roll: number; survivors: number; zombies: number }
  | {
      type: 'cast';
      unit: Figure;
      target: Figure;
      power: PowerName;
      dice: number[];
      denial: number[];
      result: 'failed' | 'denied' | 'worked';
      tally?: Tally;
    }
  | { type: 'perils'; unit: Figure; roll: number }
  | { type: 'extracted'; armies: string[] };

export interface Noise {
  readonly grunts: number;
  readonly side: Side;
  /** The D6 behind it; a D3 is one halved. */
  readonly dice: number[];
}

export interface Volley {
  readonly unit: Figure;
  readonly tally: Tally;
  readonly noise: Noise;
}

export type Play = AnyPlay<State, Event>;
export type Position = AnyPosition<State>;

export const verb = verbsFor<State, Event>();
