import { openSqlite } from './libsql.js';
import type { Migration } from './migrate.js';

/** A table of the database as some migration left it, which today's Prisma client may not know. */
export interface Model {
  /** As a backup and Prisma's client spell it: `gameTable`. */
  readonly name: string;
  /** As SQL spells it: `GameTable`. */
  readonly table: string;
  readonly columns: readonly { readonly name: string; readonly type: string }[];
  readonly key: readonly string[];
}

const TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name";
const COLUMNS = 'SELECT name, type FROM pragma_table_info(?)';
const KEY = 'SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk';
const PARENTS = 'SELECT "table" AS name FROM pragma_foreign_key_list(?)';

/** The models that SQLite's migrations make, each after those that it refers to. PostgreSQL's are the same. */
export async function modelsAfter(migrations: readonly Migration[]): Promise<Model[]> {
  const client = openSqlite({ url: ':memory:' });
  const list = async (sql: string, ...args: string[]): Promise<Model['columns']> =>
    (await client.execute(sql, args)).rows as unknown as Model['columns'];
  const models: Model[] = [];
  const seen = new Set<string>();

  async function add(table: string): Promise<void> {
    if (seen.has(table)) return;
    seen.add(table);
    for (const parent of await list(PARENTS, table)) await add(parent.name);
    models.push({
      name: table.charAt(0).toLowerCase() + table.slice(1),
      table,
      columns: await list(COLUMNS, table),
      key: (await list(KEY, table)).map(({ name }) => name),
    });
  }

  try {
    for (const { sql } of migrations) await client.executeMultiple(sql);
    for (const { name } of await list(TABLES)) await add(name);
    return models;
  } finally {
    client.close();
  }
}
