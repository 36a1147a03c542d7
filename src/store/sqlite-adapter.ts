import type { Client, Config, InStatement, Transaction } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';

/**
 * The stock adapter opens a connection for each transaction and never closes it. One connection is enough, because
 * the adapter holds its mutex from a transaction's start to its end, which also keeps other queries out of it.
 */
export class OneConnectionLibSql extends PrismaLibSql {
  override createClient(config: Config): Client {
    const client = super.createClient(config);
    const run = client.execute.bind(client);
    // libsql never resets a statement that met another program's lock. From then on its connection commits nothing,
    // though it reports a write outside a transaction as done, so it is replaced before its next use.
    let spoiled = false;
    const execute = (statement: InStatement): ReturnType<Client['execute']> =>
      run(statement).catch((error: unknown) => {
        spoiled ||= (error as { code?: unknown }).code === 'SQLITE_BUSY';
        throw error;
      });
    const rollback = (): Promise<unknown> => execute('ROLLBACK');
    const commit = (): Promise<unknown> =>
      execute('COMMIT').catch(async (error: unknown) => {
        await Promise.allSettled([rollback()]);
        throw error;
      });
    client.execute = async (statement: InStatement) => {
      if (spoiled) await Promise.resolve(client.reconnect());
      spoiled = false;
      return execute(statement);
    };
    client.transaction = async () => {
      // Deferred, so that a backup's long read blocks no writer. Only one process writes, so none can be overtaken.
      await client.execute('BEGIN');
      return { execute, commit, rollback } as Transaction;
    };
    return client;
  }
}
