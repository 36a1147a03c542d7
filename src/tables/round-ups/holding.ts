// Sets aside the pings of people who have several games, in the change that causes them.

import { unique } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { DAY } from '../../util/time.js';
import { lateEnding } from '../outbox/endings.js';
import type { Notice, Ping, PingingNotice } from '../outbox/notices.js';
import { ownWords, people, phrase } from '../phrase.js';
import type { Profile } from '../players/profile.js';
import { stillAsking } from '../proposals/pending.js';
import { seatOf } from '../seats/queries.js';
import type { Services } from '../services.js';
import type { Draft } from '../storage/draft.js';
import { tableIfReadable } from '../storage/loading.js';
import type { Table } from '../table.js';

/** From this many games on, a person's notifications are spaced out, unless they have chosen otherwise. */
export const MANY_GAMES = 3;

/**
 * How a person's pings reach them. `alone`: each from its table. `together`: a turn's own board pings at once, and calls
 * that fall due together share a message. `spaced`: all share three messages a day. `digest`: all share one.
 */
export type Gathering = 'alone' | 'together' | 'spaced' | 'digest';

/** Their notifications are few, so every ping of theirs is held, perhaps for hours. */
export function isRationed(gathering: Gathering | undefined): boolean {
  return gathering === 'spaced' || gathering === 'digest';
}

function isByPost({ lesson, settings }: Table): boolean {
  return !lesson && settings.pace !== 'live';
}

/** For a ping from `table`, given any of the person's tables. */
export function gatheringOf(table: Table, user: string, { pings }: Profile, theirs: readonly Table[]): Gathering {
  if (!isByPost(table)) return 'alone';
  if (pings === 'digest') return 'digest';
  const others = theirs.filter(
    (other) =>
      other.id !== table.id && ['running', 'paused'].includes(other.phase) && isByPost(other) && seatOf(other, user),
  );
  if (others.length === 0) return 'alone';
  return others.length + 1 >= MANY_GAMES && pings !== 'each' ? 'spaced' : 'together';
}

export async function gatheringAt(
  services: Services,
  table: Table,
  user: string,
  profile: Profile,
): Promise<Gathering> {
  const rows = isByPost(table) ? await services.store.tables.startedBeside(table.id, user) : [];
  return gatheringOf(
    table,
    user,
    profile,
    rows.flatMap((row) => tableIfReadable(row) ?? []),
  );
}

/** The table has been told what it says, so without its ping there is no need for it. */
function isOnlyPing(notice: Notice): boolean {
  return notice.kind === 'call' || ('isRepeat' in notice && notice.isRepeat === true);
}

/** What a table would post to give one person a ping by itself. */
function pingAlone(table: Table, notice: Extract<Notice, { pings: unknown }>, ping: Ping): PingingNotice {
  const pings = [ping];
  switch (notice.kind) {
    case 'board': {
      if (notice.result) return lateEnding(table, notice.result.summary, ping);
      const awaited = must(notice.awaited.find(({ players }) => players.includes(ping.user)));
      return { kind: 'call', why: 'turn', awaited, pings };
    }
    case 'proposal': {
      const proposal = table.proposals.find(({ id }) => id === notice.id);
      return { ...notice, text: proposal ? stillAsking(table, proposal, [ping.user]) : notice.text, pings };
    }
    case 'news':
      return {
        ...notice,
        text: notice.brief ? phrase`${people(ping.user)}: ${ownWords(notice.brief)}` : notice.text,
        pings,
      };
    case 'call':
      return { ...notice, pings };
  }
}

/** Takes the pings that are to be gathered out of a draft's notices, which are then posted silently or not at all. */
export async function holdPings(draft: Draft): Promise<void> {
  const { services, table, notices, profiles } = draft;
  const pinged = notices.flatMap(({ notice }) => ('pings' in notice ? notice.pings.map(({ user }) => user) : []));
  const gatherings = new Map<string, Gathering>();
  for (const user of unique(pinged))
    gatherings.set(user, await gatheringAt(services, table, user, profiles.get(user) ?? {}));

  for (const { number, notice } of notices.splice(0)) {
    if (!('pings' in notice)) {
      notices.push({ number, notice });
      continue;
    }
    const isHeld = ({ user }: Ping): boolean =>
      gatherings.get(user) === 'together' ? isOnlyPing(notice) : isRationed(gatherings.get(user));
    for (const ping of notice.pings.filter(isHeld)) draft.hold(ping.user, pingAlone(table, notice, ping));
    const isLate = notice.pings.some(({ user }) => isRationed(gatherings.get(user)));
    const proposal = notice.kind === 'proposal' && isLate && table.proposals.find(({ id }) => id === notice.id);
    // The time to answer runs from the ping, which can be held for a day.
    if (proposal) proposal.pingedAt = table.age + DAY;
    const pings = notice.pings.filter((ping) => !isHeld(ping));
    if (pings.length > 0 || !isOnlyPing(notice)) notices.push({ number, notice: { ...notice, pings } });
  }
}
