import { runBot } from './run-bot.js';
import { loginOf, readSettings, shardsOf } from './settings.js';

export async function serveCommand(): Promise<void> {
  const settings = readSettings();
  const run = {
    ...loginOf(settings),
    shards: shardsOf(settings),
    databaseUrl: settings.DATABASE_URL,
    logLevel: 'info',
  };
  await runBot(settings, run, (bot) => {
    console.log(`Shamble is online as ${bot.name}. Invite it to a server:\n${bot.inviteUrl}`);
  });
}
