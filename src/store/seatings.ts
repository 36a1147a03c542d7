// A person's tables, found from their seatings. Asked for the tables that have such a seating, SQLite reads every table.

import type { GameTable, Prisma } from '../generated/sqlite/client.js';

type Query = Pick<Prisma.SeatingFindManyArgs, 'orderBy' | 'take'> & {
  readonly where: Prisma.SeatingWhereInput & { readonly userId: string };
};

export async function idsSeating(db: Prisma.TransactionClient, query: Query): Promise<string[]> {
  return (await db.seating.findMany({ ...query, select: { tableId: true } })).map(({ tableId }) => tableId);
}

export async function tablesSeating(db: Prisma.TransactionClient, query: Query): Promise<GameTable[]> {
  return (await db.seating.findMany({ ...query, select: { table: true } })).map(({ table }) => table);
}
