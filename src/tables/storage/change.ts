import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Commit, Committed, SeatingRow } from '../../store/tables.js';
import { unique } from '../../util/lists.js';
import { NEVER } from '../../util/time.js';
import { postWhatFollows } from '../campaign/ending.js';
import { nextDueAt } from '../clocks/next-due.js';
import { outagesAt } from '../clocks/uptime.js';
import { readClocks } from '../clocks/waits.js';
import { entrantsAt } from '../club/entrants.js';
import { endIfForfeited } from '../club/forfeits.js';
import { resultOf } from '../club/judging.js';
import { type Listing, listingOf } from '../club/listings.js';
import { tellRatings } from '../club/rating-news.js';
import type { Contest } from '../club/result.js';
import { keepToLesson } from '../lessons/limits.js';
import { libraryResultOf } from '../library/results.js';
import { announceAbsences } from '../outbox/absences.js';
import { postBoardIfReady } from '../outbox/boards.js';
import { sendOwedCalls } from '../outbox/calls.js';
import { outlookOf } from '../outbox/live-posts.js';
import { membersOf, sendOwedWelcomes } from '../outbox/welcoming.js';
import { phrase } from '../phrase.js';
import { carryOnAfterRestore } from '../play/dice-secret.js';
import { AlreadyDone, decline } from '../refusal.js';
import { holdPings } from '../round-ups/holding.js';
import { peopleAt, seatOf } from '../seats/queries.js';
import { noteHeardFrom } from '../seats/rights.js';
import type { Actor, Services } from '../services.js';
import { isOver, type OpenTable } from '../table.js';
import { documents } from './documents.js';
import { Draft } from './draft.js';
import type { TableRef } from './loading.js';
import { idOf, isReadable, loadTable } from './loading.js';
import { undoRowsOf } from './undo-steps.js';

const MOST_TRIES = 30;
const NONCE_BYTES = 10;

interface Before {
  readonly revision: number;
  readonly seatings: readonly SeatingRow[];
  readonly undoDepth: number;
  readonly channelId?: string;
  readonly members: readonly string[];
  readonly isLobby: boolean;
  readonly isOver?: boolean;
  readonly outlook?: string;
  readonly listing?: Listing;
}

/** The rows by which a person's tables and results are found. */
function seatingsOf({ table }: OpenTable): SeatingRow[] {
  const present = peopleAt(table);
  return unique([...present, ...entrantsAt(table)]).map((userId) => ({
    seat: seatOf(table, userId)?.seat ?? '',
    userId,
    hasLeft: !present.includes(userId),
  }));
}

function contestOf(draft: Draft): Contest | undefined {
  const { id: tableId, gameId, endedAt } = draft.table;
  const result = endedAt !== undefined && isReadable(draft) && resultOf(draft);
  return result ? { tableId, gameId, endedAt, ...result } : undefined;
}

function commitOf(draft: Draft, before: Before, contest: Contest | undefined): Omit<Commit, 'undo'> {
  const { table, services, now, actor } = draft;
  const { id, guildId, channelId, gameId, phase } = table;
  const dueAt = nextDueAt(table);
  const seatings = seatingsOf(draft);
  const result = contest ? { endedAt: new Date(contest.endedAt), document: documents.result.write(contest) } : null;
  return {
    table: {
      ...{ id, guildId, channelId, gameId, phase, revision: before.revision },
      openChannelId: isOver(table) ? null : channelId,
      document: documents.table.write(table),
      dueAt: dueAt === NEVER ? null : new Date(dueAt),
      createdAt: new Date(table.createdAt),
      endedAt: table.endedAt === undefined ? null : new Date(table.endedAt),
    },
    log: draft.entries.map(({ number, entry }, index) => ({
      number,
      interactionId: actor && index === 0 ? actor.requestId : null,
      userId: actor?.userId ?? null,
      at: new Date(now),
      document: documents.entry.write(entry),
    })),
    outbox: draft.notices.map(({ number, notice }) => ({
      number,
      nonce: services.randomHex(NONCE_BYTES),
      document: documents.notice.write({ notice, at: now }),
      dueAt: new Date(now),
    })),
    held: draft.held.map(({ number, userId, notice }) => ({
      number,
      userId,
      nonce: services.randomHex(NONCE_BYTES),
      document: documents.held.write({ notice, at: now }),
      dueAt: new Date(now),
    })),
    outdates: outlookOf(table) === before.outlook ? undefined : new Date(now),
    turns: draft.turns.map(({ number, record, scene, state }) => ({
      number,
      document: documents.turn.write(record),
      scene: documents.scene.write(scene),
      state: documents.state.write(state),
    })),
    dropTurnsFrom: draft.dropTurnsFrom,
    dropUndoFrom: draft.storedUndoDepth < before.undoDepth ? draft.storedUndoDepth : undefined,
    seatings: isDeepStrictEqual(seatings, before.seatings) ? undefined : seatings,
    result: isOver(table) ? result : undefined,
    campaignFile: draft.campaignFile && documents.campaignFile.write(draft.campaignFile),
    wakes: table.season && isOver(table) ? { seasonId: table.season, at: new Date(now) } : undefined,
    relistAt: isDeepStrictEqual(listingOf(table), before.listing) ? undefined : new Date(now),
  };
}

async function save(draft: Draft, before: Before): Promise<Committed> {
  const { services } = draft;
  endIfForfeited(draft);
  await draft.loadProfiles();
  postBoardIfReady(draft);
  announceAbsences(draft);
  sendOwedCalls(draft);
  sendOwedWelcomes(draft, draft.table.channelId === before.channelId ? before.members : []);
  const contest = contestOf(draft);
  if (contest && !before.isOver) await tellRatings(draft, contest);
  const hasEnded = isOver(draft.table) && !before.isOver;
  const libraryResult = hasEnded ? libraryResultOf(draft, await postWhatFollows(draft)) : undefined;
  await holdPings(draft);

  const commit = { ...commitOf(draft, before, contest), undo: await undoRowsOf(draft.undoStates), libraryResult };
  const result = await services.store.tables.commit(commit);
  if (result === 'repeated') throw new AlreadyDone();
  if (result === 'channel-taken')
    decline(phrase`A game is being played here already. /game new with thread:true opens another.`);
  // A table's outbox is looked at only when none of its notices is leased or waits for another try.
  const hasUrgent = commit.outbox.some(({ number }) => number < 0);
  if (result === 'saved' && hasUrgent) await services.store.outbox.hurry(new Date(draft.now), commit.table.id);
  // A lobby's post that was refused waits for an hour. A person who gets as far as this shows that the bot can post again.
  if (result === 'saved' && before.isLobby && draft.actor)
    await services.store.outbox.release(new Date(draft.now), commit.table.id);
  if (result === 'saved' && commit.outbox.length > 0) services.signals.emit('notice');
  const dueAt = commit.wakes?.at ?? commit.relistAt ?? commit.table.dueAt;
  if (result === 'saved' && dueAt && +dueAt <= draft.now) services.signals.emit('due');
  return result;
}

/** A table whose id follows from its season or campaign may have been saved by another process meanwhile. */
export async function saveNewTable(draft: Draft): Promise<void> {
  const result = await save(draft, { revision: 0, seatings: [], undoDepth: 0, members: [], isLobby: false });
  if (result === 'stale') throw new AlreadyDone();
}

/**
 * Lets `change` work on a draft of a table, and saves that in one transaction. If another change came first, it loads
 * the table afresh and starts again, so `change` must touch nothing but its draft.
 *
 * A person's change either calls `draft.record` and is saved, or only looks and is not. Without an actor it is the
 * bot's own doing, and is always saved.
 */
export async function changeTable<T>(
  services: Services,
  ref: TableRef,
  actor: Actor | null,
  change: (draft: Draft) => T | Promise<T>,
): Promise<T> {
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    const loaded = await loadTable(services, tries === 1 ? ref : idOf(ref));
    const { row } = loaded;
    const outages = await outagesAt(services, loaded.table);
    const draft = new Draft(services, loaded, services.now(), actor);
    const { table } = draft;
    const before = {
      revision: row.revision,
      seatings: seatingsOf(draft),
      undoDepth: table.undoable.length,
      channelId: table.channelId,
      members: membersOf(table),
      isLobby: table.phase === 'lobby',
      isOver: isOver(table),
      outlook: outlookOf(table),
      listing: listingOf(table),
    };
    readClocks(table, outages, draft.now);
    await draft.loadProfiles();
    // Before anything else, so that no die is rolled with the old secret.
    if (row.restored) carryOnAfterRestore(draft);
    if (actor) noteHeardFrom(table, actor.userId);

    const entriesBefore = draft.entries.length;
    const isAltered = actor && draft.watch();
    const result = await change(draft);
    if (isAltered && draft.entries.length === entriesBefore) {
      if (isAltered()) throw new Error('A change altered its table without calling draft.record, so it was not saved');
      return result;
    }
    if (table.lesson) keepToLesson(draft);
    if ((await save(draft, before)) === 'saved') return result;
    await sleep(Math.random() * tries);
  }
  return decline('The table is too busy just now, and nothing was changed. Please try again.');
}
