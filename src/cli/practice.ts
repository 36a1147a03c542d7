import open from 'open';
import { startPracticeTable } from '../practice/table.js';
import type { Services } from '../tables/index.js';
import { restoreGames } from './practice-games.js';
import { runBot } from './run-bot.js';
import { LOOPBACK, readSettings } from './settings.js';
import { stopSignal } from './stop-signal.js';

export async function practiceCommand(): Promise<void> {
  const settings = readSettings();
  const table = await startPracticeTable({ port: settings.PRACTICE_PORT });
  const { token, apiUrl, url } = table;
  const beforeLogin = (services: Services): Promise<void> => restoreGames(services, table);
  const databaseUrl = settings.PRACTICE_DATABASE_URL;
  const web = { host: LOOPBACK, port: 0 };
  try {
    await runBot(
      settings,
      { token, apiUrl, databaseUrl, logLevel: 'warn', beforeLogin, web, stopped: stopSignal() },
      async () => {
        console.log(`
  Shamble's practice table: the real bot, on this computer only, and not on Discord.

      ${url}

  To go live, copy .env.example to .env, put your bot's DISCORD_TOKEN in it and start again.
  Ctrl+C stops it. Your practice games are kept.
`);
        // The address is on the screen, so a machine without a browser loses nothing.
        if (process.stdout.isTTY) await Promise.allSettled([open(url)]);
      },
    );
  } finally {
    await table.close();
  }
}
