// The form of a mission file. rules/mission-checks/ adds the checks of its sense.

import { z } from 'zod';
import { squareSchema } from '../../engine/board/grid.js';
import { nameSchema } from '../../engine/orders/names.js';
import { textUpTo, wholeFrom as whole } from '../../engine/scenarios/mistakes.js';
import { recordOf, unique } from '../../util/lists.js';
import { type Card, STANDARD_CARDS } from './content/cards.js';
import { isUsableName, ownKindSchema, ownWeaponSchema } from './content/own.js';
import { skillSchema } from './content/skills.js';
import { type Kind, STANDARD_KINDS } from './content/zombies.js';
import { PASSENGERS } from './rules/cars.js';
import { HANDS, RESERVE } from './rules/inventory.js';
import { SEATS, type ZoneMap } from './state.js';

export const MOST_ROUNDS = 100;
const USUAL_ROUNDS = 30;
const MOST_ZONES_A_SIDE = 16;
const MOST_LISTED = 200;
/** More than could die in the longest campaign, at five newcomers a round. */
const MOST_FALLEN = 12_000;
const MOST_OWN = { weapons: 8, zombies: 4 };

/** Words of the file that stand where a kind of zombie could. */
const KEYWORDS = ['survivor', 'noise', 'car', 'objective', 'activate', 'manholes'];

const at = squareSchema;
const pair = z.tuple([at, at], 'expected two zones, such as [a1, a2]');
const flag = z.boolean('expected true or false').default(false);

function listOf<T extends z.ZodType>(item: T, most: number): z.ZodArray<T> {
  return z.array(item, 'expected a list').max(most, `expected at most ${most}`);
}

const ROW = `expected 1 to ${MOST_ZONES_A_SIDE} of ".", "#", "~" and letters, in quotes`;
const row = z.string(ROW).regex(new RegExp(`^[.#~A-Za-z]{1,${MOST_ZONES_A_SIDE}}$`), ROW);

const map = z.strictObject({
  rows: listOf(row, MOST_ZONES_A_SIDE).min(1, 'expected at least one row'),
  doors: listOf(z.strictObject({ between: pair, open: flag, locked: flag }), MOST_LISTED).default([]),
  walls: listOf(pair, MOST_LISTED).default([]),
  spawns: listOf(at, 8).default([]),
  manholes: listOf(at, 8).default([]),
});

const goal = z.strictObject(
  {
    objectives: flag,
    supplies: whole(0, 9).default(0),
    spawns: flag,
    kills: whole(1, 200).optional(),
    survive: whole(1, MOST_ROUNDS).optional(),
    exit: at.optional(),
    byCar: flag,
  },
  { error: ({ input }) => (input === undefined ? 'expected a goal, such as { exit: e2 }' : undefined) },
);

const mission = z.strictObject({
  title: textUpTo(40).default('Dead Zones'),
  story: textUpTo(300).optional(),
  start: at.optional(),
  goal,
  driving: flag,
  rounds: whole(1, MOST_ROUNDS).optional(),
  losses: whole(0, 5).optional(),
});

/** What each survivor of a campaign keeps after a mission: so many cards, and a percentage of their experience. */
export const carrySchema = z
  .strictObject({ cards: whole(0, HANDS).default(HANDS), experience: whole(0, 100).default(50) })
  .prefault({});
export type Carry = z.infer<typeof carrySchema>;

const name = nameSchema(12);
const figures = whole(0, 40).optional();

/** To the compiler every kind of zombie is "zombie", so that it can tell them from the other pieces. */
type SomeKind = 'zombie';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The schema is the type's one source.
function formWith(cards: readonly Card[], kinds: readonly Kind[]) {
  const card = z.enum(cards, `expected a card: ${cards.join(', ')}`);
  const kind = z.enum(kinds as SomeKind[]);
  const mob = z.strictObject(recordOf(kinds, () => figures) as Record<SomeKind, typeof figures>);
  const survivor = z.strictObject({
    kind: z.literal('survivor'),
    at,
    name,
    seat: z.enum(SEATS).optional(),
    xp: whole(0, 999).default(0),
    wounds: whole(0, 1).default(0),
    hands: listOf(card, HANDS).default([]),
    reserve: listOf(card, RESERVE).default([]),
    skills: listOf(skillSchema, 8).default([]),
    actionsLeft: whole(0, 5).optional(),
  });
  const piece = z.discriminatedUnion('kind', [
    survivor,
    z.strictObject({ kind, at, count: whole(1, 40).default(1) }),
    z.strictObject({ kind: z.literal('noise'), at, count: whole(1, 99).default(1) }),
    z.strictObject({ kind: z.literal('car'), at, seats: listOf(name.nullable(), 1 + PASSENGERS).default([]) }),
    z.strictObject({
      kind: z.literal('objective'),
      at,
      xp: whole(0, 50).default(5),
      gives: card.optional(),
      unlocks: pair.optional(),
    }),
  ]);
  const event = z.strictObject({
    round: whole(2, MOST_ROUNDS).optional(),
    every: whole(1, 20).optional(),
    objective: at.optional(),
    pressure: flag,
    text: textUpTo(200),
    at: at.optional(),
    zombies: mob.optional(),
    noise: whole(1, 99).optional(),
    spawns: flag,
    opens: pair.optional(),
  });
  // Those who come from a campaign's earlier missions, whose `seat` is only a wish, and the names of its dead.
  const party = z.strictObject({
    living: listOf(survivor.pick({ name: true, seat: true, xp: true, hands: true, skills: true }), SEATS.length),
    fallen: listOf(name, MOST_FALLEN).default([]),
  });
  return z.strictObject({
    mission: mission.optional(),
    map,
    weapons: listOf(ownWeaponSchema, MOST_OWN.weapons).default([]),
    zombies: listOf(ownKindSchema, MOST_OWN.zombies).default([]),
    party: party.optional(),
    turn: z.enum(SEATS).optional(),
    round: whole(1, MOST_ROUNDS).default(1),
    pieces: listOf(piece, MOST_LISTED).default([]),
    events: listOf(event, 20).default([]),
    searchDeck: listOf(card, MOST_LISTED).optional(),
    spawnDeck: listOf(mob.extend({ activate: kind.optional(), manholes: mob.optional() }), MOST_LISTED).optional(),
  });
}

/** For a file with no weapons or zombies of its own. */
export const fileSchema = formWith(STANDARD_CARDS, STANDARD_KINDS);

export function isFreeName(word: string): boolean {
  return isUsableName(word) && ![...STANDARD_CARDS, ...STANDARD_KINDS, ...KEYWORDS].includes(word);
}

const names = z
  .array(z.object({ name: z.string().trim().toLowerCase().max(40) }).catch({ name: '' }))
  .transform((list) => unique(list.slice(0, 20).map((each) => each.name)).filter(isFreeName))
  .catch([]);
const declared = z.object({ weapons: names, zombies: names }).catch({ weapons: [], zombies: [] });

/** The form in which the file's own weapons and zombies can be named, whatever else is wrong with them. */
export function formOf(written: unknown): typeof fileSchema {
  const { weapons, zombies } = declared.parse(written);
  if (weapons.length + zombies.length === 0) return fileSchema;
  return formWith([...STANDARD_CARDS, ...weapons], [...STANDARD_KINDS, ...zombies]);
}

export type Scenario = z.infer<typeof fileSchema>;
export type WrittenMission = z.infer<typeof mission>;
export type Piece = Scenario['pieces'][number];
export type PieceOf<Sort extends Piece['kind']> = Extract<Piece, { kind: Sort }>;
export type ListedSurvivor = PieceOf<'survivor'>;

export function isZombies(piece: Piece): piece is PieceOf<SomeKind> {
  return !KEYWORDS.includes(piece.kind);
}

export function piecesOf<Sort extends Piece['kind']>({ pieces }: Scenario, sort: Sort): PieceOf<Sort>[] {
  return pieces.filter((piece): piece is PieceOf<Sort> => piece.kind === sort);
}

/** Whether the goal asks for anything but to survive. */
export function hasTasks({ objectives, supplies, spawns, kills, exit }: WrittenMission['goal']): boolean {
  return objectives || supplies > 0 || spawns || !!kills || !!exit;
}

/** A mission that asks only to survive is over when that is done. */
export function lastRoundOf({ rounds = USUAL_ROUNDS, goal }: WrittenMission): number {
  return goal.survive && !hasTasks(goal) ? goal.survive : rounds;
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
