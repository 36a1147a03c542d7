import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { StoreError } from './error.js';
import { type Location, nameOf } from './location.js';
import { schemaOf } from './migrate.js';
import { inSession } from './session.js';

const SCHEMAS = {
  empty: 'is new, and will be set up at the first start',
  older: 'will be upgraded at the next start',
  current: 'is up to date',
};

function requireWritable(path: string): void {
  if (!existsSync(path)) return requireWritable(dirname(path));
  try {
    accessSync(path, constants.W_OK);
  } catch {
    throw new StoreError(`This user may not write to ${path}. Change its owner, or DATABASE_URL.`);
  }
}

async function requireSound(location: Location): Promise<void> {
  const [verdict] = await inSession(location, (session) => session.rows('PRAGMA quick_check(1)'));
  if (verdict?.quick_check !== 'ok') throw new StoreError(`${nameOf(location)} is damaged. Restore your last backup.`);
}

/** Says how the database stands, or throws what must be mended. It changes nothing, so the bot may be running. */
export async function checkDatabase(location: Location): Promise<string> {
  const schema = await schemaOf(location);
  if (location.provider === 'sqlite') {
    requireWritable(location.path);
    requireWritable(dirname(location.path));
    if (schema !== 'empty') await requireSound(location);
  }
  return `${nameOf(location)} ${SCHEMAS[schema]}.`;
}
