import { z } from 'zod';
import { squareSchema } from '../../engine/board/grid.js';
import { CARDS, TRIGGERS } from './content/cards.js';
import { ABILITIES } from './content/heroes.js';
import { ITEMS } from './content/items.js';
import { MISSION_IDS } from './content/missions/list.js';
import { idsOf } from './content/traits.js';
import { optionsSchema } from './options.js';
import { mapSchema } from './rules/map.js';

export const itemSchema = z.enum(idsOf(ITEMS));
export const cardSchema = z.enum(idsOf(CARDS));
export const abilitySchema = z.enum(idsOf(ABILITIES));

const heroSchema = z.object({
  name: z.string(),
  seat: z.string(),
  at: squareSchema,
  health: z.int(),
  wounds: z.int(),
  fightDice: z.int(),
  winsTies: z.boolean(),
  ability: abilitySchema.nullable(),
  items: z.array(itemSchema),
  /** Ids of the zombies among which it fell, and which it fights with a die fewer. */
  downAmong: z.array(z.int()),
});

const zombieSchema = z.object({
  id: z.int(),
  at: squareSchema,
  /** Left in this turn. */
  steps: z.int(),
  /** Only a dead hero has one. */
  name: z.string().optional(),
  health: z.int(),
  wounds: z.int(),
});

/** The go of the hero who is acting. */
const goSchema = z.object({
  hero: z.string(),
  /** The last thing that it did, which decides what may follow. */
  stage: z.enum(['begun', 'moved', 'halted', 'searched', 'gave', 'shot']),
  steps: z.int(),
});

/** A fight between heroes that waits for a choice. The attacker is the hero who is acting. */
const clashSchema = z.object({
  /** Counts the fights between heroes in this turn. */
  number: z.int(),
  /** The attacker's last space before the defenders'. */
  from: squareSchema,
  awaits: z.enum(['defend', 'push', 'step']),
  chooser: z.string(),
  /** Who is to be pushed, and how far at most. */
  losers: z.array(z.string()),
  distance: z.int(),
});

const heldSchema = z.object({
  /** `null` in the view of another seat. */
  card: cardSchema.nullable(),
  armed: z.enum(idsOf(TRIGGERS)).nullable(),
});

/** Piles have no order: cards are drawn from them at random. */
const pileSchema = z.array(z.union([itemSchema, cardSchema]));
const deckSchema = z.object({ pile: pileSchema, discards: pileSchema });

export const stateSchema = z.object({
  options: optionsSchema,
  mission: z.enum(MISSION_IDS).nullable(),
  map: mapSchema,
  pits: z.array(squareSchema),
  truck: squareSchema.nullable(),
  /** In turn order, after the zombies. `owed` heroes arrive as the team's next turn begins. */
  teams: z.array(z.object({ seat: z.string(), home: squareSchema, crates: z.int(), owed: z.int() })),
  turn: z.string(),
  turnNumber: z.int(),
  round: z.int(),
  heroes: z.array(heroSchema),
  zombies: z.array(zombieSchema),
  nextId: z.int(),
  /** Items on the ground. */
  loot: z.array(z.object({ at: squareSchema, item: itemSchema })),
  /** Buildings under a card, until round `ends` begins. */
  curses: z.array(z.object({ building: z.string(), kind: z.enum(['dark', 'seized']), ends: z.int() })),
  decks: z.object({ heroes: deckSchema, zombies: deckSchema }),
  /** By seat. */
  hands: z.record(z.string(), z.array(heldSchema)),
  spawnDue: z.boolean(),
  go: goSchema.nullable(),
  /** Heroes whose go in this turn is over. */
  gone: z.array(z.string()),
  /** The pairs of heroes that have fought in this turn. */
  fought: z.array(z.object({ attacker: z.string(), defender: z.string() })),
  clash: clashSchema.nullable(),
  /** The heroes picked so far to fight odd zombies, while the zombies' turn waits for more. */
  picked: z.array(z.string()).nullable().default(null),
  kills: z.int(),
  deaths: z.int(),
  outcome: z.object({ winners: z.array(z.string()), ending: z.string(), summary: z.string() }).nullable(),
});

export type State = z.infer<typeof stateSchema>;
export type Hero = z.infer<typeof heroSchema>;
export type Zombie = z.infer<typeof zombieSchema>;
export type Go = z.infer<typeof goSchema>;
export type Clash = z.infer<typeof clashSchema>;
export type Held = z.infer<typeof heldSchema>;
export type Team = State['teams'][number];
export type Curse = State['curses'][number];
export type DeckCard = z.infer<typeof pileSchema>[number];

/** The map and the options never change in play, so a copy shares them. */
export function copyOf({ map, options, ...changing }: State): State {
  return { map, options, ...structuredClone(changing) };
}
