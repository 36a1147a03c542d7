import { wakingAt } from './availability.js';
import { deadlineOf, nextReminderAt } from './deadlines.js';
import { automaticHand } from './seats.js';
import type { Table } from './table.js';
import { DAY, NEVER } from './time.js';

const LOBBY_LIFE = 7 * DAY;
export const PROPOSAL_LIFE = 7 * DAY;
export const STRANDED_LIFE = 30 * DAY;

/** When a lobby that never starts, or a game that cannot reach its channel, is given up. */
export function expiryOf({ phase, createdAt, pause }: Table): number {
  if (phase === 'lobby') return createdAt + LOBBY_LIFE;
  return phase === 'paused' && pause?.stranded ? pause.at + STRANDED_LIFE : NEVER;
}

/** When the table next needs attention. It follows from the document alone, so no timer can be lost. */
export function nextDueAt(table: Table, now: number): number {
  const waits = table.phase === 'running' ? table.waits : [];
  return Math.min(
    expiryOf(table),
    ...waits.flatMap((wait) =>
      automaticHand(table, wait) ? now : [deadlineOf(table, wait) ?? NEVER, nextReminderAt(table, wait)],
    ),
    ...table.calls.map(({ user }) => wakingAt(now, table.availability[user])),
    ...table.seats.map(({ standIn }) => standIn?.until ?? NEVER),
    ...table.proposals.map(({ at }) => at + PROPOSAL_LIFE),
  );
}
