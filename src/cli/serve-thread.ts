// What the thread that serve.ts starts runs.

import { once } from 'node:events';
import { parentPort } from 'node:worker_threads';
import { must } from '../util/result.js';
import { reportingFailure } from './failure.js';
import { runBot } from './run-bot.js';
import { loginOf, readSettings, shardsOf } from './settings.js';

/** Waiting for it does not keep the thread alive, so a start that fails still ends. */
function stopMessage(): Promise<unknown> {
  const port = must(parentPort);
  const message = once(port, 'message');
  port.unref();
  return message;
}

async function serve(): Promise<void> {
  const settings = readSettings();
  const { WEB_HOST: host, WEB_PORT: port, PUBLIC_URL: publicUrl } = settings;
  const run = {
    ...loginOf(settings),
    shards: shardsOf(settings),
    databaseUrl: settings.DATABASE_URL,
    logLevel: 'info',
    stopped: stopMessage(),
    web: publicUrl ? { host, port, publicUrl } : undefined,
  };
  await runBot(settings, run, (bot) => {
    console.log(`Shamble is online as ${bot.name}. Invite it to a server:\n${bot.inviteUrl}`);
  });
}

await reportingFailure(serve);
