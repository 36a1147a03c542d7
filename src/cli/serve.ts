import { CliError } from './error.js';
import { runBot } from './running.js';
import { readSettings } from './settings.js';

export async function serveCommand(): Promise<void> {
  const settings = readSettings();
  const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, DATABASE_URL: databaseUrl } = settings;
  if (!token)
    throw new CliError('DISCORD_TOKEN is not set. Copy .env.example to .env, and put your bot’s token in it.');
  await runBot(settings, { token, apiUrl, databaseUrl, logLevel: 'info' }, (bot) => {
    console.log(`Shamble is online as ${bot.name}. Invite it to a server:\n${bot.inviteUrl}`);
  });
}
