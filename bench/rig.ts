import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { StandIn } from '../src/practice/stand-in/stand-in.js';
import type { User } from '../src/practice/stand-in/user.js';
import { connect, type Database } from '../src/store/database.js';
import { HistoryStore } from '../src/store/history.js';
import { sqliteAt } from '../src/store/location.js';
import { OutboxStore } from '../src/store/outbox.js';
import type { Store } from '../src/store/store.js';
import { TableStore } from '../src/store/tables.js';
import { openServices, type Services } from '../src/tables/services.js';
import { must } from '../src/util/result.js';
import runJob from '../src/workers/jobs.js';

const PLAYERS = 4;
const TICKS_A_SECOND = 100;

/** The built bot in a process of its own, on SQLite, against a stand-in in this one. */
export interface Rig {
  readonly discord: StandIn;
  readonly users: readonly User[];
  readonly db: Database;
  /** For reading only: the bot's process does the writing. */
  readonly services: Services;
  megabytes(which?: 'VmRSS' | 'VmHWM'): number;
  cpuSeconds(): number;
}

async function startBot(discord: StandIn, path: string): Promise<ChildProcess> {
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: `file:${path}`,
    GAMES_PER_SERVER: '1000000',
    COMMANDS_PER_MINUTE: '1000000',
    LOG_LEVEL: 'warn',
  };
  const main = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
  const bot = spawn(process.execPath, [main, 'serve'], { env, cwd: tmpdir(), stdio: ['ignore', 'pipe', 'inherit'] });
  await once(bot.stdout, 'data');
  return bot;
}

export async function withRig<T>(use: (rig: Rig) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'shamble-bench-'));
  const path = join(folder, 'bench.db');
  const discord = await StandIn.start({ keepFiles: 20, patienceMs: 300_000 });
  const users = Array.from({ length: PLAYERS }, (_, index) => discord.addUser(`Player ${index + 1}`));
  const bot = await startBot(discord, path);
  const db = await connect(sqliteAt(path));
  const store = { tables: new TableStore(db), history: new HistoryStore(db), outbox: new OutboxStore(db) } as Store;
  const proc = (file: string): string => readFileSync(`/proc/${bot.pid}/${file}`, 'utf8');
  try {
    return await use({
      discord,
      users,
      db,
      services: openServices({ store, log: pino(), workers: { run: runJob } }),
      megabytes: (which = 'VmRSS') =>
        (Number(must(new RegExp(`${which}:\\s+(\\d+)`).exec(proc('status')))[1]) * 1024) / 1e6,
      cpuSeconds() {
        const [user, system] = proc('stat').split(' ').slice(13, 15);
        return (Number(user) + Number(system)) / TICKS_A_SECOND;
      },
    });
  } finally {
    bot.kill();
    await once(bot, 'exit');
    await db.$disconnect();
    await discord.close();
    rmSync(folder, { recursive: true });
  }
}
