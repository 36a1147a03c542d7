import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { z } from 'zod';
import type { Login } from '../discord/login.js';
import type { Host, Shards } from '../tables/index.js';
import { COMMANDS_PER_MINUTE, GAMES_PER_SERVER } from '../util/allowances.js';
import { range, unique } from '../util/lists.js';
import { didYouMean } from '../util/words.js';
import { CliError } from './error.js';

const FILE = '.env';
const MOST_SHARDS = 4096;
/** Discord's limit for a button. */
const LONGEST_LINK = 512;
const LONGEST_CONTACT = 150;
/** The rest of a link is for its key. */
const LONGEST_PUBLIC_URL = 200;
const USUAL_WEB_PORT = 4748;
export const LOOPBACK = '127.0.0.1';

function wholeNumber(least: number, most: number, error: string): z.ZodType<number, string> {
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(least, error).max(most, error));
}

const count = wholeNumber(1, Number.MAX_SAFE_INTEGER, 'must be a whole number, 1 or more, in plain digits');
const port = wholeNumber(0, 65_535, 'must be a port number');

const publicUrl = z
  .url({ protocol: /^https?$/, error: 'must be an address such as https://shamble.example.org' })
  .transform((text) => new URL(text))
  .refine(
    ({ protocol, hostname }) => protocol === 'https:' || /^(localhost|127(\.\d+){3}|\[::1])$/.test(hostname),
    'must begin with https://, since its links are keys to seats. Only this computer’s own address may have http://',
  )
  .refine(({ href, origin, pathname }) => href === origin + pathname, 'must have no name, password, ? or #')
  .transform(({ href }) => href.replace(/\/*$/, '/'))
  .pipe(z.string().max(LONGEST_PUBLIC_URL, `must have ${LONGEST_PUBLIC_URL} characters at most`));

const settingsSchema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .pipe(z.string().regex(/^[\w.-]+$/, 'must be the token alone, without spaces, brackets or curly quotes'))
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://discord.com/api' })
    .transform((url) => url.replace(/\/+$/, ''))
    .optional(),
  DATABASE_URL: z.string().default('file:data/shamble.db'),
  PRIVACY_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://example.org/privacy' })
    .transform((url) => new URL(url).href)
    .pipe(z.string().max(LONGEST_LINK, `must have ${LONGEST_LINK} characters at most`))
    .optional(),
  CONTACT: z.string().max(LONGEST_CONTACT, `must have ${LONGEST_CONTACT} characters at most`).optional(),
  PRACTICE_DATABASE_URL: z.string().default('file:data/practice.db'),
  PRACTICE_PORT: port.optional(),
  GAMES_PER_SERVER: count.default(GAMES_PER_SERVER),
  COMMANDS_PER_MINUTE: count.default(COMMANDS_PER_MINUTE),
  SHARD_COUNT: wholeNumber(1, MOST_SHARDS, `must be a number from 1 to ${MOST_SHARDS}`).default(1),
  SHARDS: z
    .string()
    .regex(/^\[?\s*\d+(\s*,\s*\d+)*\s*]?$/, 'must be shard numbers, such as 0,1')
    .transform((list) => unique(Array.from(list.matchAll(/\d+/g), Number)))
    .optional(),
  PUBLIC_URL: publicUrl.optional(),
  WEB_PORT: port.default(USUAL_WEB_PORT),
  WEB_HOST: z.string().default(LOOPBACK),
  MONITOR_PORT: port.optional(),
  MONITOR_HOST: z.string().default(LOOPBACK),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent'))
    .optional(),
});

export type Settings = z.infer<typeof settingsSchema>;

/** An empty value counts as none. */
function filledIn(values: Readonly<Record<string, string | undefined>>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : [])),
  );
}

/**
 * Refuses a malformed or misspelt line, since ignoring it could start the bot on the wrong database. No message repeats
 * a value, which may be a secret.
 */
export function settingsInFile(bytes: Uint8Array): Record<string, string> {
  const text = new TextDecoder().decode(bytes);
  if (text.includes('\0')) throw new CliError(`${FILE} is not UTF-8 text. Save it again, as plain text in UTF-8.`);
  const names = Object.keys(settingsSchema.shape);
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const [name] = Object.keys(parse(line));
    if (!name) throw new CliError(`${FILE}, line ${index + 1}: expected NAME=value, or # before a comment.`);
    const hint = names.includes(name) ? '' : didYouMean(name.toUpperCase(), names);
    if (hint) throw new CliError(`${FILE}, line ${index + 1}: there is no setting ${name}.${hint}`);
  }
  return filledIn(parse(text));
}

export function settingsFrom(values: Readonly<Record<string, string>>): Settings {
  const parsed = settingsSchema.safeParse(values);
  if (parsed.success) return parsed.data;
  throw new CliError(`${parsed.error.issues.map(({ path, message }) => `${path.join('')} ${message}`).join('; ')}.`);
}

/** From the environment, and then from `.env`. */
export function readSettings(): Settings {
  // discord.js reads this one for itself, and takes an empty value for 0.
  if (process.env.SHARD_COUNT?.trim() === '') delete process.env.SHARD_COUNT;
  return settingsFrom({ ...(existsSync(FILE) && settingsInFile(readFileSync(FILE))), ...filledIn(process.env) });
}

export function loginOf({ DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl }: Settings): Login {
  if (!token) throw new CliError(`DISCORD_TOKEN is not set. Put the line DISCORD_TOKEN=your-token in ${FILE}.`);
  return { token, apiUrl };
}

export function hostIn({ PRIVACY_URL: privacyUrl, CONTACT: contact }: Settings): Host {
  return { privacyUrl, contact };
}

export function shardsOf({ SHARD_COUNT: count, SHARDS: ids = range(count) }: Settings): Shards {
  if (ids.some((id) => id >= count))
    throw new CliError(`SHARDS count from 0, and must be below SHARD_COUNT (${count}).`);
  return { ids, count };
}
