import type { Client, Config } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { type Query, SqliteConnection } from './sqlite-connection.js';

/**
 * The stock adapter opens a connection for each transaction and never closes it. One connection is enough, because
 * the adapter holds its mutex from a transaction's start to its end, which also keeps other queries out of it.
 */
export class OneConnectionLibSql extends PrismaLibSql {
  override createClient({ url, timeout }: Config): Client {
    let connection = new SqliteConnection(url, timeout);
    const sound = (): SqliteConnection => {
      if (connection.isSpoiled) {
        const spoiled = connection;
        connection = new SqliteConnection(url, timeout);
        spoiled.close();
      }
      return connection;
    };
    // These are all that the adapter calls, and it awaits each.
    return {
      execute: (query: Query) => sound().execute(query),
      transaction: () => sound().begin(),
      close: () => connection.close(),
    } as unknown as Client;
  }
}
