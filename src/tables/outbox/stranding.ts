import { unique } from '../../util/lists.js';
import { pauseSilently } from '../play/pausing.js';
import { periodAt } from '../players/availability.js';
import { profilesOf } from '../players/preferences.js';
import { onDuty } from '../seats/queries.js';
import type { Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import { rowById } from '../storage/loading.js';
import type { Table } from '../table.js';
import { pingsFor } from './calls.js';

/** Why a game cannot use its channel, to follow "The game is paused:". */
export const STRANDED_BY = {
  lock: 'its thread was locked',
  deletedThread: 'its thread was deleted',
  deletedChannel: 'its channel was deleted',
  lostServer: 'its server is gone',
  removal: 'the bot was removed from the server',
  lostAccess: 'the bot can no longer see its channel',
  lostPermission: 'the bot lost its permission to post',
  closedDms: 'the bot may not write to its player',
  noSharedServer: 'the bot shares no server with its player',
} as const;

/**
 * A game is "stranded" when the bot cannot use its channel. This pauses it and writes its alert in one transaction, so
 * that a crash cannot leave one without the other.
 */
export async function strand(
  services: Services,
  tableId: string,
  why: string,
  parentId?: string,
): Promise<'stranded' | 'not-in-play'> {
  return changeTable(services, tableId, null, (draft) => {
    const { phase, pause } = draft.table;
    if (phase !== 'running' && phase !== 'paused') return 'not-in-play';
    if (pause?.stranded) return 'stranded';
    pauseSilently(draft, why, true);
    draft.sendFirst({ kind: 'alert', parentId });
    const asleep = alerted(draft.table).filter((user) => pingsFor(draft, [user]).length === 0);
    draft.table.calls.push(...asleep.map((user) => ({ user, alert: { parentId } })));
    return 'stranded';
  });
}

/** The server's lobbies and games in play. */
export async function openTablesOn(services: Services, guildId: string): Promise<Pick<Table, 'id' | 'channelId'>[]> {
  return Promise.all((await services.store.tables.openIdsOn(guildId)).map((id) => rowById(services, id)));
}

export interface Addressee {
  readonly user: string;
  readonly awake: boolean;
  /** Has asked for reminders by direct message. Nobody else may be sent one. */
  readonly direct: boolean;
}

function alerted({ seats, host }: Table): string[] {
  return unique([...seats.flatMap(onDuty), ...(host ? [host] : [])]);
}

export async function peopleToAlert(services: Services, table: Table, only?: readonly string[]): Promise<Addressee[]> {
  const profiles = await profilesOf(services, only ?? alerted(table));
  return Array.from(profiles, ([user, profile]) => ({
    user,
    awake: periodAt(services.now(), profile).kind === 'awake',
    direct: profile.directReminders ?? false,
  }));
}
