// Word that a game is over. A closed table owes no calls, so for whoever rests it is held like a round-up's ping.

import { tableName } from '../lobby/names.js';
import { people, phrase } from '../phrase.js';
import type { Draft } from '../storage/draft.js';
import type { Table } from '../table.js';
import { pingsFor } from './calls.js';
import type { NewsNotice, Ping } from './notices.js';

export function briefOfEnding(summary: string): string {
  return `The game is over. ${summary}`;
}

/** It names the table, since its channel may have another by then. */
export function lateEnding(table: Table, summary: string, ping: Ping): NewsNotice {
  const text = phrase`${people(ping.user)}: ${tableName(table)} is over. ${summary}`;
  return { kind: 'news', text, brief: briefOfEnding(summary), pings: [ping] };
}

/** Gives the pings of those who are awake. The others are told when they wake, unless they ended it themselves. */
export function tellEnding(draft: Draft, users: readonly string[], summary: string): Ping[] {
  const pings = pingsFor(draft, users);
  for (const user of users) {
    if (user !== draft.actor?.userId && !pings.some((ping) => ping.user === user))
      draft.hold(user, lateEnding(draft.table, summary, { user, until: null }));
  }
  return pings;
}
