#!/usr/bin/env node
import { reportingFailure } from './failure.js';
import { serveCommand } from './serve.js';

async function defaultCommand(): Promise<string> {
  const { readSettings } = await import('./settings.js');
  return readSettings().DISCORD_TOKEN ? 'serve' : 'practice';
}

await reportingFailure(async () => {
  const args = process.argv.length > 2 ? process.argv.slice(2) : [await defaultCommand()];
  // The list of commands loads every game, and a thread that only waits for the bot's would keep them for good.
  if (args.join(' ') === 'serve') return serveCommand();
  return (await import('./program.js')).runProgram(args);
});
