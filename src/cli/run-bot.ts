import { type Bot, type BotSettings, startBot } from '../discord/bot.js';
import { inWords } from '../store/faults.js';
import { locationOf } from '../store/location.js';
import { openStore } from '../store/store.js';
import { openServices, type Services } from '../tables/index.js';
import { PlainError } from '../util/plain-error.js';
import { SECOND } from '../util/time.js';
import type { Web, WebSettings } from '../web/server.js';
import { FairQueue, THREADS } from '../workers/fair-queue.js';
import { Pool } from '../workers/pool.js';
import { openLog } from './log.js';
import type { Monitor } from './monitor.js';
import { hostIn, type Settings } from './settings.js';

/** How long work in flight may take after a signal. What is left stays in the database until the next start. */
const GRACE = 20 * SECOND;

export interface RunSettings extends BotSettings {
  readonly databaseUrl: string;
  readonly logLevel: string;
  /** Resolves when the bot is to stop. */
  readonly stopped: Promise<unknown>;
  /** Without it there is no touch board, and no port is opened for one. */
  readonly web?: Pick<WebSettings, 'host' | 'port' | 'publicUrl'>;
}

/** Ends the bot's thread if it has not ended by itself. discord.js keeps it alive if it is stopped while reconnecting. */
function exitAfter(time: number): void {
  setTimeout(() => process.exit(), time).unref();
}

async function startMonitor(
  services: Services,
  { MONITOR_HOST, MONITOR_PORT }: Settings,
): Promise<Monitor | undefined> {
  if (MONITOR_PORT === undefined) return undefined;
  const monitor = new (await import('./monitor.js')).Monitor(services);
  await monitor.listen(MONITOR_HOST, MONITOR_PORT);
  return monitor;
}

/** Runs the bot until it is stopped, or Discord ends its login for good. */
export async function runBot(
  settings: Settings,
  run: RunSettings,
  onReady: (bot: Bot) => Promise<void> | void,
): Promise<void> {
  const stopped = run.stopped.then(() => exitAfter(GRACE));
  const log = openLog(settings.LOG_LEVEL ?? run.logLevel);
  const location = locationOf(run.databaseUrl);
  const store = await openStore(location);
  const pool = new Pool({ threads: THREADS });
  const services = openServices({
    store,
    log,
    workers: new FairQueue(pool),
    gamesPerServer: settings.GAMES_PER_SERVER,
    host: hostIn(settings),
  });
  // Starting uses only Discord, whose errors are plain already, and the database.
  const failPlainly = (error: unknown): never => {
    throw error instanceof PlainError ? error : inWords(error, location);
  };
  let monitor: Monitor | undefined;
  let web: Web | undefined;
  let bot: Bot | undefined;
  try {
    // Discord limits the logins in a day, so none is spent while the database cannot save an order.
    await store.rehearse().catch(failPlainly);
    monitor = await startMonitor(services, settings);
    const botSettings = { ...run, commandsPerMinute: settings.COMMANDS_PER_MINUTE, meter: monitor };
    web = run.web && (await (await import('../web/server.js')).startWeb(services, { ...botSettings, ...run.web }));
    bot = await startBot({ ...services, links: web?.links }, botSettings).catch(failPlainly);
    if (monitor) monitor.bot = bot;
    await onReady(bot);
    const loginError = await Promise.race([stopped, bot.dead]);
    if (loginError) throw loginError;
    log.info('finishing what is in flight');
  } finally {
    // First, so that the bot still posts the last of its orders.
    await web?.close();
    await bot?.stop();
    monitor?.close();
    await pool.close();
    await store.close();
    exitAfter(SECOND);
  }
}
