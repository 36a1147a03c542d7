import { z } from 'zod';
import type { Square } from '../board/grid.js';
import { inPlainWords } from './plain-mistakes.js';

/** Reports a mistake at a place in a file. */
export type Problem = (message: string, ...path: PropertyKey[]) => void;

/** Parses what a person wrote, with messages that say which keys or kinds were expected. */
export function parseWritten<T>(schema: z.ZodType<T>, written: unknown): z.ZodSafeParseResult<T> {
  return schema.safeParse(written, { error: inPlainWords });
}

/** A list with a limit. Past it no check of sense runs, since those may compare every entry with every other. */
export function listUpTo<Entry extends z.ZodType>(most: number, entry: Entry): z.ZodArray<Entry> {
  return z.array(entry).max(most, { abort: true });
}

export function wholeFrom(least: number, most: number): z.ZodInt {
  const message = `expected a whole number from ${least} to ${most}`;
  return z.int(message).min(least, message).max(most, message);
}

/** An author's words, on one line however they were wrapped in the file. */
export function textUpTo(most: number): z.ZodString {
  return z
    .string('expected text')
    .overwrite((text) => text.replace(/\s+/g, ' ').trim())
    .min(1, 'expected text')
    .max(most, `expected at most ${most} characters`);
}

function problemIn(context: z.RefinementCtx): Problem {
  return (message, ...path) => context.addIssue({ code: 'custom', message, path });
}

/**
 * Checks the sense of a scenario that has the right form. The check still runs after a lesser mistake, such as a number
 * out of range, unless it is `flawlessOnly`.
 */
export function withChecks<Schema extends z.ZodType>(
  form: Schema,
  check: (scenario: z.output<Schema>, problem: Problem) => void,
  { flawlessOnly = false } = {},
): Schema {
  return form.superRefine((scenario, context) => {
    if (!flawlessOnly || context.issues.length === 0) check(scenario, problemIn(context));
  });
}

export function checkRound(round: number, last: number, problem: Problem): void {
  if (round > last) problem(`expected at most ${last}, the last round`, 'round');
}

export function checkOneToASquare(pieces: readonly { readonly at: Square }[], problem: Problem): void {
  const taken = new Set<Square>();
  pieces.forEach(({ at }, index) => {
    if (taken.has(at)) problem(`${at} already holds a piece`, 'pieces', index, 'at');
    taken.add(at);
  });
}
