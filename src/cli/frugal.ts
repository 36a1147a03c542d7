import { setFlagsFromString } from 'node:v8';

/** The bot runs for weeks on a small server, so V8 is asked to spend time before memory. Call it before the bot loads. */
export function saveMemory(): void {
  setFlagsFromString('--optimize-for-size');
  // Optimising Prisma's query compiler takes some 60 MB, and Prisma keeps each plan that it has compiled.
  setFlagsFromString('--liftoff-only');
}
