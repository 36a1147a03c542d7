import { PrismaClient } from '../generated/sqlite/client.js';
import { inWords } from './faults.js';
import type { Location } from './location.js';

/** Both clients come from one schema, so SQLite's types serve for either. */
export type Database = PrismaClient;

const SETTINGS = {
  /** A burst of turns queues for the connection; none should fail for having waited. */
  transactionOptions: { maxWait: 60_000, timeout: 60_000 },
  /** Any other format captures a stack trace at every query. */
  errorFormat: 'minimal',
} as const;

export async function connect({ provider, url }: Location): Promise<Database> {
  if (provider === 'sqlite') {
    const { OneConnectionLibSql } = await import('./sqlite-adapter.js');
    return new PrismaClient({ adapter: new OneConnectionLibSql({ url, timeout: 5000 }), ...SETTINGS });
  }
  const { PrismaPg } = await import('@prisma/adapter-pg');
  const postgres = await import('../generated/postgresql/client.js');
  const adapter = new PrismaPg({
    connectionString: url,
    connectionTimeoutMillis: SETTINGS.transactionOptions.maxWait,
    // A connection that was opened while the database was read-only stays read-only, so connections are renewed.
    maxLifetimeSeconds: 60,
  });
  return new postgres.PrismaClient({ adapter, ...SETTINGS }) as unknown as Database;
}

/** Opens a database for a command that may run beside the bot. Any fault becomes a message for whoever hosts it. */
export async function visit<T>(location: Location, work: (db: Database) => Promise<T>): Promise<T> {
  const db = await connect(location);
  try {
    return await work(db);
  } catch (error) {
    throw inWords(error, location);
  } finally {
    await db.$disconnect();
  }
}

export function isUniqueViolation(error: unknown): boolean {
  return (error as { code?: unknown } | null)?.code === 'P2002';
}
