import { type Bot, type BotSettings, startBot } from '../discord/bot.js';
import { inWords } from '../store/faults.js';
import { locationOf } from '../store/location.js';
import { openStore } from '../store/store.js';
import { BotPool } from '../tables/bots/pool.js';
import { openServices, type Services } from '../tables/services.js';
import { SECOND } from '../util/time.js';
import { openLog } from './log.js';
import type { Monitor } from './monitor.js';
import type { Settings } from './settings.js';

/** What is still undone after this is in the database, and is taken up at the next start. */
const GRACE = 20 * SECOND;

export interface Run extends BotSettings {
  readonly databaseUrl: string;
  readonly logLevel: string;
}

/** Only if something still keeps the process alive, as discord.js does when it is stopped while reconnecting. */
function exitAfter(time: number): void {
  setTimeout(() => process.exit(), time).unref();
}

/** The handlers stay, because under npm one Ctrl+C arrives twice. */
function signalled(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.on(signal, () => {
        exitAfter(GRACE);
        resolve(undefined);
      });
    }
  });
}

async function monitorFor(services: Services, { MONITOR_HOST, MONITOR_PORT }: Settings): Promise<Monitor | undefined> {
  if (MONITOR_PORT === undefined) return undefined;
  const monitor = new (await import('./monitor.js')).Monitor(services);
  await monitor.listen(MONITOR_HOST, MONITOR_PORT);
  return monitor;
}

/** Runs the bot until a signal stops it or its login dies. */
export async function runBot(settings: Settings, run: Run, onReady: (bot: Bot) => Promise<void> | void): Promise<void> {
  const signal = signalled();
  const log = openLog(settings.LOG_LEVEL ?? run.logLevel);
  const location = locationOf(run.databaseUrl);
  const store = await openStore(location);
  const botPool = new BotPool();
  const services = openServices({ store, log, think: botPool.think, gamesPerServer: settings.GAMES_PER_SERVER });
  let monitor: Monitor | undefined;
  let bot: Bot | undefined;
  try {
    // Before the login, of which Discord allows only so many.
    await store.rehearse().catch((error: unknown) => Promise.reject(inWords(error, location)));
    monitor = await monitorFor(services, settings);
    bot = await startBot(services, { ...run, commandsPerMinute: settings.COMMANDS_PER_MINUTE, meter: monitor });
    if (monitor) monitor.bot = bot;
    await onReady(bot);
    const death = await Promise.race([signal, bot.dead]);
    if (death) throw death;
    log.info('finishing what is in flight');
  } finally {
    await bot?.stop();
    monitor?.close();
    await botPool.close();
    await store.close();
    exitAfter(SECOND);
  }
}
