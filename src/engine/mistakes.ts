import { z } from 'zod';
import { listOf } from './words.js';

/** Reports a mistake at a place in a file. */
export type Problem = (message: string, ...path: PropertyKey[]) => void;

function inPlainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_union' && Array.isArray(issue.options)) {
    return `expected ${listOf(issue.options.map(String), 'or')}`;
  }
  const keys = issue.inst instanceof z.ZodObject ? listOf(Object.keys(issue.inst.shape), 'or') : undefined;
  if (!keys) return undefined;
  return issue.code === 'unrecognized_keys' ? `no such key: expected ${keys}` : `expected keys such as ${keys}`;
}

/** Parses what a person wrote, with messages that say which keys or kinds were expected. */
export function parseWritten<T>(schema: z.ZodType<T>, written: unknown): z.ZodSafeParseResult<T> {
  return schema.safeParse(written, { error: inPlainWords });
}

/** Names mistakes of sense together with those of form. A refinement would not run after some of the latter. */
export function withSense<T>(
  form: z.ZodType<T>,
  checkSense: (written: unknown, problem: Problem) => void,
): z.ZodType<T> {
  return z.unknown().transform((written, context) => {
    const parsed = parseWritten(form, written);
    for (const issue of parsed.error?.issues ?? []) context.addIssue({ ...issue });
    checkSense(written, (message, ...path) => context.addIssue({ code: 'custom', message, path }));
    return parsed.success ? parsed.data : z.NEVER;
  });
}
