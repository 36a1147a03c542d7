import { inWords } from './faults.js';
import { openSqlite } from './libsql.js';
import type { Location } from './location.js';

export type Row = Readonly<Record<string, unknown>>;

/** A plain connection, for what Prisma's client cannot do. */
export interface Session {
  rows(sql: string): Promise<readonly Row[]>;
  script(sql: string): Promise<unknown>;
  close(): Promise<void> | void;
}

async function sessionAt({ provider, url }: Location): Promise<Session> {
  if (provider === 'sqlite') {
    const client = openSqlite({ url, timeout: 5000 });
    return {
      rows: async (sql) => (await client.execute(sql)).rows,
      script: (sql) => client.executeMultiple(sql),
      close: () => client.close(),
    };
  }
  const { Client } = await import('pg');
  const client = new Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // An error event with no listener would end the process. The query that meets the lost connection reports it anyway.
  client.on('error', () => {});
  await client.connect();
  return {
    rows: async (sql) => (await client.query<Row>(sql)).rows,
    script: (sql) => client.query(sql),
    close: () => client.end(),
  };
}

/**
 * Every use of a database begins here, so this is where a wrong address, or a file that is not ours, gets its error
 * message.
 */
export async function inSession<T>(location: Location, work: (session: Session) => Promise<T>): Promise<T> {
  let session: Session | undefined;
  try {
    session = await sessionAt(location);
    return await work(session);
  } catch (error) {
    throw inWords(error, location);
  } finally {
    await session?.close();
  }
}
