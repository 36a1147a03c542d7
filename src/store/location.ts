import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { StoreError } from './error.js';

export type Location =
  | { readonly provider: 'sqlite'; readonly url: string; readonly path: string }
  | { readonly provider: 'postgresql'; readonly url: string };

export function sqliteAt(path: string): Location {
  return { provider: 'sqlite', path: resolve(path), url: pathToFileURL(path).href };
}

export function locationOf(url: string): Location {
  if (/^postgres(ql)?:\/\//.test(url) && URL.canParse(url)) return { provider: 'postgresql', url };
  if (url.startsWith('file:///')) return sqliteAt(fileURLToPath(url));
  if (/^file:(?!\/\/)[^?]+$/.test(url)) return sqliteAt(url.slice('file:'.length));
  throw new StoreError(
    'DATABASE_URL must be file:PATH or postgresql://USER:PASSWORD@HOST/NAME. In a password, write # as %23, / as %2F and ? as %3F.',
  );
}

/** For messages, so without the password. */
export function nameOf(location: Location): string {
  if (location.provider === 'sqlite') return location.path;
  const { host, pathname } = new URL(location.url);
  return `PostgreSQL at ${host}${pathname}`;
}
