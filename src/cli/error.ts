import type { Result } from '../util/result.js';

/** A mistake of the person at the terminal. It is printed as one line, without a stack. */
export class CliError extends Error {}

export function orFail<T>(result: Result<T>): T {
  if (!result.ok) throw new CliError(result.reason);
  return result.value;
}
