/** From this many rows on, one query that must be compiled is quicker than several that need not be. */
const MANY = 12;

interface Model<Row> {
  create(query: { data: Row; select: { tableId: true } }): PromiseLike<unknown>;
  createMany(query: { data: Row[] }): PromiseLike<unknown>;
}

/** Within a transaction. Prisma keeps the plan of a `create`, but compiles every `createMany` anew. */
export async function insert<Row>(model: Model<NoInfer<Row>>, rows: readonly Row[]): Promise<void> {
  if (rows.length >= MANY) await model.createMany({ data: [...rows] });
  else for (const data of rows) await model.create({ data, select: { tableId: true } });
}
