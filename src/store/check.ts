import { accessSync, constants, existsSync, statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import { visit } from './database.js';
import { StoreError } from './error.js';
import { FAULTS } from './faults.js';
import { type Location, nameOf } from './location.js';
import { schemaOf } from './migrate.js';
import { rehearseOrders, TURN_BYTES } from './rehearsal.js';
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
  const { bavail, bsize } = statfsSync(path);
  if (bavail * bsize < TURN_BYTES) throw new StoreError(`${path} ${FAULTS.full.says}`);
}

async function requireSound(location: Location): Promise<void> {
  const [verdict] = await inSession(location, (session) => session.rows('PRAGMA quick_check(1)'));
  if (verdict?.quick_check !== 'ok') throw new StoreError(`${nameOf(location)} ${FAULTS.damaged.says}`);
}

/** Says how the database stands, or throws what must be mended. It changes nothing, so the bot may be running. */
export async function checkDatabase(location: Location): Promise<string> {
  if (location.provider === 'sqlite') for (const path of [location.path, dirname(location.path)]) requireWritable(path);
  const schema = await schemaOf(location);
  // SQLite gets no rehearsal, because a running bot counts on being its only writer.
  if (location.provider === 'sqlite' && schema !== 'empty') await requireSound(location);
  if (location.provider === 'postgresql' && schema === 'current') {
    await visit(location, (db) => rehearseOrders(db, location.provider));
  }
  return `${nameOf(location)} ${SCHEMAS[schema]}.`;
}
