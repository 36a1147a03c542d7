import { z } from 'zod';
import { squareSchema } from '../../engine/board/grid.js';
import { nameSchema } from '../../engine/orders/names.js';
import { cardSchema } from './content/cards.js';
import { skillSchema } from './content/skills.js';
import { kindSchema } from './content/zombies.js';
import { PASSENGERS } from './rules/cars.js';
import { HANDS, RESERVE } from './rules/inventory.js';
import { SEATS, type ZoneMap } from './state.js';

export const MOST_ROUNDS = 100;
const MOST_ZONES_A_SIDE = 16;
export const MOST_LISTED = 200;

const at = squareSchema;
const pair = z.tuple([at, at], 'expected two zones, such as [a1, a2]');
const flag = z.boolean('expected true or false').default(false);

function whole(least: number, most: number): z.ZodInt {
  const message = `expected a whole number from ${least} to ${most}`;
  return z.int(message).min(least, message).max(most, message);
}

function listOf<T extends z.ZodType>(item: T, most: number): z.ZodArray<T> {
  return z.array(item, 'expected a list').max(most, `expected at most ${most}`);
}

function text(most: number): z.ZodString {
  return z.string('expected text').trim().min(1, 'expected text').max(most, `expected at most ${most} characters`);
}

const ROW = `expected 1 to ${MOST_ZONES_A_SIDE} of ".", "#" and letters, in quotes`;
const row = z.string(ROW).regex(new RegExp(`^[.#A-Za-z]{1,${MOST_ZONES_A_SIDE}}$`), ROW);

const name = nameSchema(12);

const survivor = z.strictObject({
  kind: z.literal('survivor'),
  at,
  name,
  seat: z.enum(SEATS).optional(),
  xp: whole(0, 999).default(0),
  wounds: whole(0, 1).default(0),
  hands: listOf(cardSchema, HANDS).default([]),
  reserve: listOf(cardSchema, RESERVE).default([]),
  skills: listOf(skillSchema, 8).default([]),
  actionsLeft: whole(0, 5).optional(),
});

/** Those who come from a campaign's earlier missions. A `seat` is only a wish. */
const party = z.strictObject({
  living: listOf(survivor.pick({ name: true, seat: true, xp: true, hands: true, skills: true }), SEATS.length),
  /** Nobody new takes these names. */
  fallen: z.array(z.string()).default([]),
});

/** What each survivor of a campaign keeps after a mission: so many cards, and a percentage of their experience. */
export const carrySchema = z
  .strictObject({ cards: whole(0, HANDS).default(HANDS), experience: whole(0, 100).default(50) })
  .prefault({});
export type Carry = z.infer<typeof carrySchema>;

const zombies = z.strictObject({ kind: kindSchema, at, count: whole(1, 40).default(1) });
const noise = z.strictObject({ kind: z.literal('noise'), at, count: whole(1, 99).default(1) });
const car = z.strictObject({ kind: z.literal('car'), at, seats: listOf(name.nullable(), 1 + PASSENGERS).default([]) });
const objective = z.strictObject({
  kind: z.literal('objective'),
  at,
  xp: whole(0, 50).default(5),
  gives: cardSchema.optional(),
  unlocks: pair.optional(),
});
const piece = z.discriminatedUnion('kind', [survivor, zombies, noise, car, objective]);

const door = z.strictObject({ between: pair, open: flag, locked: flag });
const figures = whole(0, 40).optional();
const mob = z.strictObject({ walker: figures, runner: figures, fat: figures, abomination: figures });

const goal = z.strictObject(
  { objectives: flag, supplies: whole(0, 9).default(0), spawns: flag, exit: at.optional(), byCar: flag },
  { error: ({ input }) => (input === undefined ? 'expected a goal, such as { exit: e2 }' : undefined) },
);

const mission = z.strictObject({
  title: text(40).default('Dead Zones'),
  story: text(300).optional(),
  start: at.optional(),
  goal,
  driving: flag,
  rounds: whole(1, MOST_ROUNDS).default(30),
  losses: whole(0, 5).optional(),
});

/** The form of a mission file. rules/mission-checks/ adds the checks of its sense. */
export const fileSchema = z.strictObject({
  mission: mission.optional(),
  map: z.strictObject({
    rows: listOf(row, MOST_ZONES_A_SIDE).min(1, 'expected at least one row'),
    doors: listOf(door, MOST_LISTED).default([]),
    walls: listOf(pair, MOST_LISTED).default([]),
    spawns: listOf(at, 8).default([]),
    manholes: listOf(at, 8).default([]),
  }),
  party: party.optional(),
  carry: carrySchema,
  turn: z.enum(SEATS).optional(),
  round: whole(1, MOST_ROUNDS).default(1),
  pieces: listOf(piece, MOST_LISTED).default([]),
  searchDeck: listOf(cardSchema, MOST_LISTED).optional(),
  spawnDeck: listOf(mob.extend({ activate: kindSchema.optional(), manholes: mob.optional() }), MOST_LISTED).optional(),
});

/** For rules/mission-checks/, which reads the parts of a file that has mistakes. */
export const parts = { row, pair, door, name, survivor, zombies, noise, car, objective, goal, mission };

export type Scenario = z.infer<typeof fileSchema>;
export type ListedSurvivor = z.infer<typeof survivor>;

export function survivorsListed({ pieces }: Scenario): ListedSurvivor[] {
  return pieces.filter((each) => each.kind === 'survivor');
}

/**
 * The seats that a mission's survivors ask for, where one who names none belongs to the first. Empty if no survivor
 * names a seat: they are then dealt out among whoever sits down.
 */
export function seatsNamed(wishes: readonly (string | undefined)[]): string[] {
  return wishes.some(Boolean) ? SEATS.filter((seat) => wishes.some((wish = SEATS[0]) => wish === seat)) : [];
}

export function mapOf({ map: { rows, doors, walls } }: Scenario): ZoneMap {
  return {
    rows,
    walls,
    doors: doors.map(({ between, open, locked }) => ({ between, state: open ? 'open' : locked ? 'locked' : 'closed' })),
  };
}
