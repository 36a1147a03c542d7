import { unique } from '../../util/lists.js';
import { pauseSilently, resumeDraft } from '../play/pausing.js';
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
  refusal: "Discord refuses the bot's posts for now",
  delay: "the bot's posts are not getting through to Discord",
} as const;

/** Nobody can mend these, so the game goes on by itself once a post gets through. */
const STALLS: readonly string[] = [STRANDED_BY.refusal, STRANDED_BY.delay];

export function isStalled({ phase, pause }: Table): boolean {
  return phase === 'paused' && STALLS.includes(pause?.why ?? '');
}

/**
 * A game is "stranded" when the bot cannot use its channel. This pauses it and writes its alert in one transaction, so
 * that a crash cannot leave one without the other.
 */
export async function strand(
  services: Services,
  tableId: string,
  why: string,
  parentId?: string,
): Promise<'stranded' | 'unchanged' | 'not-in-play'> {
  return changeTable(services, tableId, null, (draft) => {
    const { phase, pause } = draft.table;
    if (phase !== 'running' && phase !== 'paused') return 'not-in-play';
    const stalls = STALLS.includes(why);
    // A stall ends by itself, so it must not replace a pause that somebody wanted.
    if (stalls ? phase === 'paused' : pause?.stranded && !isStalled(draft.table)) return 'unchanged';
    pauseSilently(draft, why, true);
    // This also leaves a post to try, where the one that failed was only a call to take a turn.
    if (stalls) draft.announce(['My posts were held up, so I stopped the clocks meanwhile.']);
    // An alert would be held up just the same, and arrive with the news that all is well.
    if (why === STRANDED_BY.delay) return 'stranded';
    draft.sendFirst({ kind: 'alert', parentId });
    const asleep = alerted(draft.table).filter((user) => pingsFor(draft, [user]).length === 0);
    draft.table.calls.push(...asleep.map((user) => ({ user, alert: { parentId } })));
    return 'stranded';
  });
}

/** For a game in whose channel a post has just appeared. */
export async function resumeIfStalled(services: Services, table: Table): Promise<void> {
  if (!isStalled(table)) return;
  await changeTable(services, table.id, null, (draft) => {
    if (isStalled(draft.table)) resumeDraft(draft);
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
