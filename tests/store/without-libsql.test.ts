import { expect, test, vi } from 'vitest';
import { newDatabase, postgresTest, storeAt } from '../support/databases.js';
import { commitOf } from './rows.js';

// As on Windows on Arm, for which there is no binary.
vi.mock('@libsql/client', () => Promise.reject(new Error("Cannot find module '@libsql/win32-arm64-msvc'")));
vi.mock('@prisma/adapter-libsql', () => Promise.reject(new Error("Cannot find module '@libsql/win32-arm64-msvc'")));

test('where libsql does not load, SQLite is refused with what to do', async () => {
  await expect(storeAt(await newDatabase('sqlite'))).rejects.toThrow(
    /^SQLite's library does not load .* Docker or WSL/,
  );
});

postgresTest('and PostgreSQL works without it', async () => {
  const store = await storeAt(await newDatabase('postgresql'));
  expect(await store.tables.commit(commitOf('a', 0))).toBe('saved');
});
