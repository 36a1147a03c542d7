import type { Game } from '../../engine/game.js';
import { openState } from '../../engine/stored-state.js';
import type { TableRow } from '../../store/tables.js';
import { Declined } from '../refusal.js';
import { gameNamed } from '../services.js';
import type { OpenTable, Table } from '../table.js';
import { isOver } from '../table.js';
import { documents } from './documents.js';

/** A stored game that is damaged, or that a newer Shamble saved. It is a fault to log, and also an answer to give. */
export class Unreadable extends Declined {
  constructor(isOpen: boolean, cause: unknown) {
    super(
      isOpen
        ? 'I cannot read what is saved of this game, so it cannot go on. Whoever runs this bot may be able to mend it, or any player can end it with /game abandon.'
        : 'That game is over, and I cannot read what is saved of it. /game new starts another.',
    );
    this.cause = cause;
  }
}

export function tableOf(row: TableRow): Table {
  try {
    const table = documents.table.read(row.document);
    gameNamed(table.gameId);
    // Its row was closed at a time when its document could not be read.
    return row.openChannelId === null && !isOver(table) ? { ...table, phase: 'abandoned' } : table;
  } catch (error) {
    throw new Unreadable(row.openChannelId !== null, error);
  }
}

export function stateOf(table: Table, game: Game): unknown {
  try {
    return table.state && openState(game, table.state);
  } catch (error) {
    throw new Unreadable(!isOver(table), error);
  }
}

/** The state is read when it is first needed, so that all that does without it still works if it cannot be. */
export function openTable(row: TableRow): OpenTable {
  const table = tableOf(row);
  const game = gameNamed(table.gameId);
  let state: unknown;
  return {
    table,
    game,
    get state() {
      state ??= stateOf(table, game);
      return state;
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

export function requireReadable(open: OpenTable): void {
  void open.state;
}

export function isReadable(open: OpenTable): boolean {
  return !open.table.state || ifReadable(() => open.state) !== undefined;
}
