import type { TableRow } from '../../store/tables.js';
import { decline } from '../refusal.js';
import { type Services } from '../services.js';
import type { OpenTable, Table } from '../table.js';
import { openTable, tableIfReadable, tableOf } from './opening.js';

const RECENT_TABLES = 10;
const NO_GAME = 'No game is being played here. /game new starts one, and /games lists yours.';

export async function rowById(services: Services, id: string): Promise<TableRow> {
  return (await services.store.tables.byId(id)) ?? decline('That game no longer exists. /game new starts another.');
}

export async function tableById(services: Services, id: string): Promise<OpenTable> {
  return openTable(await rowById(services, id));
}

export async function openTableIdIn(services: Services, channelId: string): Promise<string | undefined> {
  return (await services.store.tables.openIn(channelId))?.id;
}

/** The channel's game, or its last one. */
export async function findTableIn(services: Services, channelId: string): Promise<OpenTable | undefined> {
  const row =
    (await services.store.tables.openIn(channelId)) ?? (await services.store.tables.recentIn(channelId, 1))[0];
  return row && openTable(row);
}

export async function tableIn(services: Services, channelId: string): Promise<OpenTable> {
  return (await findTableIn(services, channelId)) ?? decline(NO_GAME);
}

/** Looks past lobbies, for what has a history. */
export async function startedTableIn(services: Services, channelId: string): Promise<OpenTable> {
  const row = (await services.store.tables.recentIn(channelId, RECENT_TABLES)).find((each) => tableOf(each).state);
  return row ? openTable(row) : decline('No game has started here yet. /game new opens one.');
}

export interface OwnTables {
  readonly tables: readonly Table[];
  /** Those whose documents cannot be read. */
  readonly damaged: readonly Pick<TableRow, 'id' | 'guildId' | 'channelId'>[];
}

export async function tablesOf(services: Services, user: string, which: 'open' | 'all'): Promise<OwnTables> {
  const rows = await services.store.tables.naming(user, which);
  const tables = rows.map(tableIfReadable);
  return { tables: tables.filter((table) => table !== undefined), damaged: rows.filter((_, index) => !tables[index]) };
}
