import { sortedBy } from '../../util/lists.js';
import { NEVER } from '../../util/time.js';
import { deadlineOf } from '../clocks/deadlines.js';
import type { NewsNotice } from '../outbox/notices.js';
import { decidersOf, missingConsents } from '../proposals/consents.js';
import { automaticPlayer, onDuty, peopleAt, seatById, seatOf, waitOf } from '../seats/queries.js';
import { isOver, type Proposal, type Table, type Wait } from '../table.js';
import type { Matter } from './round-up.js';

/** The turn that a table waits for a person to play. */
export function turnFor(table: Table, user: string): Wait | undefined {
  const seat = seatOf(table, user);
  const wait = seat && table.phase === 'running' && onDuty(seat).includes(user) ? waitOf(table, seat.seat) : undefined;
  return wait && !automaticPlayer(table, wait) ? wait : undefined;
}

export function questionsFor(table: Table, user: string): Proposal[] {
  return table.proposals.filter((proposal) => decidersOf(table, missingConsents(table, proposal)).includes(user));
}

/** Whether the button that went with a piece of news still has something to do. */
export function isOfferOpen(table: Table, { offer, seat }: Pick<NewsNotice, 'offer' | 'seat'>): boolean {
  if (offer === 'resume') return table.phase === 'paused';
  return offer === 'take-back' && !isOver(table) && (seat === undefined || seatById(table, seat).bot !== null);
}

export function mattersAt(table: Table, user: string): Matter[] {
  if (table.lesson) return [];
  const wait = turnFor(table, user);
  const questions = questionsFor(table, user).map(({ id }): Matter => ({ kind: 'question', tableId: table.id, id }));
  return wait ? [{ kind: 'turn', tableId: table.id, seat: wait.seat, turn: wait.turn }, ...questions] : questions;
}

/** News that offers nothing stands for as long as the person is at the table. */
export function stillStands(table: Table, user: string, matter: Matter): boolean {
  switch (matter.kind) {
    case 'turn':
      return turnFor(table, user)?.turn === matter.turn;
    case 'question':
      return table.proposals.some(({ id, agreed }) => id === matter.id && !agreed.includes(user));
    case 'news':
      return peopleAt(table).includes(user) && (!matter.offer || isOfferOpen(table, matter));
  }
}

/** The tables that wait for a person's turn come first, by their deadlines. */
export function byUrgency(tables: Iterable<Table>, user: string): Table[] {
  return sortedBy(tables, (table) => {
    const wait = table.lesson ? undefined : turnFor(table, user);
    return wait ? (deadlineOf(table, wait) ?? Number.MAX_SAFE_INTEGER) : NEVER;
  });
}
