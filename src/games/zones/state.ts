import { z } from 'zod';
import { squareSchema } from '../../engine/board/grid.js';
import { type Migration } from '../../util/schemas.js';
import { cardSchema } from './content/cards.js';
import { ownKindSchema, ownWeaponSchema } from './content/own.js';
import { skillSchema } from './content/skills.js';
import { spawnRowSchema } from './content/spawn-deck.js';
import { kindSchema, mobSchema } from './content/zombies.js';
import { optionsSchema } from './options.js';

export const SEATS = ['player-1', 'player-2', 'player-3', 'player-4', 'player-5', 'player-6'] as const;

const zones = z.array(squareSchema);
const cards = z.array(cardSchema);
const names = z.array(z.string());
const pair = z.tuple([squareSchema, squareSchema]);

/** Once its key is taken, a `locked` door is `unlocked`, and anyone can open it. */
const doorSchema = z.object({ between: pair, state: z.enum(['open', 'closed', 'locked', 'unlocked']) });

/** Replaced and never changed in place, because what is worked out from a map is cached. */
const mapSchema = z.object({ rows: z.array(z.string()), doors: z.array(doorSchema), walls: z.array(pair) });

const survivorSchema = z.object({
  /** Any string: a stored game may hold a name that a mission file can no longer give. */
  name: z.string(),
  seat: z.string(),
  at: squareSchema,
  xp: z.int(),
  wounds: z.int(),
  hands: cards,
  reserve: cards,
  /** Just found, with no slot to go in. Dropped at the survivor's next action, unless room is made first. */
  loose: cards,
  skills: z.array(skillSchema),
  /** Actions spent in this round. */
  spent: z.int(),
  /** What can be used once a round, and has been. */
  used: z.array(z.union([skillSchema, z.literal('search')])),
  /** `equip` is free until the survivor's next action. */
  mayRearrange: z.boolean(),
  /** An action was paid for `equip`, and the trade that goes with it is still to be had. */
  mayTrade: z.boolean().optional(),
  /** Has asked another seat for a card in this round, and not got it. */
  hasAsked: z.boolean().optional(),
  /** Takes no more actions in this round. */
  done: z.boolean(),
});

/** As the survivor `name` sees it. */
const tradeSchema = z.object({ name: z.string(), friend: z.string(), gave: cards, took: cards });

const carSchema = z.object({ at: squareSchema, driver: z.string().nullable(), passengers: names });

const objectiveSchema = z.object({
  at: squareSchema,
  xp: z.int(),
  gives: cardSchema.optional(),
  unlocks: pair.optional(),
});

const goalSchema = z.object({
  objectives: z.boolean(),
  supplies: z.int(),
  spawns: z.boolean(),
  exit: squareSchema.optional(),
  byCar: z.boolean(),
  /** The round that must have ended. */
  survive: z.int().optional(),
  kills: z.int().optional(),
});

/** It is set off by a `round` or by the `objective` of a zone. A view holds only that much of it. */
const eventSchema = z.object({
  round: z.int().optional(),
  every: z.int().optional(),
  objective: squareSchema.optional(),
  text: z.string(),
  at: squareSchema.optional(),
  zombies: mobSchema.optional(),
  noise: z.int().optional(),
  /** `at` becomes a spawn zone. */
  spawns: z.boolean().optional(),
  opens: pair.optional(),
});

const missionSchema = z.object({
  title: z.string(),
  story: z.string(),
  goal: goalSchema.nullable(),
  driving: z.boolean(),
  rounds: z.int(),
  /** How many survivors may die. */
  losses: z.int().optional(),
  weapons: z.array(ownWeaponSchema),
  zombies: z.array(ownKindSchema),
  events: z.array(eventSchema),
});

/** What a group of zombies is drawn to. `what` names it: "Ann", "the shotgun". */
const lureSchema = z.object({ at: squareSchema, what: z.string(), seen: z.boolean() });

/** Part of an extra activation for want of figures, which cannot set off another. */
const roused = z.boolean().optional();
/** Dealt by a survivor. */
const friendly = z.boolean().optional();

const marchSchema = z.object({
  do: z.literal('march'),
  from: squareSchema,
  mob: mobSchema,
  /** The equally good first steps. */
  towards: zones,
  lures: z.array(lureSchema),
  roused,
});
const hitsSchema = z.object({ do: z.literal('hits'), among: names, hits: z.int(), damage: z.int(), friendly });
const woundSchema = z.object({ do: z.literal('wound'), name: z.string(), picked: z.boolean(), friendly });

const stepSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal('attack'), kinds: z.array(kindSchema), roused }),
  z.object({ do: z.literal('advance'), kinds: z.array(kindSchema), except: zones, roused }),
  z.object({ do: z.literal('rouse'), kinds: z.array(kindSchema) }),
  marchSchema,
  hitsSchema,
  woundSchema,
  z.object({ do: z.literal('spawn'), at: squareSchema }),
  z.object({ do: z.literal('event'), index: z.int() }),
  z.object({ do: z.literal('pursuit') }),
  z.object({ do: z.literal('new-round') }),
]);

export const stateSchema = z.object({
  options: optionsSchema,
  mission: missionSchema,
  map: mapSchema,
  spawns: zones,
  manholes: zones,
  /** The letters of the buildings that have spawned. */
  opened: names,
  round: z.int(),
  /** In this round's order of play. */
  seats: names,
  survivors: z.array(survivorSchema),
  dead: z.array(z.object({ name: z.string(), seat: z.string(), at: squareSchema.optional(), friendly })),
  /** The dead of a campaign's earlier missions, whose names no newcomer takes. */
  fallenBefore: names,
  kills: z.int(),
  zombies: z.record(squareSchema, mobSchema),
  noise: z.array(z.object({ at: squareSchema, count: z.int(), cause: z.string() })),
  cars: z.array(carSchema),
  objectives: z.array(objectiveSchema),
  /** A scenario's `stacked` cards come first, in order. The `pile` has no order. */
  searchDeck: z.object({ stacked: cards, finite: z.boolean(), pile: cards, discards: cards }),
  spawnDeck: z.object({ stacked: z.array(spawnRowSchema), finite: z.boolean(), pile: z.array(z.int()) }),
  /** What has yet to happen by itself, in order. */
  agenda: z.array(stepSchema),
  /** A step that waits for a seat's choice. The answer that its standing order would give is first. */
  question: z
    .object({
      step: z.discriminatedUnion('do', [marchSchema, hitsSchema, woundSchema]),
      seat: z.string(),
      answers: names,
    })
    .nullable(),
  /** Trades that wait for the friend's yes, oldest first. */
  requests: z.array(tradeSchema),
  ending: z.enum(['won', 'all-dead', 'losses', 'friendly-fire', 'time']).nullable(),
});

export type State = z.infer<typeof stateSchema>;
export type ZoneMap = State['map'];
export type Door = z.infer<typeof doorSchema>;
export type Survivor = z.infer<typeof survivorSchema>;
export type Trade = z.infer<typeof tradeSchema>;
export type Car = z.infer<typeof carSchema>;
export type Objective = z.infer<typeof objectiveSchema>;
export type MissionEvent = z.infer<typeof eventSchema>;
export type Lure = z.infer<typeof lureSchema>;
export type Step = z.infer<typeof stepSchema>;
export type StepOf<T extends Step['do']> = Extract<Step, { do: T }>;
export type Question = NonNullable<State['question']>;

export const migrations: readonly Migration[] = [
  // Missions gained content of their own, kills are counted, and a trade can wait for a yes.
  (stored) => {
    const { mission, ...state } = z.looseObject({ mission: z.looseObject({}) }).parse(stored);
    return {
      ...state,
      mission: { ...mission, weapons: [], zombies: [], events: [] },
      fallenBefore: [],
      kills: 0,
      requests: [],
    };
  },
];

/** Shares the map, so that the ways worked out on it last from one order to the next. */
export function copyOf({ map, options, mission, ...changing }: State): State {
  return { map, options, mission, ...structuredClone(changing) };
}
