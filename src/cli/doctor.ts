import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hostOf } from '../discord/application.js';
import { type Account, readAccount } from '../discord/check.js';
import { answerIn } from '../discord/errors.js';
import { LiveCheck } from '../discord/live-check.js';
import { restFor } from '../discord/login.js';
import { fontsProblem } from '../render/font-files.js';
import { checkDatabase } from '../store/check.js';
import { locationOf, sqliteAt } from '../store/location.js';
import { openStore } from '../store/store.js';
import { NO_WORKERS, openServices } from '../tables/index.js';
import { PlainError } from '../util/plain-error.js';
import { counted, listOf } from '../util/words.js';
import { checkWeb } from '../web/check.js';
import draw, { type Board } from '../workers/drawing.js';
import { discordIdIn } from './discord-id.js';
import { CliError } from './error.js';
import { openLog } from './log.js';
import { hostIn, loginOf, readSettings, type Settings } from './settings.js';

const MOST_SERVERS_NAMED = 10;

/** Prints what the check says, or what it throws. Gives whether it went well. */
async function report(what: string, check: () => Promise<string> | string): Promise<boolean> {
  try {
    console.log(`ok    ${what}: ${await check()}`);
    return true;
  } catch (error) {
    console.log(`MEND  ${what}: ${error instanceof PlainError ? error.message : answerIn(error)}`);
    process.exitCode = 1;
    return false;
  }
}

function checkPortal({ application, installsWithoutBot }: Account): string {
  const problems = [
    application.interactions_endpoint_url &&
      'Discord sends its commands elsewhere. Under General Information, empty Interactions Endpoint URL.',
    installsWithoutBot &&
      'Its Add App button installs the commands without the bot. Under Installation, set Install Link to None.',
    application.bot_require_code_grant &&
      'The invite link cannot work. Under Bot, turn Requires OAuth2 Code Grant off.',
  ].filter(Boolean);
  if (problems.length > 0) throw new CliError(problems.join('\n      '));
  return 'Its settings suit Shamble.';
}

function checkContact({ application }: Account, settings: Settings): string {
  const { contact, privacyUrl } = hostOf(hostIn(settings), application);
  if (!contact)
    throw new CliError('Strangers can invite the bot, and cannot reach you. Set CONTACT, or turn Public Bot off.');
  if (application.bot_public && !application.privacy_policy_url) {
    throw new CliError(
      "Discord's terms ask for a Privacy Policy URL. Give one under General Information in the Developer Portal.",
    );
  }
  return `/help names ${settings.CONTACT ? 'your contact' : "the bot's owner"}, and ${privacyUrl ? `links to ${privacyUrl}` : "shows Shamble's privacy page"}.`;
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

/** On a database of its own, so that the bot's is not touched. */
async function checkLive({ application }: Account, settings: Settings, channelId: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'shamble-'));
  try {
    const store = await openStore(sqliteAt(join(folder, 'doctor.db')));
    const workers = { ...NO_WORKERS, draw: (board: Board) => Promise.resolve(draw(board)) };
    const services = openServices({ store, log: openLog('warn'), workers });
    const check = new LiveCheck(services, restFor(loginOf(settings)), channelId);
    await check.run(application.id, report).finally(() => store.close());
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function doctorCommand(channel?: string): Promise<void> {
  const channelId = channel === undefined ? undefined : discordIdIn(channel, 'channel');
  const settings = readSettings();
  let account: Account | undefined;
  await report('Token', async () => {
    account = await readAccount(restFor(loginOf(settings)));
    return `Discord knows it as ${account.application.name}.`;
  });
  const known = account;
  if (known) {
    await report('Portal', () => checkPortal(known));
    await report('Contact', () => checkContact(known, settings));
    await report('Permissions', () => checkPermissions(known));
  }
  await report('Database', () => checkDatabase(locationOf(settings.DATABASE_URL)));
  await report('Fonts', checkFonts);
  const { PUBLIC_URL: publicUrl } = settings;
  if (publicUrl) await report('Touch board', () => checkWeb(publicUrl, loginOf(settings).token));
  if (known && channelId) await checkLive(known, settings, channelId);
}
