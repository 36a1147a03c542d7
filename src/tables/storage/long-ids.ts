import { createHash } from 'node:crypto';
import { DAY } from '../../util/time.js';
import type { Services } from '../services.js';

const HASH_LENGTH = 24;
const KEPT_FOR = 14 * DAY;

export function hashOfControl(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, HASH_LENGTH);
}

/**
 * Stores the ids that are too long for Discord, such as an order with twenty victims. Their buttons carry a hash
 * instead.
 */
export async function keepControls(services: Services, texts: readonly string[]): Promise<void> {
  if (texts.length === 0) return;
  const controls = texts.map((text) => ({ hash: hashOfControl(text), text }));
  await services.store.controls.keep(controls, new Date(services.now()));
}

export function keptControl(services: Services, hash: string): Promise<string | undefined> {
  return services.store.controls.text(hash);
}

export function dropOldControls(services: Services): Promise<void> {
  return services.store.controls.dropUnusedSince(new Date(services.now() - KEPT_FOR));
}
