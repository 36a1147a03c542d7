import { setFlagsFromString } from 'node:v8';

/** The bot runs for weeks on a small server, so V8 is asked to favour memory over speed. Call it before the bot loads. */
export function saveMemory(): void {
  setFlagsFromString('--optimize-for-size');
  // Optimising Prisma's WebAssembly query compiler takes some 60 MB and gains little, since Prisma caches its plans.
  setFlagsFromString('--liftoff-only');
}
