import { PlainError } from '../util/plain-error.js';

/** Something that whoever hosts the bot must mend. Its message says what, and holds no password. */
export class StoreError extends PlainError {}

/** Prisma's messages open with the query's name, and a refused connection has only a code. */
export function reasonOf(error: unknown): string {
  const { message, code } = error as Error & { code?: string };
  return message.trim().split('\n').at(-1) || String(code);
}
