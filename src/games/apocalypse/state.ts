import { z } from 'zod';
import { SIDES } from '../../engine/board/grid.js';
import type { Migration } from '../../util/schemas.js';
import { commandSchema, outfitSchema } from './army/army.js';
import { profileSchema } from './army/profile.js';
import { optionsSchema } from './options.js';

export const ZOMBIES = 'zombies';
export const PLAYER_SEATS = ['player-1', 'player-2', 'player-3'] as const;
export const SEAT_LABELS = { 'player-1': 'Blue army', 'player-2': 'Orange army', 'player-3': 'Purple army' } as const;
/** The `seat` of what belongs to neither side, such as a barricade. */
export const NOBODY = 'nobody';
export const CAMPS = ['survivors', 'zombies'] as const;
export const ROUNDS = 6;
export const POWER_NAMES = ['scorch', 'ward', 'mire'] as const;
export const FEATURES = ['ruin', 'wood', 'building'] as const;

/** A square as a number: 48 times its row, plus its column. */
const cell = z.int();

/** A profile in play. Models refer to one by its index, which keeps hundreds of grunts small. */
const kindSchema = profileSchema.extend({
  nature: z.enum(['survivor', 'grunt', 'brute', 'first-zombie', 'barricade']),
  seat: z.string(),
  columns: z.int(),
  rows: z.int(),
  /** The unit in which it was mustered, and to which it goes back when it detaches. */
  home: z.string().optional(),
  outfit: outfitSchema.optional(),
  warlord: z.boolean().optional(),
  /** The Feel No Pain that its list bought for it on top of Tenacity. */
  tenacity: z.int().optional(),
  /** Of a Brute: the kind that it was in life. */
  risenFrom: z.int().optional(),
});

const modelSchema = z.object({
  kind: z.int(),
  /** Its bottom left square. Meaningless aboard a transport. */
  at: cell,
  /** Wounds or hull points. */
  lost: z.int().optional(),
  healed: z.int().optional(),
  /** Indexes of weapons that are used up, and of those that are destroyed. */
  spent: z.array(z.int()).optional(),
  broken: z.array(z.int()).optional(),
  immobilised: z.boolean().optional(),
  exploded: z.boolean().optional(),
  forgotten: z.array(z.enum(POWER_NAMES)).optional(),
  /** The turn in which it stayed where it was while others of its unit moved. */
  stoodIn: z.int().optional(),
  /** The turn in which others of its unit have shot, built or repaired, and it has yet to. */
  freeIn: z.int().optional(),
  /** The turn in which a risen HQ counts as charging. */
  chargesIn: z.int().optional(),
  /** The last turn of a psyker's surge. */
  surgesUntil: z.int().optional(),
});

export const STEPS = ['move', 'cast', 'shoot', 'charge'] as const;

/** What a unit has done in this turn. */
const activitySchema = z.object({
  /** The last step that it took. */
  step: z.enum(STEPS).optional(),
  /** Inches, in its move and in its run. */
  moved: z.number().optional(),
  ran: z.number().optional(),
  jumped: z.boolean().optional(),
  /** Why it cannot charge. */
  noCharge: z.string().optional(),
  /** It regrouped, so that it moves 3 and fires snap shots. */
  regrouped: z.boolean().optional(),
  /** It got out of a transport, or someone got out of it or into it. */
  changedOver: z.boolean().optional(),
  cast: z.array(z.enum(POWER_NAMES)).optional(),
  shotAt: z.string().optional(),
  /** What it charged, or what a horde was told to hunt. */
  prey: z.string().optional(),
  held: z.boolean().optional(),
  charged: z.enum(['ordered', 'disordered']).optional(),
  /** It charged through difficult terrain. */
  hampered: z.boolean().optional(),
  wasCharged: z.boolean().optional(),
  firedOverwatch: z.boolean().optional(),
  casualties: z.int().optional(),
});

const unitSchema = z.object({
  name: z.string(),
  /** Who gives it orders. */
  seat: z.string(),
  models: z.array(modelSchema),
  /** How many models it had at full strength. */
  size: z.int(),
  did: activitySchema,
  /** The last turn of each. */
  until: z.partialRecord(z.enum(['shaken', 'stunned', 'pinned', 'warded', 'mired']), z.int()),
  aboard: z.string().optional(),
  fleeingTo: z.enum(SIDES).optional(),
  /** Of a barricade. */
  builder: z.string().optional(),
});

const playerSchema = commandSchema.extend({
  seat: z.string(),
  army: z.string(),
  /** Silenced noise that has not yet added up to a grunt, in quarters. */
  quarters: z.int(),
});

const byEdge = z.record(z.enum(SIDES), z.int());

export const stateSchema = z.object({
  options: optionsSchema,
  players: z.array(playerSchema),
  zombiePlayer: z.boolean(),
  /** Whether grunts come in at the edges. */
  spawning: z.boolean(),
  /** Null until the roll-off. */
  first: z.enum(CAMPS).nullable(),
  /** Counts each side's turns from 0, so there are two to a round. */
  turn: z.int(),
  /** Empty when the game is over. */
  awaited: z.array(z.string()),
  terrain: z.array(z.object({ kind: z.enum(FEATURES), from: cell, to: cell })),
  kinds: z.array(kindSchema),
  units: z.array(unitSchema),
  /** Grunts that come with the next spawn: those drawn by noise, and those that found no room. */
  coming: byEdge,
  warpDice: z.object({ survivors: z.int(), zombies: z.int() }),
  hordesNamed: z.int(),
  barricadesNamed: z.int(),
  firstZombieToCome: z.boolean(),
});

/** Version 1 kept each player's limit on barricades, which now follows from their living Troops. */
function withoutBarricadeLimits(stored: unknown): unknown {
  const state = z.looseObject({ players: z.array(z.looseObject({})) }).parse(stored);
  return { ...state, players: state.players.map(({ barricades, ...player }) => player) };
}

export const migrations: readonly Migration[] = [withoutBarricadeLimits];

export type State = z.infer<typeof stateSchema>;
export type Kind = z.infer<typeof kindSchema>;
export type Model = z.infer<typeof modelSchema>;
export type Unit = z.infer<typeof unitSchema>;
export type Player = z.infer<typeof playerSchema>;
export type Step = (typeof STEPS)[number];
export type Camp = (typeof CAMPS)[number];
export type Condition = keyof Unit['until'];
export type PowerName = (typeof POWER_NAMES)[number];

/**
 * For an order to change. It shares what orders only ever replace, and never change in place: the options, the terrain,
 * each kind, and the lists inside a model or a unit's activity.
 */
export function copyOf(state: State): State {
  return {
    ...state,
    players: state.players.map((player) => ({ ...player })),
    kinds: [...state.kinds],
    units: state.units.map((unit) => ({
      ...unit,
      models: unit.models.map((model) => ({ ...model })),
      did: { ...unit.did },
      until: { ...unit.until },
    })),
    coming: { ...state.coming },
    warpDice: { ...state.warpDice },
  };
}

export function roundOf({ turn }: State): number {
  return Math.floor(turn / 2) + 1;
}

export function otherCamp(camp: Camp): Camp {
  return camp === 'zombies' ? 'survivors' : 'zombies';
}

export function campInTurn({ turn, first }: State): Camp {
  return (turn % 2 === 0) === (first === 'zombies') ? 'zombies' : 'survivors';
}

export function campOf(seat: string): Camp {
  return seat === ZOMBIES ? 'zombies' : 'survivors';
}

/** The seat whose luck a die counts towards. Those of barricades and of the automaton count towards nobody's. */
export function rollerOf(state: State, seat: string): string | null {
  return seat === NOBODY || (seat === ZOMBIES && !state.zombiePlayer) ? null : seat;
}

/** The number of the next turn of a unit's side. */
export function nextTurnOf(state: State, { seat }: Unit): number {
  return state.turn + (campInTurn(state) === campOf(seat) ? 2 : 1);
}
