// Sends each person's held pings as one message, once. Whatever cannot go that way is given back to its table, whose
// outbox knows what to do about a channel that it cannot reach.

import type { HeldRow, InboxCommit } from '../../store/inboxes.js';
import { unique } from '../../util/lists.js';
import { MINUTE, SECOND } from '../../util/time.js';
import { awaitedSeat, pingFor } from '../outbox/calls.js';
import { LONGEST_DELAY } from '../outbox/delivery.js';
import { rowsOfLivePost } from '../outbox/live-posts.js';
import type { Services } from '../services.js';
import { documents } from '../storage/documents.js';
import type { Table } from '../table.js';
import { compose, hostsFor, isSameMatter, mattersFor } from './composing.js';
import { type Held, hoursAt, loadPerson, type Person, timeFor } from './held.js';
import { stillStands, turnFor } from './matters.js';
import type { Attempt, Inbox } from './round-up.js';

const LEASE = 20 * SECOND;
/** How long a round-up waits for the person's other tables to do what is due. */
const LONGEST_WAIT = MINUTE;
const PINGS_LOOKED_AT = 500;
const NONCE_BYTES = 10;

/** A message in Discord. `drawn` is a hash of what it shows, or empty if that is not known. */
export interface Posted {
  readonly channelId: string;
  readonly messageId: string;
  readonly drawn: string;
}

/** Discord, as round-ups need it. Each method throws where a later try may succeed. */
export interface Messenger {
  /** Nothing, if Discord refuses. */
  directChannel(user: string): Promise<string | undefined>;
  /** False if the person has left the table's server or cannot see its channel, where a mention would not reach them. */
  reaches(user: string, table: Table): Promise<boolean>;
  /** Those of the tables that everybody who can read the host's channel can see. */
  visibleFrom(host: Table, tables: readonly Table[]): Promise<Table[]>;
  /** Nothing, if Discord refuses. */
  post(attempt: Attempt, tables: readonly Table[]): Promise<Posted | undefined>;
  find(attempt: Attempt): Promise<Posted | undefined>;
}

/** The work on one person's pings, under a lease. */
class Sending {
  #inbox: Inbox;

  constructor(
    private readonly services: Services,
    private readonly messenger: Messenger,
    private readonly person: Person,
    private readonly lease: Date,
  ) {
    this.#inbox = person.inbox;
  }

  /** Does one step. Whatever is still due after it is found again. */
  async run(): Promise<void> {
    const { services, person } = this;
    const now = services.now();
    const timed = person.held.map((held) => ({ held, at: timeFor(person, held, now) }));
    const wanted = timed.flatMap(({ held, at }) => (at === undefined ? [] : { held, at }));
    const pings = wanted.flatMap(({ held }) => (stillStands(held.table, person.user, held.matter) ? held : []));
    const isDue = wanted.some(({ at }) => at <= now);
    try {
      const { attempt } = this.#inbox;
      const posted = attempt && (await this.messenger.find(attempt));
      if (attempt && posted) return await this.#finish(attempt, posted);
      if (isDue) return await this.#send(pings);
    } catch (err) {
      services.log.warn({ err }, 'a round-up failed');
      return this.#failed(isDue ? pings : []);
    }
    await this.#commit(
      { last: this.#inbox.last },
      {
        dropped: [...person.useless, ...timed.flatMap(({ held, at }) => (at === undefined ? held.row : []))],
        putOff: wanted.flatMap(({ held: { row }, at }) => (at === +row.dueAt ? [] : { row, until: new Date(at) })),
      },
    );
  }

  async #send(pings: readonly Held[]): Promise<void> {
    const { person, messenger } = this;
    const { user, profile, tables } = person;
    if (mattersFor(person, pings).length === 1 && profile.pings !== 'digest') return this.#giveBack(pings, true);

    const directId = profile.directReminders ? await messenger.directChannel(user) : undefined;
    if (directId && (await this.#post(pings, directId, tables))) return;
    for (const host of hostsFor(person, pings)) {
      if (!(await messenger.reaches(user, host))) continue;
      if (await this.#post(pings, host.channelId, await messenger.visibleFrom(host, tables))) return;
      return this.#giveBack(pings.filter(({ table }) => table === host));
    }
    return this.#giveBack(pings);
  }

  /** False if Discord refused it. */
  async #post(pings: readonly Held[], channelId: string, visible: readonly Table[]): Promise<boolean> {
    const { services, person } = this;
    const mayName = visible.map(({ id }) => id);
    // A try that left no message to find keeps its nonce, in case that message is only slow.
    const nonce = person.inbox.attempt?.nonce ?? services.randomHex(NONCE_BYTES);
    const attempt = { nonce, at: services.now(), channelId, ...compose(person, pings, mayName) };
    if (!(await this.#commit({ ...this.#inbox, attempt }, { leasedUntil: this.lease }))) return true;
    const posted = await this.messenger.post(attempt, visible);
    if (posted) await this.#finish(attempt, posted);
    return posted !== undefined;
  }

  async #finish({ at, roundUp, settled, unnamed }: Attempt, posted: Posted): Promise<void> {
    const { held, tables } = this.person;
    const tableIds = unique(roundUp.matters.map(({ tableId }) => tableId)).filter((id) =>
      tables.some((table) => table.id === id),
    );
    await this.#commit(
      { last: { at, tableIds, unnamed } },
      {
        dropped: held.flatMap(({ row }) => (settled.includes(row.nonce) ? row : [])),
        live: rowsOfLivePost(tableIds, { ...posted, live: roundUp }),
      },
    );
  }

  /** The pings go as their tables' own posts, one for each matter. `counts`: as the person's last notification. */
  async #giveBack(pings: readonly Held[], counts = false): Promise<void> {
    const at = this.services.now();
    const firsts = pings.filter((held) => pings.find(({ matter }) => isSameMatter(matter, held.matter)) === held);
    const last = counts ? { at, tableIds: firsts.map(({ table }) => table.id), unnamed: [] } : this.#inbox.last;
    await this.#commit(
      { last },
      { givenBack: firsts.map((held) => this.#renewed(held, at)), dropped: pings.map(({ row }) => row) },
    );
    this.services.signals.emit('notice');
  }

  /** With today's deadline and quiet hours. */
  #renewed({ row, notice, table }: Held, at: number): HeldRow {
    const { person } = this;
    const pings = [pingFor(person.user, hoursAt(table, person), at) ?? { user: person.user, until: at }];
    const wait = turnFor(table, person.user);
    const renewed = notice.kind === 'call' && wait ? { ...notice, awaited: awaitedSeat(table, wait) } : notice;
    return { ...row, dueAt: new Date(at), document: documents.notice.write({ notice: { ...renewed, pings }, at }) };
  }

  /** Only a table can stop its clock for a post that does not get through, so in the end the pings go back. */
  async #failed(due: readonly Held[]): Promise<void> {
    const now = this.services.now();
    const { failingSince = now } = this.#inbox;
    if (now - failingSince > LONGEST_DELAY) return this.#giveBack(due);
    await this.#commit({ ...this.#inbox, failingSince }, { leasedUntil: new Date(now + LEASE) });
  }

  #commit(inbox: Inbox, more: Omit<InboxCommit, 'document'>): Promise<boolean> {
    this.#inbox = inbox;
    const document = documents.inbox.write(inbox);
    return this.services.store.inboxes.commit(this.person.user, this.lease, { document, ...more });
  }
}

/** Leases up to `most` people whose pings are due and whose tables are at rest, and gives the work on each. */
export async function leaseDueRoundUps(
  services: Services,
  messenger: Messenger,
  most: number,
): Promise<(() => Promise<void>)[]> {
  const { inboxes } = services.store;
  const now = services.now();
  const due = await inboxes.due(new Date(now), PINGS_LOOKED_AT);
  if (due.length === 0) return [];
  const lease = new Date(now + LEASE);
  // A table or a post that is being worked on is due at the end of its own lease, which is as long as this one.
  const unsettled = await inboxes.withWorkDue(
    due.map(({ userId }) => userId),
    lease,
  );
  const work = [];
  for (const { userId, dueAt } of due) {
    if (work.length === most) break;
    if (unsettled.includes(userId) && now - +dueAt < LONGEST_WAIT) continue;
    if (await inboxes.lease(userId, new Date(now), lease))
      work.push(async () => new Sending(services, messenger, await loadPerson(services, userId), lease).run());
  }
  return work;
}
