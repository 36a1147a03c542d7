import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline as connected, PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { reasonOf, StoreError } from './error.js';
import { migrationsFor } from './migrate.js';
import { MODELS, type Page } from './snapshot.js';

// A backup is gzipped JSON lines: a head, pages of rows, and an end that counts the pages.
const head = z.object({ shamble: z.literal('backup'), migration: z.string() });
const body = z.union([
  z.object({ model: z.enum(MODELS), rows: z.array(z.looseObject({})) }),
  z.object({ pages: z.int() }),
]);

const latestMigration = (): string | undefined => migrationsFor('sqlite').at(-1)?.name;

async function* linesFor(pages: AsyncIterable<Page>): AsyncGenerator<string> {
  let count = 0;
  yield `${JSON.stringify({ shamble: 'backup', migration: latestMigration(), at: new Date() })}\n`;
  for await (const page of pages) {
    count++;
    yield `${JSON.stringify(page)}\n`;
  }
  yield `${JSON.stringify({ pages: count })}\n`;
}

/** The file appears only once it is whole. It holds the dice secrets, so only its owner may read it. */
export async function writeBackup(path: string, pages: AsyncIterable<Page>): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  try {
    const file = createWriteStream(partial, { flags: 'wx', mode: 0o600, flush: true });
    await pipeline(linesFor(pages), createGzip(), file);
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

/** Not by readline, which in later versions of Node also breaks at U+2028, and JSON leaves that unescaped. */
async function* valuesIn(path: string): AsyncGenerator<unknown> {
  const text = connected(createReadStream(path), createGunzip(), new PassThrough({ encoding: 'utf8' }), () => {});
  let begun = '';
  for await (const chunk of text as AsyncIterable<string>) {
    const [first = '', ...others] = chunk.split('\n');
    begun += first;
    for (const next of others) {
      yield JSON.parse(begun);
      begun = next;
    }
  }
}

/** Throws at the first fault, which may come after many good pages. */
export async function* readBackup(path: string): AsyncGenerator<Page> {
  let migration: string | undefined;
  let pages = 0;
  let ended = false;
  try {
    for await (const value of valuesIn(path)) {
      if (migration === undefined) {
        ({ migration } = head.parse(value));
        if (migration !== latestMigration()) throw new StoreError(`${path} is from a newer Shamble. Upgrade first.`);
        continue;
      }
      const line = body.parse(value);
      ended = 'pages' in line && line.pages === pages;
      if ('model' in line) {
        pages++;
        yield line;
      }
    }
  } catch (error) {
    if (error instanceof StoreError) throw error;
    if ((error as NodeJS.ErrnoException).syscall) throw new StoreError(`Could not read ${path}: ${reasonOf(error)}`);
    ended = false;
  }
  if (ended) return;
  throw new StoreError(
    migration === undefined
      ? `${path} is no file from shamble backup. Give the .gz file as it was written.`
      : `${path} is cut short or damaged, so nothing was restored.`,
  );
}
