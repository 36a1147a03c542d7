// Posts that ask for something are edited until they are spent. Edits have a queue of their own, so that one which
// Discord holds up keeps no new post waiting.

import type { LivePostRow, NewLivePost } from '../../store/live-posts.js';
import { MINUTE, SECOND } from '../../util/time.js';
import { deadlineOf } from '../clocks/deadlines.js';
import { automaticPlayer, onDuty, seatById } from '../seats/queries.js';
import type { Services } from '../services.js';
import { documents } from '../storage/documents.js';
import { readableTables } from '../storage/loading.js';
import type { Table } from '../table.js';
import type { Live } from './live.js';

const LEASE = 20 * SECOND;
const RETRY = 5 * MINUTE;

export interface LivePost {
  readonly channelId: string;
  readonly messageId: string;
  readonly live: Live;
  /** A hash of what it shows, or empty if that is not known. */
  readonly drawn: string;
}

/**
 * Edits a post if it is out of date. Gives the hash of what it then shows, or nothing if it is never to be edited again.
 * It throws where a later try may succeed.
 */
export type Editor = (post: LivePost, tables: readonly Table[]) => Promise<string | undefined>;

/** All of a table that a live post or a held ping depends on. A change that alters it has those looked at again. */
export function outlookOf(table: Table): string {
  const { phase, turn, channelId, pause, settings, seats, waits, proposals } = table;
  return JSON.stringify([
    [phase, turn, channelId, pause?.why, settings.pace],
    seats.map(onDuty),
    waits.map((wait) => {
      const deadline = deadlineOf(table, wait);
      return [
        wait.seat,
        wait.turn,
        automaticPlayer(table, wait),
        wait.awayUntil,
        wait.tip && seatById(table, wait.seat).counter,
        deadline && Math.round(deadline / MINUTE),
      ];
    }),
    proposals.map(({ id, agreed }) => [id, agreed.length]),
  ]);
}

export function rowsOfLivePost(tableIds: readonly string[], { live, ...message }: LivePost): NewLivePost[] {
  return tableIds.map((tableId) => ({ ...message, tableId, document: documents.live.write(live) }));
}

async function refresh(services: Services, edit: Editor, first: LivePostRow, rows: LivePostRow[]): Promise<void> {
  const { livePosts } = services.store;
  const { channelId, messageId, drawn, document } = first;
  try {
    const tables = await readableTables(
      services,
      rows.map(({ tableId }) => tableId),
    );
    const shown = await edit({ channelId, messageId, drawn, live: documents.live.read(document) }, tables);
    await (shown === undefined ? livePosts.remove(messageId) : livePosts.release(rows, shown));
  } catch (err) {
    services.log.warn({ err, table: first.tableId }, 'a post could not be brought up to date');
    await livePosts.putOff(messageId, new Date(services.now() + RETRY));
  }
}

/** Leases up to `most` posts whose tables have changed, and gives the work on each. */
export async function leaseStalePosts(
  services: Services,
  edit: Editor,
  most: number,
): Promise<(() => Promise<void>)[]> {
  const { livePosts } = services.store;
  const now = new Date(services.now());
  const work = [];
  for (const messageId of await livePosts.stale(now, most)) {
    const rows = await livePosts.lease(messageId, now, new Date(+now + LEASE));
    const [first] = rows;
    if (first) work.push(() => refresh(services, edit, first, rows));
  }
  return work;
}
