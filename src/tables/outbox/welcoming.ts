// A thread shows in a person's channel list only once they are its member. Adding them notifies them, so it waits until
// they are awake. Only whoever delivers a welcome knows whether the channel is a thread.

import { unique } from '../../util/lists.js';
import { hoursOf } from '../clocks/deadlines.js';
import { periodAt } from '../players/availability.js';
import { peopleOf } from '../seats/queries.js';
import type { Draft } from '../storage/draft.js';
import { isOver, type Table } from '../table.js';

/** Those who belong in a game's thread: its players and its host. */
export function membersOf(table: Table): string[] {
  if (!table.guildId || isOver(table)) return [];
  return unique([...(table.host ? [table.host] : []), ...table.seats.flatMap(peopleOf)]);
}

export function isAwake(table: Table, user: string, now: number): boolean {
  return periodAt(now, hoursOf(table, user)).kind === 'awake';
}

/** Sends a welcome to each member who is new since `before`, or has been owed one, and is awake. The rest stay owed. */
export function sendOwedWelcomes(draft: Draft, before: readonly string[]): void {
  const { table, now } = draft;
  const owed = membersOf(table).filter((user) => !before.includes(user) || table.toWelcome?.includes(user));
  const resting = owed.filter((user) => !isAwake(table, user, now));
  for (const user of owed) if (!resting.includes(user)) draft.send({ kind: 'welcome', user });
  table.toWelcome = resting.length > 0 ? resting : undefined;
}
