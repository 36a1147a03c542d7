import { z } from 'zod';
import {
  isWithin,
  pointOf,
  SIDES,
  type Side,
  type Square,
  squareAt,
  squareSchema,
} from '../../../engine/board/grid.js';
import { nameSchema } from '../../../engine/orders/names.js';
import { listUpTo, withChecks } from '../../../engine/scenarios/mistakes.js';
import { range } from '../../../util/lists.js';

const LONGEST_SIDE = 26;
/** Every side between two squares of the largest map. */
const MOST_SIDES = 2 * LONGEST_SIDE * (LONGEST_SIDE - 1);
const LONGEST_SIDE_TEXT = 40;
const MOST_BUILDINGS = 60;
const length = z.int().min(2).max(LONGEST_SIDE);

export const writtenName = nameSchema(16);

const sideSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(new RegExp(`^[a-z][1-9]\\d? +(${SIDES.join('|')})$`), 'expected a square and its side, such as "e5 east"');

const buildingSchema = z.strictObject({ name: z.string(), from: squareSchema, to: squareSchema });

/** As it is stored, with any names and any number of each. */
export const mapSchema = z.strictObject({
  columns: length,
  rows: length,
  walls: z.array(sideSchema).default([]),
  doors: z.array(sideSchema).default([]),
  /** Each is a rectangle with a wall all round, except where a door is. */
  buildings: z.array(buildingSchema).default([]),
});

const writtenSides = listUpTo(MOST_SIDES, sideSchema.max(LONGEST_SIDE_TEXT)).default([]);

/** As a scenario file gives it. */
export const writtenMapSchema = withChecks(
  mapSchema.extend({
    walls: writtenSides,
    doors: writtenSides,
    buildings: listUpTo(MOST_BUILDINGS, buildingSchema.extend({ name: writtenName })).default([]),
  }),
  (map, problem) => {
    const check = (square: Square, ...path: PropertyKey[]): void => {
      if (!isWithin(map, square)) problem(expectedOn(map), ...path);
    };
    for (const key of ['walls', 'doors'] as const) {
      map[key].forEach((text, index) => check(sideIn(text).at, key, index));
    }
    map.buildings.forEach(({ from, to }, index) => {
      check(from, 'buildings', index, 'from');
      check(to, 'buildings', index, 'to');
    });
  },
);

export type TownMap = z.infer<typeof mapSchema>;
export type Building = TownMap['buildings'][number];

export function expectedOn({ columns, rows }: { columns: number; rows: number }): string {
  return `expected a square from a1 to ${squareAt(columns - 1, rows - 1)}`;
}

/** Reads "e5 east". */
export function sideIn(text: string): { at: Square; side: Side } {
  const [at = '', side] = text.split(/ +/);
  return { at, side: side as Side };
}

export function squaresIn({ from, to }: Building): Square[] {
  const [a, b] = [pointOf(from), pointOf(to)];
  const between = (one: number, other: number): number[] =>
    range(Math.abs(one - other) + 1).map((offset) => Math.min(one, other) + offset);
  return between(a.y, b.y).flatMap((y) => between(a.x, b.x).map((x) => squareAt(x, y)));
}
