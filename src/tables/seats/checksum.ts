import { createHash } from 'node:crypto';
import type { Table } from '../table.js';

const LENGTH = 6;

/** Lets a table know a person again without keeping their id. */
export function checksumOf(table: Table, user: string): string {
  return createHash('sha256').update(`${table.id} ${user}`).digest('hex').slice(0, LENGTH);
}
