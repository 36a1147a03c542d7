import type { z } from 'zod';

type DeepReadonly<T> = T extends object ? { readonly [K in keyof T]: DeepReadonly<T[K]> } : T;

/** The type of what a schema reads, for values that are never changed. */
export type ReadonlyOf<Schema extends z.ZodType> = DeepReadonly<z.infer<Schema>>;

/** A schema whose values are never changed, for use inside one whose values are. */
export function unchanging<Schema extends z.ZodType>(schema: Schema): z.ZodType<ReadonlyOf<Schema>> {
  return schema as z.ZodType<ReadonlyOf<Schema>>;
}

/** Turns a stored value into the next version of its shape. */
export type Migration = (stored: unknown) => unknown;

/** A shape that is stored, and all its earlier versions. */
export interface Format<T> {
  readonly schema: z.ZodType<T>;
  /** One for each change of shape since version 1: `migrations[0]` turns version 1 into 2. */
  readonly migrations: readonly Migration[];
}

export function currentVersion({ migrations }: Format<unknown>): number {
  return migrations.length + 1;
}

/** Brings a stored value up to date, and checks it. */
export function readStored<T>(format: Format<T>, version: number, stored: unknown): T {
  if (version > currentVersion(format)) throw new Error(`It has version ${version}, and was saved by a newer Shamble`);
  return format.schema.parse(format.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), stored));
}
