import type { Client, Config, InStatement, Transaction } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';

/**
 * The stock adapter opens a connection for each transaction and never closes it. One connection is enough, because
 * the adapter holds its mutex from a transaction's start to its end, which also keeps other queries out of it.
 */
export class OneConnectionLibSql extends PrismaLibSql {
  override createClient(config: Config): Client {
    const client = super.createClient(config);
    const rollback = (): Promise<unknown> => client.execute('ROLLBACK');
    const commit = (): Promise<unknown> =>
      client.execute('COMMIT').catch(async (error: unknown) => {
        await Promise.allSettled([rollback()]);
        throw error;
      });
    client.transaction = async () => {
      // Deferred, so that a backup's long read blocks no writer. Only one process writes, so none can be overtaken.
      await client.execute('BEGIN');
      return { execute: (statement: InStatement) => client.execute(statement), commit, rollback } as Transaction;
    };
    return client;
  }
}
