import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { StandIn } from '../src/practice/stand-in/stand-in.js';
import type { User } from '../src/practice/stand-in/user.js';
import { connect, type Database } from '../src/store/database.js';
import { sqliteAt } from '../src/store/location.js';
import { OutboxStore } from '../src/store/outbox.js';
import { PlayerStore } from '../src/store/players.js';
import type { Store } from '../src/store/store.js';
import { TableStore } from '../src/store/tables.js';
import { UptimeStore } from '../src/store/uptime.js';
import { NO_WORKERS, openServices, type Services } from '../src/tables/services.js';
import { range } from '../src/util/lists.js';
import { must } from '../src/util/result.js';
import { MINUTE, SECOND } from '../src/util/time.js';
import type { Build } from './builds.js';

const PLAYERS = 4;
const TICKS_A_SECOND = 100;

export interface RigSettings {
  /** Watch the main thread for `longestHold`, which costs a little processor time. */
  readonly probe?: boolean;
  /** Serve the touch board, on loopback. */
  readonly web?: boolean;
}

async function webVariables(): Promise<Record<string, string>> {
  const finder = createServer().listen(0, '127.0.0.1');
  await once(finder, 'listening');
  const { port } = finder.address() as AddressInfo;
  await once(finder.close(), 'close');
  return { PUBLIC_URL: `http://127.0.0.1:${port}`, WEB_PORT: String(port) };
}

async function startBot(
  build: Build,
  discord: StandIn,
  path: string,
  { probe, web }: RigSettings,
): Promise<ChildProcess> {
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: `file:${path}`,
    GAMES_PER_SERVER: '1000000',
    COMMANDS_PER_MINUTE: '1000000',
    LOG_LEVEL: 'error',
    ...(web && (await webVariables())),
  };
  const flags = [
    ...(probe ? ['--import', new URL('./probe.mjs', import.meta.url).href] : []),
    ...(process.env.BENCH_PROFILES ? ['--cpu-prof', `--cpu-prof-dir=${process.env.BENCH_PROFILES}`] : []),
  ];
  const bot = spawn(process.execPath, [...flags, build.main, 'serve'], {
    env,
    cwd: tmpdir(),
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  await new Promise((resolve, reject) => {
    bot.stdout?.once('data', resolve);
    bot.once('exit', () => reject(new Error(`${build.name} did not start`)));
  });
  return bot;
}

/** A built bot in a process of its own, on SQLite, against a stand-in in this one. */
export class Rig {
  readonly users: readonly [User, ...User[]];
  /** They fit only the checkout's database. Write through them only while the bot is idle. */
  readonly services: Services;

  constructor(
    public build: Build,
    readonly discord: StandIn,
    readonly db: Database,
    private readonly start: (build: Build) => Promise<ChildProcess>,
    private bot: ChildProcess,
  ) {
    this.users = range(PLAYERS).map((index) => discord.addUser(`Player ${index + 1}`)) as [User, ...User[]];
    // Not `openStore`, since the bot has the database's lock.
    const store = {
      tables: new TableStore(db),
      outbox: new OutboxStore(db),
      players: new PlayerStore(db),
      uptime: new UptimeStore(db),
    } as Store;
    this.services = openServices({ store, log: pino(), workers: NO_WORKERS });
  }

  /** Resident, now or at the peak. */
  megabytes(which: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
    return (Number(must(new RegExp(`${which}:\\s+(\\d+)`).exec(this.#proc('status')))[1]) * 1024) / 1e6;
  }

  /** Of all the bot's threads. */
  processorMs(): number {
    const [user, system] = this.#proc('stat').split(' ').slice(13, 15);
    return ((Number(user) + Number(system)) * SECOND) / TICKS_A_SECOND;
  }

  /** In milliseconds, since it was last asked. */
  async longestHold(): Promise<number> {
    this.bot.send('tell');
    return Number((await once(this.bot, 'message'))[0]);
  }

  /** Waits until a query of the database finds nothing. */
  async untilNo(count: () => Promise<number>): Promise<void> {
    for (const end = Date.now() + 10 * MINUTE; (await count()) > 0; await sleep(50))
      if (Date.now() > end) throw new Error(`Waited in vain for ${String(count)}`);
  }

  /** Waits until nothing is due, being played or waiting to be posted. */
  idle(): Promise<void> {
    const { gameTable, outboxMessage } = this.db;
    const soon = (): Promise<number> => gameTable.count({ where: { dueAt: { lt: new Date(Date.now() + MINUTE) } } });
    return this.untilNo(async () => (await soon()) + (await outboxMessage.count()));
  }

  async restartAs(build: Build): Promise<void> {
    await this.stop();
    this.build = build;
    this.bot = await this.start(build);
  }

  async stop(): Promise<void> {
    if (this.bot.kill()) await once(this.bot, 'exit');
  }

  #proc(file: string): string {
    return readFileSync(`/proc/${this.bot.pid}/${file}`, 'utf8');
  }
}

export async function withRig<T>(build: Build, use: (rig: Rig) => Promise<T>, settings: RigSettings = {}): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'shamble-bench-'));
  const path = join(folder, 'bench.db');
  const discord = await StandIn.start({ keepFiles: 20, patienceMs: 2 * MINUTE });
  const start = (which: Build): Promise<ChildProcess> => startBot(which, discord, path, settings);
  const bot = await start(build);
  const rig = new Rig(build, discord, await connect(sqliteAt(path)), start, bot);
  try {
    return await use(rig);
  } finally {
    await rig.stop();
    await rig.db.$disconnect();
    await discord.close();
    rmSync(folder, { recursive: true });
  }
}
