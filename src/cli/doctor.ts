import { type Account, readAccount } from '../discord/check.js';
import { fontsProblem } from '../render/fonts.js';
import { checkDatabase } from '../store/check.js';
import { locationOf } from '../store/location.js';
import { counted, listOf } from '../util/words.js';
import { CliError } from './error.js';
import { loginOf, readSettings } from './settings.js';

const MOST_SERVERS_NAMED = 10;

/** Prints what the check says, or what it throws. */
async function report(what: string, check: () => Promise<string> | string): Promise<void> {
  try {
    console.log(`ok    ${what}: ${await check()}`);
  } catch (error) {
    console.log(`MEND  ${what}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}

function checkApplication({ name, hasEndpoint }: Account): string {
  if (!hasEndpoint) return `Discord knows it as ${name}.`;
  throw new CliError('Discord sends its commands elsewhere. Empty Interactions Endpoint URL in the Developer Portal.');
}

function checkPermissions({ servers, inviteUrl }: Account): string {
  if (servers.length === 0) throw new CliError(`The bot is on no server yet. Invite it: ${inviteUrl}`);
  const short = servers.filter(({ lacks }) => lacks.length > 0);
  if (short.length === 0) return `It has all that it needs on ${counted(servers.length, 'server')}.`;
  throw new CliError(
    [
      `Some are missing on ${counted(short.length, 'server')}. Give them to its role, or invite it again: ${inviteUrl}`,
      // Anyone can name a server, so its name is escaped before it reaches the terminal.
      ...short.slice(0, MOST_SERVERS_NAMED).map(({ name, lacks }) => `${JSON.stringify(name)} lacks ${listOf(lacks)}.`),
    ].join('\n      '),
  );
}

function checkFonts(): string {
  const problem = fontsProblem();
  if (problem) throw new CliError(problem);
  return 'They load.';
}

export async function doctorCommand(): Promise<void> {
  const settings = readSettings();
  let account: Account | undefined;
  await report('Token', async () => {
    account = await readAccount(loginOf(settings));
    return checkApplication(account);
  });
  const known = account;
  if (known) await report('Permissions', () => checkPermissions(known));
  await report('Database', () => checkDatabase(locationOf(settings.DATABASE_URL)));
  await report('Fonts', checkFonts);
}
