import { LRUCache } from 'lru-cache';
import type { Game } from '../../engine/game.js';
import { openState, type StoredState } from '../../engine/stored-state.js';
import type { TableRow } from '../../store/tables.js';
import { sortedBy } from '../../util/lists.js';
import { phrase } from '../phrase.js';
import { Declined, decline } from '../refusal.js';
import type { Services } from '../services.js';
import { gameNamed } from '../services.js';
import type { OpenTable, Table } from '../table.js';
import { isOver } from '../table.js';
import { documents } from './documents.js';

const RECENT_TABLES = 10;
/** Of the documents whose tables are kept as they were read. */
const KEPT_CHARACTERS = 1_000_000;
const NO_GAME = phrase`No game is being played here. /game new starts one, and /games lists yours.`;

/** A table's row, as it was read. Its document may not be readable. */
export interface FoundTable {
  readonly row: TableRow;
}

export interface LoadedTable extends FoundTable, OpenTable {}

/** Which table a request is for: its id, or the table itself if the request has read it, so that it is not read again. */
export type TableRef = string | FoundTable | LoadedTable;

/** A stored game that is damaged, or that a newer Shamble saved. It is a fault to log, and also an answer to give. */
export class Unreadable extends Declined {
  constructor(isOpen: boolean, cause: unknown) {
    super(
      isOpen
        ? phrase`I cannot read what is saved of this game, so it cannot go on. Whoever runs this bot may be able to mend it, or any player can end it with /game abandon.`
        : phrase`That game is over, and I cannot read what is saved of it. /game new starts another.`,
    );
    this.cause = cause;
  }
}

/** A turn reads its table at every tap, and its player's other tables too, and checking a document is slow. */
const lastRead = new LRUCache<string, { document: string; table: Table }>({
  maxSize: KEPT_CHARACTERS,
  sizeCalculation: ({ document }) => document.length,
});
const openedStates = new WeakMap<StoredState, unknown>();

function tableIfUnchanged({ id, document }: TableRow): Table | undefined {
  const known = lastRead.get(id);
  return known?.document === document ? known.table : undefined;
}

function readTable({ id, document }: TableRow): Table {
  const table = documents.table.read(document);
  lastRead.set(id, { document, table });
  return table;
}

/** Other requests may get the same object, so only a draft's copy may be changed. */
export function tableOf(row: TableRow): Table {
  try {
    const table = tableIfUnchanged(row) ?? readTable(row);
    gameNamed(table.gameId);
    // A game that was abandoned while it could not be read has a closed row, though its document says that it runs.
    return row.openChannelId === null && !isOver(table) ? { ...table, phase: 'abandoned' } : table;
  } catch (error) {
    throw new Unreadable(row.openChannelId !== null, error);
  }
}

export function stateOf(table: Table, game: Game): unknown {
  const { state } = table;
  if (!state) return undefined;
  try {
    if (!openedStates.has(state)) openedStates.set(state, openState(game, state));
    return openedStates.get(state);
  } catch (error) {
    throw new Unreadable(!isOver(table), error);
  }
}

/** The state is read when it is first needed, so that all that does without it still works if it cannot be. */
export function openTable(row: TableRow): LoadedTable {
  const table = tableOf(row);
  const game = gameNamed(table.gameId);
  return {
    row,
    table,
    game,
    get state() {
      return stateOf(table, game);
    },
  };
}

function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

export function tableIfReadable(row: TableRow): Table | undefined {
  return ifReadable(() => tableOf(row));
}

/** Those of the tables that still exist and can be read. */
export async function readableTables({ store }: Services, ids: readonly string[]): Promise<Table[]> {
  const rows = ids.length > 0 ? await store.tables.byIds(ids) : [];
  return sortedBy(rows, ({ id }) => ids.indexOf(id)).flatMap((row) => tableIfReadable(row) ?? []);
}

export function requireReadable(open: OpenTable): void {
  void open.state;
}

export function isReadable(open: OpenTable): boolean {
  return !open.table.state || ifReadable(() => open.state) !== undefined;
}

export async function rowById(services: Services, id: string): Promise<TableRow> {
  return (
    (await services.store.tables.byId(id)) ?? decline(phrase`That game no longer exists. /game new starts another.`)
  );
}

export function idOf(ref: TableRef): string {
  return typeof ref === 'string' ? ref : ref.row.id;
}

export async function rowOf(services: Services, ref: TableRef): Promise<TableRow> {
  return typeof ref === 'string' ? rowById(services, ref) : ref.row;
}

export async function loadTable(services: Services, ref: TableRef): Promise<LoadedTable> {
  return typeof ref !== 'string' && 'table' in ref ? ref : openTable(await rowOf(services, ref));
}

/** The channel's lobby or game in play. */
export async function openTableIn(services: Services, channelId: string): Promise<FoundTable | undefined> {
  const row = await services.store.tables.openIn(channelId);
  return row ? { row } : undefined;
}

export async function openTableIdIn(services: Services, channelId: string): Promise<string | undefined> {
  return (await openTableIn(services, channelId))?.row.id;
}

/** The channel's game, or its last one. */
export async function findTableIn(services: Services, channelId: string): Promise<LoadedTable | undefined> {
  const row =
    (await services.store.tables.openIn(channelId)) ?? (await services.store.tables.recentIn(channelId, 1))[0];
  return row && openTable(row);
}

export async function tableIn(services: Services, channelId: string): Promise<LoadedTable> {
  return (await findTableIn(services, channelId)) ?? decline(NO_GAME);
}

/** The channel's latest game that has started, even if a lobby has opened there since. */
export async function startedTableIn(services: Services, channelId: string): Promise<LoadedTable> {
  const row = (await services.store.tables.recentIn(channelId, RECENT_TABLES)).find((each) => tableOf(each).state);
  return row ? openTable(row) : decline(phrase`No game has started here yet. /game new opens one.`);
}

export interface OwnTables {
  readonly tables: readonly Table[];
  /** Those whose documents cannot be read. */
  readonly damaged: readonly Pick<TableRow, 'id' | 'guildId' | 'channelId'>[];
}

export async function tablesOf(services: Services, user: string, which: 'open' | 'all'): Promise<OwnTables> {
  const tables: Table[] = [];
  const damaged: TableRow[] = [];
  for await (const row of services.store.tables.naming(user, which)) {
    const table = tableIfReadable(row);
    if (table) tables.push(table);
    else damaged.push(row);
  }
  return { tables, damaged };
}
