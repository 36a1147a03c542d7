// What a round-up says, and where. It may name only the games that all who can read it could see for themselves.

import { isDeepStrictEqual } from 'node:util';
import { unique } from '../../util/lists.js';
import { isReminder } from '../outbox/notices.js';
import type { Table } from '../table.js';
import type { Held, Person } from './held.js';
import { byUrgency, mattersAt } from './matters.js';
import type { Attempt, Matter } from './round-up.js';

const MOST_MATTERS = 8;

export function isSameMatter(a: Matter, b: Matter): boolean {
  const bare = (matter: Matter): object => (matter.kind === 'turn' ? { ...matter, why: undefined } : matter);
  return isDeepStrictEqual(bare(a), bare(b));
}

/** All that stands for a person, the most urgent first: what the pings are about, and whatever else waits. */
export function mattersFor({ user, tables }: Person, pings: readonly Held[]): Matter[] {
  return byUrgency(tables, user).flatMap((table) => {
    const pinged = pings.flatMap((held) => (held.table === table ? held.matter : []));
    const all = [...pinged, ...mattersAt(table, user)];
    return all.filter((matter, index) => all.findIndex((other) => isSameMatter(matter, other)) === index);
  });
}

/**
 * The tables in whose channels a round-up could go, the best first. That is one with something of which the person has
 * not been told, so that games which cannot be named together take turns.
 */
export function hostsFor({ user, inbox, tables }: Person, pings: readonly Held[]): Table[] {
  const untold = pings.filter((held) => !isReminder(held.notice));
  const passedOver = untold.filter(({ row }) => inbox.last?.unnamed.includes(row.nonce));
  const sorted = byUrgency(tables, user);
  const tablesOf = (some: readonly Held[]): Table[] =>
    sorted.filter((table) => some.some((held) => held.table === table));
  return unique([passedOver, untold, pings].flatMap(tablesOf)).filter(({ pause }) => !pause?.stranded);
}

/** `mayName` holds the ids of the tables that its readers may know of. */
export function compose(
  person: Person,
  pings: readonly Held[],
  mayName: readonly string[],
): Pick<Attempt, 'roundUp' | 'settled' | 'unnamed'> {
  const all = mattersFor(person, pings);
  const isUntold = (matter: Matter): boolean =>
    pings.some((held) => !isReminder(held.notice) && isSameMatter(held.matter, matter));
  const nameable = all.filter(({ tableId }) => mayName.includes(tableId));
  const chosen = [...nameable.filter(isUntold), ...nameable.filter((each) => !isUntold(each))].slice(0, MOST_MATTERS);
  const matters = nameable.filter((matter) => chosen.includes(matter));
  const unnamed = pings.filter(
    (held) => !isReminder(held.notice) && !matters.some((each) => isSameMatter(each, held.matter)),
  );
  const nonces = (some: readonly Held[]): string[] => some.map(({ row }) => row.nonce);
  return {
    roundUp: { kind: 'round-up', user: person.user, matters, hasMore: matters.length < all.length },
    settled: nonces(pings.filter((held) => !unnamed.includes(held))),
    unnamed: nonces(unnamed),
  };
}
