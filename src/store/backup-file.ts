import { once } from 'node:events';
import { createReadStream, createWriteStream, existsSync, rmSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { pipeline as connected, PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { reasonOf, StoreError } from './error.js';
import { faultIn } from './faults.js';
import type { Page } from './snapshot.js';

// A backup is gzipped JSON lines: a head, pages of rows, and an end that counts the pages.
const head = z.object({ shamble: z.literal('backup'), migration: z.string() });
const body = z.union([z.object({ model: z.string(), rows: z.array(z.looseObject({})) }), z.object({ pages: z.int() })]);

async function* linesFor(migration: string, pages: AsyncIterable<Page>): AsyncGenerator<string> {
  let count = 0;
  yield `${JSON.stringify({ shamble: 'backup', migration, at: new Date() })}\n`;
  for await (const page of pages) {
    count++;
    yield `${JSON.stringify(page)}\n`;
  }
  yield `${JSON.stringify({ pages: count })}\n`;
}

/** The file appears only once it is whole. It holds the dice secrets, so only its owner may read it. */
export async function writeBackup(path: string, migration: string, pages: AsyncIterable<Page>): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  const discard = (): void => {
    if (existsSync(partial)) rmSync(partial);
  };
  process.once('exit', discard);
  try {
    // The file is opened before anything can fail. Otherwise it could be created after the clean-up had removed it.
    const file = createWriteStream(partial, { flags: 'wx', mode: 0o600, flush: true });
    await once(file, 'open');
    await pipeline(linesFor(migration, pages), createGzip(), file);
    await rename(partial, path);
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    const fault = faultIn(error, path) ?? `Could not write ${path}: ${reasonOf(error)}. Name another file.`;
    throw new StoreError(`No backup was made. ${fault}`);
  } finally {
    process.off('exit', discard);
    discard();
  }
}

/** Splits the lines itself. In later versions of Node, readline also breaks at U+2028, which JSON leaves unescaped. */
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

/** A file that cannot be opened or read is told apart from one whose contents are wrong. */
function unreadable(path: string, error: unknown, otherwise: string): StoreError {
  const unread = (error as NodeJS.ErrnoException).syscall;
  return new StoreError(unread ? `Could not read ${path}: ${reasonOf(error)}` : `${path} ${otherwise}`);
}

/** The last migration of the database that was backed up. */
export async function migrationIn(path: string): Promise<string> {
  const values = valuesIn(path);
  try {
    return head.parse((await values.next()).value).migration;
  } catch (error) {
    throw unreadable(path, error, 'is no file from shamble backup. Give the .gz file as it was written.');
  } finally {
    await values.return(undefined);
  }
}

/** Throws at the first fault, which may come after many good pages. */
export async function* pagesIn(path: string): AsyncGenerator<Page> {
  const values = valuesIn(path);
  let pages = 0;
  let ended = false;
  try {
    await values.next();
    for await (const value of values) {
      const line = body.parse(value);
      ended = 'pages' in line && line.pages === pages;
      if ('model' in line) {
        pages++;
        yield line;
      }
    }
    if (!ended) throw new Error('It has no end.');
  } catch (error) {
    throw unreadable(path, error, 'is cut short or damaged, so nothing was restored. Use another backup.');
  }
}
