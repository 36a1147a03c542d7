import { seatOf, type Table } from '../../tables/index.js';
import type { Button } from '../reply.js';

/** The way from a screen that only shows something to the person's panel, if they have one. */
export function backToPanel(table: Table, user: string): Button[] {
  if (table.phase !== 'running' || !seatOf(table, user)) return [];
  const action = { control: 'turn', tableId: table.id } as const;
  return [table.lesson ? { label: 'Back to lesson', action, style: 'primary' } : { label: 'Take turn', action }];
}
