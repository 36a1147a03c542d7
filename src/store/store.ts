import { ControlStore } from './controls.js';
import { connect, type Database } from './database.js';
import { inWords } from './faults.js';
import { HallStore } from './halls.js';
import { HistoryStore } from './history.js';
import { InboxStore } from './inboxes.js';
import { LibraryStore } from './library.js';
import { LivePostStore } from './live-posts.js';
import type { Location } from './location.js';
import { lockSqlite } from './lock.js';
import { migrate } from './migrate.js';
import { OutboxStore } from './outbox.js';
import { PackStore } from './packs.js';
import { PlayerStore } from './players.js';
import { rehearseOrders } from './rehearsal.js';
import { SeasonStore } from './seasons.js';
import { ServerStore } from './servers.js';
import { TableStore } from './tables.js';
import { UptimeStore } from './uptime.js';

export interface Store {
  /** No other process uses the database, so whatever is leased at start-up was left by a crash. */
  readonly alone: boolean;
  readonly tables: TableStore;
  readonly history: HistoryStore;
  readonly packs: PackStore;
  readonly outbox: OutboxStore;
  readonly inboxes: InboxStore;
  readonly livePosts: LivePostStore;
  readonly players: PlayerStore;
  readonly seasons: SeasonStore;
  readonly halls: HallStore;
  readonly library: LibraryStore;
  readonly servers: ServerStore;
  readonly controls: ControlStore;
  readonly uptime: UptimeStore;
  /** Tries an order's reads and writes without changing anything, and throws the error that a real order would get. */
  rehearse(): Promise<void>;
  close(): Promise<void>;
}

/** Takes the database for writing, and brings it up to date. */
export async function openDatabase(
  location: Location,
  migrations?: URL,
): Promise<{ db: Database; close: () => Promise<void> }> {
  let unlock: (() => Promise<void>) | undefined;
  try {
    if (location.provider === 'sqlite') unlock = await lockSqlite(location.path);
    await migrate(location, migrations);
    const db = await connect(location);
    return { db, close: () => db.$disconnect().finally(unlock) };
  } catch (error) {
    await unlock?.();
    throw inWords(error, location);
  }
}

export async function openStore(location: Location): Promise<Store> {
  const { db, close } = await openDatabase(location);
  return {
    alone: location.provider === 'sqlite',
    tables: new TableStore(db),
    history: new HistoryStore(db),
    packs: new PackStore(db),
    outbox: new OutboxStore(db),
    inboxes: new InboxStore(db),
    livePosts: new LivePostStore(db),
    players: new PlayerStore(db),
    seasons: new SeasonStore(db),
    halls: new HallStore(db),
    library: new LibraryStore(db),
    servers: new ServerStore(db),
    controls: new ControlStore(db),
    uptime: new UptimeStore(db),
    rehearse: () => rehearseOrders(db, location.provider),
    close,
  };
}
