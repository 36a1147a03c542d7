import { createHash } from 'node:crypto';
import { DAY } from '../../util/time.js';
import type { Club } from '../services.js';

const HASH_LENGTH = 24;
const KEPT_FOR = 14 * DAY;

export function hashOfControl(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, HASH_LENGTH);
}

/** Keeps what buttons stand for where that is too long to travel in them, such as a chain of twenty victims. */
export async function keepControls(club: Club, texts: readonly string[]): Promise<void> {
  if (texts.length === 0) return;
  const controls = texts.map((text) => ({ hash: hashOfControl(text), text }));
  await club.store.controls.keep(controls, new Date(club.now()));
}

export function keptControl(club: Club, hash: string): Promise<string | undefined> {
  return club.store.controls.text(hash);
}

export function dropOldControls(club: Club): Promise<void> {
  return club.store.controls.dropUnusedSince(new Date(club.now() - KEPT_FOR));
}
