import { Prisma } from '../generated/sqlite/client.js';
import type { Model } from './models.js';
import type { Row } from './session.js';

// All in plain SQL, so that it serves for a database at any migration.

/** Some rows of one model. */
export interface Page {
  readonly model: string;
  readonly rows: readonly Row[];
}

const PAGE = 200;

const named = (...names: readonly string[]): Prisma.Sql => Prisma.raw(names.map((name) => `"${name}"`).join(', '));

/** Every row, each after the row that it belongs to. */
export async function* allPages(db: Prisma.TransactionClient, models: readonly Model[]): AsyncGenerator<Page> {
  for (const { name, table, key } of models) {
    for (let after = Prisma.empty; ; ) {
      const rows = await db.$queryRaw<Row[]>`
        SELECT * FROM ${named(table)} ${after} ORDER BY ${named(...key)} LIMIT ${PAGE}`;
      const last = rows.at(-1);
      if (!last) break;
      yield { model: name, rows };
      after = Prisma.sql`WHERE (${named(...key)}) > (${Prisma.join(key.map((column) => last[column]))})`;
    }
  }
}

/** Takes rows as JSON has them, with their times as text. */
export async function addPage(db: Prisma.TransactionClient, models: readonly Model[], page: Page): Promise<void> {
  const model = models.find(({ name }) => name === page.model);
  if (!model) throw new Error(`No such model: ${JSON.stringify(page.model)}`);
  const { table, columns } = model;
  const valuesOf = (row: Row): unknown[] =>
    columns.map(({ name, type }) => {
      const value = row[name];
      if (value === undefined) throw new Error(`A row of ${table} has no ${name}`);
      return type === 'DATETIME' && typeof value === 'string' ? new Date(value) : value;
    });
  await db.$executeRaw`
    INSERT INTO ${named(table)} (${named(...columns.map(({ name }) => name))})
    VALUES ${Prisma.join(page.rows.map((row) => Prisma.sql`(${Prisma.join(valuesOf(row))})`))}`;
}
