import { z } from 'zod';
import { type Square, squareSchema } from '../../../../engine/board/grid.js';
import { nearestTo } from '../../../../util/words.js';
import { cardSchema } from '../../content/cards.js';
import { fileSchema, MOST_LISTED, parts } from '../../scenario.js';

type Shape = Record<string, z.ZodType>;
type Legibly<S extends Shape> = { [K in keyof S]: z.ZodType<z.output<S[K]> | null> };

function legible<T>(schema: z.ZodType<T>): z.ZodType<T | null> {
  return schema.nullable().catch(null);
}

function legibly<S extends Shape>(shape: S): Legibly<S> {
  return Object.fromEntries(Object.entries(shape).map(([key, schema]) => [key, legible(schema)])) as Legibly<S>;
}

/** A key that seems to be misspelt has an illegible value. Where there is no map of keys, they all have. */
function fieldsOf<S extends Shape>(shape: S): z.ZodType<z.output<z.ZodObject<S>>> {
  const keys = Object.keys(shape);
  return z.preprocess((value) => {
    const written = z.record(z.string(), z.unknown()).safeParse(value).data;
    const illegible = written
      ? Object.keys(written).flatMap((key) => (keys.includes(key) ? [] : (nearestTo(key, keys) ?? [])))
      : keys;
    return { ...Object.fromEntries(illegible.map((key) => [key, null])), ...written };
  }, z.object(shape));
}

/** An illegible list has one illegible item. */
function itemsOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.array(z.unknown()).max(MOST_LISTED).default([]).catch([null]).pipe(z.array(item));
}

const zone = legible(squareSchema);
const cards = itemsOf(legible(cardSchema));
const { survivor, zombies, noise, car, objective } = parts;

const piece = z.union([
  fieldsOf({ ...legibly(survivor.shape), kind: survivor.shape.kind, hands: cards, reserve: cards }),
  fieldsOf({ ...legibly(zombies.shape), kind: zombies.shape.kind }),
  fieldsOf({ ...legibly(noise.shape), kind: noise.shape.kind }),
  fieldsOf({ kind: car.shape.kind, at: zone, seats: itemsOf(legible(parts.name)) }),
  fieldsOf({ ...legibly(objective.shape), kind: objective.shape.kind }),
  fieldsOf({ kind: z.null().catch(null), at: zone }),
]);

/**
 * Reads anything as a mission file, with `null` for each value that is illegible. Such a value could have been meant as
 * anything, so a check names only what is wrong whatever was meant.
 */
export const draftSchema = fieldsOf({
  ...legibly(fileSchema.shape),
  mission: fieldsOf({ ...legibly(parts.mission.shape), goal: fieldsOf(legibly(parts.goal.shape)) }).optional(),
  map: fieldsOf({
    rows: legible(z.array(legible(parts.row)).min(1).max(MOST_LISTED)),
    doors: itemsOf(fieldsOf(legibly(parts.door.shape))),
    walls: itemsOf(legible(parts.pair)),
    spawns: itemsOf(zone),
    manholes: itemsOf(zone),
  }),
  pieces: itemsOf(piece),
});

export type Draft = z.infer<typeof draftSchema>;
export type DraftPiece = z.infer<typeof piece>;
export type Pair = readonly [Square, Square];

export function couldBe<T>(value: T | null, wanted: T): boolean {
  return value === null || value === wanted;
}

export function hasIllegiblePiece({ pieces }: Draft): boolean {
  return pieces.some(({ kind }) => kind === null);
}

export function survivorsAmong(pieces: readonly DraftPiece[]): Extract<DraftPiece, { kind: 'survivor' }>[] {
  return pieces.filter((each) => each.kind === 'survivor');
}
