import type { TableRow } from '../../store/tables.js';
import { decline } from '../refusal.js';
import { type Club } from '../services.js';
import type { OpenTable, Table } from '../table.js';
import { opened, tableIfReadable, tableOf } from './opening.js';

const RECENT_TABLES = 10;
const NO_GAME = 'No game is being played here. /game new starts one, and /games lists yours.';

export async function rowById(club: Club, id: string): Promise<TableRow> {
  return (await club.store.tables.byId(id)) ?? decline('That game no longer exists. /game new starts another.');
}

export async function tableById(club: Club, id: string): Promise<OpenTable> {
  return opened(await rowById(club, id));
}

export async function openTableIdIn(club: Club, channelId: string): Promise<string | undefined> {
  return (await club.store.tables.openIn(channelId))?.id;
}

/** The channel's game, or its last one. */
export async function findTableIn(club: Club, channelId: string): Promise<OpenTable | undefined> {
  const row = (await club.store.tables.openIn(channelId)) ?? (await club.store.tables.recentIn(channelId, 1))[0];
  return row && opened(row);
}

export async function tableIn(club: Club, channelId: string): Promise<OpenTable> {
  return (await findTableIn(club, channelId)) ?? decline(NO_GAME);
}

/** Looks past lobbies, for what has a history. */
export async function startedTableIn(club: Club, channelId: string): Promise<OpenTable> {
  const row = (await club.store.tables.recentIn(channelId, RECENT_TABLES)).find((each) => tableOf(each).state);
  return row ? opened(row) : decline('No game has started here yet. /game new opens one.');
}

export interface OwnTables {
  readonly tables: readonly Table[];
  /** Those whose documents cannot be read. */
  readonly damaged: readonly Pick<TableRow, 'id' | 'guildId' | 'channelId'>[];
}

export async function tablesOf(club: Club, user: string, which: 'open' | 'all'): Promise<OwnTables> {
  const rows = await club.store.tables.naming(user, which);
  const tables = rows.map(tableIfReadable);
  return { tables: tables.filter((table) => table !== undefined), damaged: rows.filter((_, index) => !tables[index]) };
}
