import { DAY, NEVER } from '../../util/time.js';
import { wakingAt } from '../players/availability.js';
import { nextChangeInConsents } from '../proposals/consents.js';
import { automaticPlayer } from '../seats/queries.js';
import { nextStallAt } from '../seats/rights.js';
import { isOver, type Table } from '../table.js';
import { absenceSpentAt, deadlineOf, hoursOf, nextReminderAt, timeAtAge } from './deadlines.js';

const LOBBY_LIFE = 7 * DAY;
const LESSON_LIFE = 30 * DAY;
export const PROPOSAL_LIFE = 7 * DAY;
export const STRANDED_LIFE = 30 * DAY;

/** The age at which a lobby that never starts, a forgotten lesson or a game that cannot reach its channel is given up. */
export function expiryOf({ phase, pause, lesson, hostHeardAt }: Table): number {
  if (lesson) return hostHeardAt + LESSON_LIFE;
  if (phase === 'lobby') return LOBBY_LIFE;
  return phase === 'paused' && pause?.stranded ? pause.at + STRANDED_LIFE : NEVER;
}

/** When the table next needs attention. It follows from the document alone, so no timer can be lost. */
export function nextDueAt(table: Table): number {
  if (isOver(table)) return NEVER;
  const { readAt, seats, proposals } = table;
  const waits = table.phase === 'running' ? table.waits : [];
  const ages = [
    expiryOf(table),
    ...seats.map(({ standIn }) => standIn?.until ?? NEVER),
    ...proposals.map(({ at }) => at + PROPOSAL_LIFE),
  ];
  return Math.min(
    timeAtAge(table, Math.min(...ages)),
    ...waits.flatMap((wait) =>
      automaticPlayer(table, wait)
        ? readAt
        : [deadlineOf(table, wait) ?? NEVER, nextReminderAt(table, wait), wait.awayUntil ?? NEVER],
    ),
    ...table.calls.map(({ user }) => wakingAt(readAt, hoursOf(table, user))),
    ...(table.toWelcome ?? []).map((user) => wakingAt(readAt, hoursOf(table, user))),
    ...seats.map((seat) => absenceSpentAt(table, seat)),
    ...proposals.map((proposal) => nextChangeInConsents(table, proposal)),
    nextStallAt(table),
  );
}
