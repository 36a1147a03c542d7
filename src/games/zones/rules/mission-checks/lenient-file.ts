// A host should hear of all the mistakes in a mission at once, so its sense is checked even when its form is wrong.
// For that the file is read a second time, leniently. That never fails, and gives each value in one of three ways:
//
//   a value      It was written properly, or left out and has a default.
//   `undefined`  It was left out, and has no default.
//   `null`       It is unreadable. The strict reading (`fileSchema`) reports that mistake.
//
// An unreadable value could have been meant as anything, so a check reports only what is wrong whatever was meant.

import { z } from 'zod';
import { type Square, squareSchema } from '../../../../engine/board/grid.js';
import { nearestTo } from '../../../../util/words.js';
import { cardSchema } from '../../content/cards.js';
import { fileSchema, MOST_LISTED, parts } from '../../scenario.js';

type Shape = Record<string, z.ZodType>;
type EachOrNull<S extends Shape> = { [K in keyof S]: z.ZodType<z.output<S[K]> | null> };

/** Reads a value by its strict schema, and gives `null` where that fails. */
function orNull<T>(schema: z.ZodType<T>): z.ZodType<T | null> {
  return schema.nullable().catch(null);
}

/** `orNull` for each key of an object, so that one bad value does not spoil the others. */
function eachOrNull<S extends Shape>(shape: S): EachOrNull<S> {
  return Object.fromEntries(Object.entries(shape).map(([key, schema]) => [key, orNull(schema)])) as EachOrNull<S>;
}

/** The known keys that the unknown ones were probably meant to be: `locked`, where `lockd` is written. */
function keysMisspelt(written: object, known: readonly string[]): string[] {
  return Object.keys(written).flatMap((key) => (known.includes(key) ? [] : (nearestTo(key, known) ?? [])));
}

const anyObject = z.record(z.string(), z.unknown());

/**
 * Reads anything as an object of this shape. A key that seems misspelt is unreadable, and not left out, so it gets no
 * default. If what is written is no object at all, every key is unreadable.
 */
function lenientObject<S extends Shape>(shape: S): z.ZodType<z.output<z.ZodObject<S>>> {
  const known = Object.keys(shape);
  return z.preprocess((value) => {
    const written = anyObject.safeParse(value).data;
    const unreadable = written ? keysMisspelt(written, known) : known;
    return { ...Object.fromEntries(unreadable.map((key) => [key, null])), ...written };
  }, z.object(shape));
}

/**
 * Reads anything as a list. One that is left out is empty. What is no list, or too long, counts as one unreadable
 * item.
 */
function lenientList<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.array(z.unknown()).max(MOST_LISTED).default([]).catch([null]).pipe(z.array(item));
}

const zone = orNull(squareSchema);
const cards = lenientList(orNull(cardSchema));
const { survivor, zombies, noise, car, objective } = parts;

/** `kind` stays strict, since it picks the branch. The last branch takes any piece whose kind is unreadable. */
const piece = z.union([
  lenientObject({ ...eachOrNull(survivor.shape), kind: survivor.shape.kind, hands: cards, reserve: cards }),
  lenientObject({ ...eachOrNull(zombies.shape), kind: zombies.shape.kind }),
  lenientObject({ ...eachOrNull(noise.shape), kind: noise.shape.kind }),
  lenientObject({ kind: car.shape.kind, at: zone, seats: lenientList(orNull(parts.name)) }),
  lenientObject({ ...eachOrNull(objective.shape), kind: objective.shape.kind }),
  lenientObject({ kind: z.null().catch(null), at: zone }),
]);

const mission = lenientObject({
  ...eachOrNull(parts.mission.shape),
  goal: lenientObject(eachOrNull(parts.goal.shape)),
});

const map = lenientObject({
  rows: orNull(z.array(orNull(parts.row)).min(1).max(MOST_LISTED)),
  doors: lenientList(lenientObject(eachOrNull(parts.door.shape))),
  walls: lenientList(orNull(parts.pair)),
  spawns: lenientList(zone),
  manholes: lenientList(zone),
});

export const lenientFileSchema = lenientObject({
  ...eachOrNull(fileSchema.shape),
  mission: mission.optional(),
  map,
  pieces: lenientList(piece),
});

export type LenientFile = z.infer<typeof lenientFileSchema>;
export type LenientMission = z.infer<typeof mission>;
export type LenientPiece = z.infer<typeof piece>;
/** The two zones of a door or a wall. */
export type Pair = readonly [Square, Square];

/** Whether a value is the wanted one, or is unreadable and so could have been meant as it. */
export function couldBe<T>(value: T | null, wanted: T): boolean {
  return value === null || value === wanted;
}

/** Such a piece could be whatever a check finds missing: a survivor, a car, a key. */
export function hasUnknownPiece({ pieces }: LenientFile): boolean {
  return pieces.some(({ kind }) => kind === null);
}

export function survivorsAmong(pieces: readonly LenientPiece[]): Extract<LenientPiece, { kind: 'survivor' }>[] {
  return pieces.filter((each) => each.kind === 'survivor');
}
