import { fileURLToPath } from 'node:url';
import Database from 'libsql';
import { LRUCache } from 'lru-cache';

const KEPT_STATEMENTS = 200;
const SQLITE_BUSY = 5;

export interface Query {
  readonly sql: string;
  readonly args?: readonly unknown[];
}

/** The part of `@libsql/client`'s result that Prisma's adapter reads. */
interface Outcome {
  readonly columns: readonly string[];
  readonly columnTypes: readonly string[];
  readonly rows: readonly unknown[];
  readonly rowsAffected: number;
}

interface Transaction {
  execute(query: Query): Outcome;
  commit(): void;
  rollback(): void;
}

type Prepared = (values: unknown[]) => Outcome;

function prepare(db: Database.Database, sql: string): Prepared {
  const statement = db.prepare(sql);
  const described = statement.columns();
  const head = { columns: described.map(({ name }) => name), columnTypes: described.map(({ type }) => type ?? '') };
  if (described.length === 0) return (values) => ({ ...head, rows: [], rowsAffected: statement.run(values).changes });
  statement.raw(true);
  return (values) => ({ ...head, rows: statement.all(values), rowsAffected: 0 });
}

/**
 * A connection that keeps its prepared statements. `@libsql/client` prepares each query anew, which takes longer than
 * running it, and its memory comes back only when the collector finds it.
 */
export class SqliteConnection {
  /**
   * libsql never resets a statement that met another program's lock. From then on its connection commits nothing,
   * though it reports a write outside a transaction as done, so it must be replaced.
   */
  isSpoiled = false;
  readonly #db: Database.Database;
  readonly #statements: LRUCache<string, Prepared>;

  constructor(url: string, timeout?: number) {
    this.#db = new Database(fileURLToPath(url), { timeout });
    this.#statements = new LRUCache({ max: KEPT_STATEMENTS, memoMethod: (sql) => prepare(this.#db, sql) });
  }

  execute({ sql, args = [] }: Query): Outcome {
    try {
      return this.#statements.memo(sql)(args.map((value) => (typeof value === 'boolean' ? Number(value) : value)));
    } catch (error) {
      const { rawCode = 0 } = error as { rawCode?: number };
      this.isSpoiled ||= (rawCode & 0xff) === SQLITE_BUSY;
      throw error;
    }
  }

  begin(): Transaction {
    // Deferred, so that a backup's long read blocks no writer. Only one process writes, so none can be overtaken.
    this.execute({ sql: 'BEGIN' });
    // Some failures roll back by themselves.
    const rollback = (): void => void (this.#db.inTransaction && this.execute({ sql: 'ROLLBACK' }));
    const commit = (): void => {
      try {
        this.execute({ sql: 'COMMIT' });
      } catch (error) {
        rollback();
        throw error;
      }
    };
    return { execute: (query) => this.execute(query), commit, rollback };
  }

  close(): void {
    this.#statements.clear();
    this.#db.close();
  }
}
