import { z } from 'zod';
import {
  isSquare,
  isWithin,
  pointOf,
  SIDES,
  type Side,
  type Square,
  squareAt,
  squareSchema,
} from '../../engine/board/grid.js';
import { range } from '../../util/lists.js';

const LONGEST_SIDE = 26;
const length = z.int().min(2).max(LONGEST_SIDE);

/** One word that an order can carry, and that cannot be taken for a square. */
export const nameSchema = z
  .string()
  .trim()
  .normalize('NFKC')
  .regex(/^\p{L}[\p{L}\p{M}\d]{0,15}$/u, 'expected one word of up to 16 letters')
  .refine(
    (name) => !/^to$/i.test(name) && !isSquare(name.toLowerCase()),
    'expected a name that is not a square or "to"',
  );

const sideSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(new RegExp(`^[a-z][1-9]\\d? +(${SIDES.join('|')})$`), 'expected a square and its side, such as "e5 east"');

export const mapSchema = z
  .strictObject({
    columns: length,
    rows: length,
    walls: z.array(sideSchema).default([]),
    doors: z.array(sideSchema).default([]),
    /** Each is a rectangle with a wall all round, except where a door is. */
    buildings: z.array(z.strictObject({ name: nameSchema, from: squareSchema, to: squareSchema })).default([]),
  })
  .superRefine((map, context) => {
    const check = (square: Square, ...path: PropertyKey[]): void => {
      if (!isWithin(map, square)) context.addIssue({ code: 'custom', message: expectedOn(map), path });
    };
    for (const key of ['walls', 'doors'] as const) {
      map[key].forEach((text, index) => check(sideIn(text).at, key, index));
    }
    map.buildings.forEach(({ from, to }, index) => {
      check(from, 'buildings', index, 'from');
      check(to, 'buildings', index, 'to');
    });
  });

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
