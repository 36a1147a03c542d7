import { runBot } from './run-bot.js';
import { loginOf, readSettings, shardsOf } from './settings.js';

export async function serveCommand(): Promise<void> {
  const settings = readSettings();
  const { WEB_HOST: host, WEB_PORT: port, PUBLIC_URL: publicUrl } = settings;
  const run = {
    ...loginOf(settings),
    shards: shardsOf(settings),
    databaseUrl: settings.DATABASE_URL,
    logLevel: 'info',
    web: publicUrl ? { host, port, publicUrl } : undefined,
  };
  await runBot(settings, run, (bot) => {
    console.log(`Shamble is online as ${bot.name}. Invite it to a server:\n${bot.inviteUrl}`);
  });
}
