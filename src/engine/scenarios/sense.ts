// An author should hear of all of a file's mistakes at once, so its sense is checked even when its form is wrong.
// Checks are written as though the file were sound. Reading a value that has a mistake abandons that one check, since
// the value could have been meant as anything.

import { z } from 'zod';
import { range } from '../../util/lists.js';
import { nearestTo } from '../../util/words.js';
import { type Problem, parseWritten } from './mistakes.js';

/** A longer list is a mistake in every file, and is not looked into. */
const LONGEST_LIST = 200;

/** Made once, since a file of nonsense throws it thousands of times. */
const UNREADABLE = new Error('This value has a mistake');

function spoil(holder: object, key: PropertyKey): void {
  Object.defineProperty(holder, key, {
    enumerable: true,
    configurable: true,
    get() {
      throw UNREADABLE;
    },
  });
}

/** What `read` gives, or nothing if it meets a value that has a mistake. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error !== UNREADABLE) throw error;
    return undefined;
  }
}

/** Checks each entry of a list by itself, so that a mistake in one hides none in the others. */
export function checkEach<T>(listed: () => readonly T[], check: (entry: T, index: number) => void): void {
  const list = attempt(listed) ?? [];
  for (const index of list.keys()) attempt(() => check(list[index] as T, index));
}

/** What `read` gives for those entries of a list where it meets no mistake. */
export function readable<T, U>(list: readonly T[], read: (entry: T) => U | undefined, end = list.length): U[] {
  return range(end).flatMap((index) => attempt(() => read(list[index] as T)) ?? []);
}

const anyKeys = z.record(z.string(), z.unknown());

function fill(holder: object, key: PropertyKey, form: z.ZodType, written: unknown): void {
  if (!attempt(() => Object.assign(holder, { [key]: readablePart(form, written) }))) spoil(holder, key);
}

/** Reads as much as can be read. A key that seems misspelt is unreadable too, and does not get its default. */
function readablePart(form: z.ZodType, written: unknown): unknown {
  const whole = form.safeParse(written);
  if (whole.success) return whole.data;
  if (form instanceof z.ZodOptional || form instanceof z.ZodDefault || form instanceof z.ZodPrefault) {
    return readablePart(form.unwrap() as z.ZodType, written);
  }
  if (form instanceof z.ZodArray && Array.isArray(written) && written.length > 0 && written.length <= LONGEST_LIST) {
    const list: unknown[] = [];
    for (const [index, entry] of written.entries()) fill(list, index, form.element as z.ZodType, entry);
    return list;
  }
  const keys = anyKeys.safeParse(written).data;
  if (keys && form instanceof z.ZodDiscriminatedUnion) {
    const key = form.def.discriminator;
    const branch = (form.options as z.ZodObject[]).find(({ shape }) => z.safeParse(shape[key], keys[key]).success);
    if (branch) return readablePart(branch, written);
  }
  if (!keys || !(form instanceof z.ZodObject)) throw UNREADABLE;
  const known = Object.keys(form.shape);
  const misspelt = Object.keys(keys).flatMap((key) => (known.includes(key) ? [] : (nearestTo(key, known) ?? [])));
  const part = {};
  for (const key of known) {
    if (misspelt.includes(key) && !(key in keys)) spoil(part, key);
    else fill(part, key, form.shape[key] as z.ZodType, keys[key]);
  }
  return part;
}

/** `passOn` takes the issues of another schema whole, so that the slips among them can still be mended. */
export type Check<T> = (file: T, problem: Problem, passOn: (issue: z.core.$ZodIssue) => void) => void;

/**
 * Names mistakes of sense together with those of form, which may depend on what is written. The checks come in stages:
 * a value that one stage finds wrong is unreadable to the later ones.
 */
export function withSense<T>(
  formOf: (written: unknown) => z.ZodType<T>,
  ...stages: readonly (readonly Check<T>[])[]
): z.ZodType<T> {
  return z.unknown().transform((written, context) => {
    const form = formOf(written);
    const parsed = parseWritten(form, written);
    const passOn = (issue: z.core.$ZodIssue): void => context.addIssue({ ...issue });
    parsed.error?.issues.forEach(passOn);
    const file = parsed.success ? parsed.data : (attempt(() => readablePart(form, written)) as T | undefined);
    if (file === undefined) return z.NEVER;
    for (const checks of stages) {
      const wrong: PropertyKey[][] = [];
      const problem: Problem = (message, ...path) => {
        context.addIssue({ code: 'custom', message, path });
        wrong.push(path);
      };
      for (const check of checks) attempt(() => check(file, problem, passOn));
      for (const path of wrong) attempt(() => spoilAt(file, path));
    }
    return file;
  });
}

function spoilAt(holder: unknown, [key, ...rest]: readonly PropertyKey[]): void {
  if (key === undefined || typeof holder !== 'object' || holder === null) return;
  if (rest.length === 0) spoil(holder, key);
  else spoilAt(Reflect.get(holder, key), rest);
}
