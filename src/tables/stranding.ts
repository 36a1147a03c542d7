import { unique } from '../engine/lists.js';
import { spellAt } from './availability.js';
import { changeTable } from './change.js';
import type { Club } from './club.js';
import { rowById } from './finding.js';
import { pauseDraft } from './pausing.js';
import { profilesOf } from './profiles.js';
import { onDuty } from './seats.js';
import type { Table } from './table.js';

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

/** Pauses a game in play and writes its alert in one transaction, so that a crash cannot leave one without the other. */
export async function strand(
  club: Club,
  tableId: string,
  why: string,
  parentId?: string,
): Promise<'stranded' | 'not-in-play'> {
  const outcome = await changeTable(club, tableId, null, (draft) => {
    const { phase, pause } = draft.table;
    if (phase !== 'running' && phase !== 'paused') return 'not-in-play';
    if (pause?.stranded) return 'stranded';
    pauseDraft(draft, why, 'stranded');
    draft.sendFirst({ kind: 'alert', parentId });
    return 'alerted';
  });
  if (outcome !== 'alerted') return outcome;
  // A table's outbox is looked at only when none of its letters is leased or waits for another try.
  await club.store.outbox.hurry(new Date(club.now()), tableId);
  club.signals.emit('mail');
  return 'stranded';
}

/** The server's lobbies and games in play. */
export async function openTablesOn(club: Club, guildId: string): Promise<Pick<Table, 'id' | 'channelId'>[]> {
  return Promise.all((await club.store.tables.openIdsOn(guildId)).map((id) => rowById(club, id)));
}

export interface Addressee {
  readonly user: string;
  readonly awake: boolean;
  /** Has asked for reminders by direct message. Nobody else may be sent one. */
  readonly direct: boolean;
}

/** The players and the host. */
export async function peopleToAlert(club: Club, { seats, host }: Table): Promise<Addressee[]> {
  const profiles = await profilesOf(club, unique([...seats.flatMap(onDuty), ...(host ? [host] : [])]));
  return Array.from(profiles, ([user, profile]) => ({
    user,
    awake: spellAt(club.now(), profile).kind === 'awake',
    direct: profile.directReminders ?? false,
  }));
}
