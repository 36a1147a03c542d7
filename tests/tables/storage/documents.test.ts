import { expect, test } from 'vitest';
import { z } from 'zod';
import { documents } from '../../../src/tables/storage/documents.js';
import { readStored } from '../../../src/util/schemas.js';

const stored = (value: unknown, format = 1) => JSON.stringify({ format, value });

test('a document is read only as its own kind', () => {
  const entry = documents.entry.write({ kind: 'pause' });
  expect(documents.entry.read(entry)).toEqual({ kind: 'pause' });
  expect(() => documents.turn.read(entry)).toThrow(/round/);
  expect(() => documents.profile.read(stored({ quiet: '22-7' }))).toThrow(/quiet/);
  expect(() => documents.entry.read(stored({ kind: 'pause' }, 2))).toThrow(/newer Shamble/);
});

test('what could not be read again is not written', () => {
  expect(() => documents.profile.write({ awayUntil: Number.POSITIVE_INFINITY })).toThrow(/awayUntil/);
});

test('a stored value goes through each migration after its own version, in order', () => {
  const format = { schema: z.string(), migrations: ['2', '3'].map((step) => (text) => `${text} ${step}`) };
  expect([1, 2, 3].map((version) => readStored(format, version, 'to'))).toEqual(['to 2 3', 'to 3', 'to']);
});
