import type { Prisma } from '../generated/sqlite/client.js';
import type { Database } from './database.js';

export type Model = Uncapitalize<Prisma.ModelName>;

/** Some rows of one model. */
export interface Page {
  readonly model: Model;
  readonly rows: readonly object[];
}

interface Delegate {
  findMany(query: object): Promise<object[]>;
  createMany(query: { data: readonly object[] }): Promise<unknown>;
}

const PAGE = 200;
/** These are read a table at a time. */
const OF_A_TABLE = ['logEntry', 'turn', 'undoStep', 'outboxMessage', 'seating'] as const;
/** Its type makes a new model a compile error here, so that none is left out of backups. */
const KEYS: Readonly<Record<Exclude<Model, (typeof OF_A_TABLE)[number]>, readonly string[]>> = {
  gameTable: ['id'],
  player: ['id'],
  savedKit: ['userId', 'gameId', 'name'],
  longControl: ['hash'],
  heartbeat: ['shard'],
  outage: ['shard', 'startAt'],
};

export const MODELS = [...Object.keys(KEYS), ...OF_A_TABLE] as readonly Model[];

type Client = Database | Prisma.TransactionClient;

const delegateOf = (db: Client, model: Model): Delegate => db[model] as unknown as Delegate;

async function* pagesOfTable(db: Client, tableId: string): AsyncGenerator<Page> {
  for (const model of OF_A_TABLE) {
    const rows = await delegateOf(db, model).findMany({ where: { tableId } });
    for (let from = 0; from < rows.length; from += PAGE) yield { model, rows: rows.slice(from, from + PAGE) };
  }
}

/** Every row, each after the row that it belongs to. */
export async function* allPages(db: Client): AsyncGenerator<Page> {
  for (const [model, keys] of Object.entries(KEYS) as [Model, string[]][]) {
    const orderBy = keys.map((key) => ({ [key]: 'asc' }));
    for (let skip = 0; ; skip += PAGE) {
      const rows = await delegateOf(db, model).findMany({ orderBy, skip, take: PAGE });
      if (rows.length === 0) break;
      yield { model, rows };
      if (model === 'gameTable') for (const { id } of rows as { id: string }[]) yield* pagesOfTable(db, id);
    }
  }
}

export async function addPage(db: Client, { model, rows }: Page): Promise<void> {
  await delegateOf(db, model).createMany({ data: rows });
}
