import { once } from 'node:events';
import { type Bot, type BotSettings, startBot } from '../discord/bot.js';
import { locationOf } from '../store/location.js';
import { openStore } from '../store/store.js';
import { type Club, openClub } from '../tables/club.js';
import { Thinker } from '../tables/thinker.js';
import { openLog } from './log.js';
import type { Settings } from './settings.js';

export interface Run extends BotSettings {
  readonly databaseUrl: string;
  readonly logLevel: string;
}

/** Runs the bot until a signal stops it or its login dies. */
export async function runBot(
  settings: Settings,
  run: Run,
  onReady: (bot: Bot, club: Club) => Promise<void> | void,
): Promise<void> {
  const signalled = Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal))).then(() => undefined);
  const log = openLog(settings.LOG_LEVEL ?? run.logLevel);
  const store = await openStore(locationOf(run.databaseUrl));
  const thinker = new Thinker();
  try {
    const club = openClub({ store, log, think: thinker.think, gamesPerServer: settings.GAMES_PER_SERVER });
    const bot = await startBot(club, { ...run, commandsPerMinute: settings.COMMANDS_PER_MINUTE });
    await onReady(bot, club);
    const death = await Promise.race([signalled, bot.dead]);
    await bot.stop();
    if (death) throw death;
  } finally {
    await thinker.close();
    await store.close();
  }
}
