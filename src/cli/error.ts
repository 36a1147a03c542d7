import { PlainError } from '../util/plain-error.js';
import type { Result } from '../util/result.js';

/** A mistake of the person at the terminal. */
export class CliError extends PlainError {}

export function orFail<T>(result: Result<T>): T {
  if (!result.ok) throw new CliError(result.reason);
  return result.value;
}
