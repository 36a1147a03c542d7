import type { OutboxRow } from '../../store/outbox.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../util/time.js';
import { STRANDED_LIFE } from '../clocks/agenda.js';
import { waitOf } from '../seats/seats.js';
import type { Club } from '../services.js';
import { documents } from '../storage/documents.js';
import { rowById } from '../storage/finding.js';
import { tableOf } from '../storage/opening.js';
import type { Table } from '../table.js';
import type { Notice, Ping } from './notices.js';
import { strand } from './stranding.js';

const LEASE = 20 * SECOND;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 5 * MINUTE;

/** A notice on its way to Discord. Whoever takes one reports what became of it. */
export interface Letter {
  readonly number: number;
  /** The same on every try, and unique among all letters. */
  readonly nonce: string;
  readonly notice: Notice;
  readonly writtenAt: number;
  readonly leasedUntil: number;
  readonly earlierTries: number;
  readonly firstTriedAt?: number;
  /** As it is now. */
  readonly table: Table;
  readonly lobbyMessageId: string | null;
}

export function tablesWithMail(club: Club, most: number): Promise<string[]> {
  return club.store.outbox.tablesDue(new Date(club.now()), most);
}

async function letterOf(club: Club, row: OutboxRow, leasedUntil: number): Promise<Letter> {
  const { notice, at } = documents.notice.read(row.document);
  const tableRow = await rowById(club, row.tableId);
  return {
    number: row.number,
    nonce: row.nonce,
    notice,
    writtenAt: at,
    leasedUntil,
    earlierTries: row.attempts,
    firstTriedAt: row.firstTriedAt?.getTime(),
    table: tableOf(tableRow),
    lobbyMessageId: tableRow.lobbyMessageId,
  };
}

/** A table's oldest letter, under a lease. One that cannot be read is logged, and holds back the rest until the game is ended. */
export async function takeLetter(club: Club, tableId: string): Promise<Letter | undefined> {
  const now = club.now();
  const row = await club.store.outbox.leaseFirst(tableId, new Date(now), new Date(now + LEASE));
  if (!row) return undefined;
  return letterOf(club, row, now + LEASE).catch(async (err: unknown) => {
    club.log.error({ err, table: tableId }, 'a post cannot be read');
    if ((await rowById(club, tableId)).phase !== 'abandoned') return undefined;
    await club.store.outbox.remove(tableId, row.number);
    return takeLetter(club, tableId);
  });
}

/** A call to take a turn is pointless once the turn is taken, and an alert once the game has been resumed or ended. */
export function isStillWanted({ notice, table }: Letter): boolean {
  if (notice.kind === 'alert') return table.pause?.stranded ?? false;
  return (
    notice.kind !== 'call' ||
    (table.phase === 'running' && waitOf(table, notice.awaited.seat)?.turn === notice.awaited.turn)
  );
}

export function peopleToNotify(club: Club, { notice }: Letter): string[] {
  const pings: readonly Ping[] = 'pings' in notice ? notice.pings : [];
  return pings.filter(({ until }) => until === null || club.now() < until).map(({ user }) => user);
}

export async function letterDone(club: Club, letter: Letter, messageId?: string): Promise<void> {
  const { table, notice, number, lobbyMessageId } = letter;
  if (notice.kind === 'lobby' && messageId && messageId !== lobbyMessageId)
    await club.store.tables.setLobbyMessage(table.id, messageId);
  await club.store.outbox.remove(table.id, number);
}

function putOff(club: Club, { table, number, leasedUntil }: Letter, wait: number): Promise<void> {
  return club.store.outbox.putOff(table.id, number, new Date(leasedUntil), new Date(club.now() + wait));
}

export function letterDelayed(club: Club, letter: Letter, atLeast = 0): Promise<void> {
  return putOff(club, letter, Math.max(atLeast, Math.min(FIRST_RETRY * 2 ** letter.earlierTries, LONGEST_RETRY)));
}

/** A game in play pauses, and keeps its letters until it is resumed. Other letters are tried hourly for a day. */
export async function letterUndeliverable(club: Club, letter: Letter, why: string): Promise<void> {
  if ((await strand(club, letter.table.id, why)) === 'stranded') {
    // A letter that was taken before the game was stranded must not hold back the alert that is now ahead of it.
    await putOff(club, letter, letter.table.pause?.stranded ? STRANDED_LIFE : 0);
  } else if (club.now() - letter.writtenAt > DAY) await letterDone(club, letter);
  else await putOff(club, letter, HOUR);
}
