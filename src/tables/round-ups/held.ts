// What is held for one person, read from the database, and when each ping is to go.

import type { HeldRow } from '../../store/inboxes.js';
import { sortedBy, unique } from '../../util/lists.js';
import { HOUR, NEVER } from '../../util/time.js';
import { runSeatClock } from '../clocks/deadlines.js';
import { isReminder, type PingingNotice } from '../outbox/notices.js';
import { isBriefPause } from '../play/pausing.js';
import { type Availability, morningFrom, wakingAt, wakingDay } from '../players/availability.js';
import { profileOf } from '../players/preferences.js';
import type { Profile } from '../players/profile.js';
import { seatOf } from '../seats/queries.js';
import type { Services } from '../services.js';
import { type DocumentKind, documents } from '../storage/documents.js';
import { readableTables, tablesOf } from '../storage/loading.js';
import type { Table } from '../table.js';
import { gatheringOf } from './holding.js';
import { stillStands, turnFor } from './matters.js';
import type { Inbox, Matter } from './round-up.js';

export const MOST_A_DAY = 3;
/** A turn's first ping is held at most until this share of its time is left. */
const LEAST_TIME_LEFT = 1 / 3;
/** A reminder this soon after a message that named its turn is dropped, and a digest can be this late. */
const TOGETHER = HOUR;
/** Each of a person's turns has their held pings read again, so those of ended games must not pile up. */
const MOST_ENDED = 10;

export interface Held {
  readonly row: HeldRow;
  readonly notice: PingingNotice;
  readonly writtenAt: number;
  readonly table: Table;
  readonly matter: Matter;
}

export interface Person {
  readonly user: string;
  readonly profile: Profile;
  readonly inbox: Inbox;
  readonly lookedAt?: number;
  /** Their open tables, and any other that holds a ping for them. */
  readonly tables: readonly Table[];
  readonly held: readonly Held[];
  /** Pings that cannot be read, or whose tables cannot, or are not among the latest to have ended. */
  readonly useless: readonly HeldRow[];
}

function matterOf(tableId: string, notice: PingingNotice): Matter {
  if (notice.kind === 'proposal') return { kind: 'question', tableId, id: notice.id };
  if (notice.kind === 'news')
    return { kind: 'news', tableId, brief: notice.brief, offer: notice.offer, seat: notice.seat };
  return { kind: 'turn', tableId, seat: notice.awaited.seat, turn: notice.awaited.turn, why: notice.why };
}

/** A damaged row must not keep a person's other pings from them. */
function readOrLog<T>({ log }: Services, kind: DocumentKind<T>, document: string): T | undefined {
  try {
    return kind.read(document);
  } catch (err) {
    log.error({ err }, 'a held ping cannot be read');
    return undefined;
  }
}

export async function loadPerson(services: Services, user: string): Promise<Person> {
  const inboxRow = await services.store.inboxes.of(user);
  const rows = await services.store.inboxes.heldFor(user);
  const { tables: open } = await tablesOf(services, user, 'open');
  const pings = rows.flatMap((row) => {
    const stored = readOrLog(services, documents.held, row.document);
    return stored ? { row, notice: stored.notice, writtenAt: stored.at } : [];
  });
  const newestFirst = unique(sortedBy(pings, ({ writtenAt }) => -writtenAt).map(({ row }) => row.tableId));
  const otherIds = newestFirst.filter((id) => !open.some((table) => table.id === id)).slice(0, MOST_ENDED);
  const tables = [...open, ...(await readableTables(services, otherIds))];
  const held = pings.flatMap((ping) => {
    const table = tables.find(({ id }) => id === ping.row.tableId);
    return table ? { ...ping, table, matter: matterOf(table.id, ping.notice) } : [];
  });
  return {
    user,
    profile: await profileOf(services, user),
    inbox: (inboxRow?.document && readOrLog(services, documents.inbox, inboxRow.document)) || {},
    lookedAt: inboxRow?.lookedAt?.getTime(),
    tables,
    held,
    useless: rows.filter((row) => !held.some((each) => each.row === row)),
  };
}

/** Once a seat's absence is used up its clock runs, so its people are pinged as if they were back. */
export function hoursAt(table: Table, { user, profile }: Person): Availability {
  return seatOf(table, user)?.absenceLeft === 0 ? { ...profile, awayUntil: undefined } : profile;
}

/** The latest time for a ping, whatever the person has had that day. */
function latestFor(held: Held, user: string, now: number): number {
  const { table, matter } = held;
  const seat = seatOf(table, user);
  const wait = turnFor(table, user);
  if (matter.kind !== 'turn' || !seat || !wait || wait.clock.left === null) return NEVER;
  if (isReminder(held.notice)) return wait.snoozed ? now : NEVER;
  return runSeatClock(table, seat, { left: wait.clock.span * LEAST_TIME_LEFT }).at;
}

/** When a ping is to go. Nothing, if there is no longer any need for it. */
export function timeFor(person: Person, held: Held, now: number): number | undefined {
  const { user, profile, inbox, lookedAt = -NEVER } = person;
  const { row, table, matter, writtenAt } = held;
  // Nobody is called again after a brief pause, so the ping outlasts it.
  if (matter.kind === 'turn' && isBriefPause(table, now)) return now + TOGETHER;
  if (!stillStands(table, user, matter)) return undefined;

  const lastAt = Math.min(inbox.last?.at ?? -NEVER, now);
  const wasUnnamed = inbox.last?.unnamed.includes(row.nonce) ?? false;
  if (wasUnnamed && lookedAt >= lastAt) return undefined;
  const latest = wasUnnamed ? NEVER : latestFor(held, user, now);
  const wasJustNamed = inbox.last?.tableIds.includes(table.id) && writtenAt < lastAt + TOGETHER;
  if (matter.kind === 'turn' && matter.why === 'reminder' && wasJustNamed && latest > now) return undefined;

  const gathering = gatheringOf(table, user, profile, person.tables);
  const spaced = gathering === 'spaced' || wasUnnamed ? lastAt + wakingDay(profile) / MOST_A_DAY : now;
  const usual = gathering === 'digest' ? morningFrom(Math.max(writtenAt - TOGETHER, lastAt + 1), profile) : spaced;
  return wakingAt(Math.max(now, Math.min(usual, latest)), hoursAt(table, person));
}
