#!/usr/bin/env node
import { didYouMean, quoted } from '../util/words.js';
import { CliError } from './error.js';
import type { Subcommand } from './subcommand.js';
import { subcommands } from './subcommands.js';

const HELP = ['help', '--help', '-h'];
/** Errors whose message says all that a person needs. They are told by name, so that their modules need not load. */
const PLAIN_ERRORS = ['CliError', 'LoginError', 'StoreError'];

function usageOf({ name, usage, summary }: Subcommand): string {
  return `shamble ${name} ${usage}\n    ${summary}`;
}

async function run([name, ...args]: readonly string[]): Promise<void> {
  if (name === undefined)
    return run([(await import('./settings.js')).readSettings().DISCORD_TOKEN ? 'serve' : 'practice']);
  if (HELP.includes(name))
    return console.log(
      ['shamble\n    serve if DISCORD_TOKEN is set, and otherwise practice', ...subcommands.map(usageOf)].join('\n'),
    );
  const names = subcommands.map((each) => each.name);
  const subcommand = subcommands.find((each) => each.name === name);
  if (!subcommand) throw new CliError(`${quoted(name)} is no command.${didYouMean(name, names)} See shamble --help.`);
  if (args.includes('--help') || args.includes('-h')) return console.log(usageOf(subcommand));
  if (subcommand.usage === '' && args.length > 0)
    throw new CliError(`shamble ${name} takes no arguments. Settings go in .env.`);
  await subcommand.run(args);
}

function isPlain(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  const { code, syscall } = error as NodeJS.ErrnoException;
  return (
    PLAIN_ERRORS.includes(error.constructor.name) || syscall !== undefined || String(code).startsWith('ERR_PARSE_ARGS')
  );
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  // Not the whole error, which may carry a request and its token.
  console.error(isPlain(error) ? error.message : ((error as Error).stack ?? error));
  process.exitCode = 1;
}
