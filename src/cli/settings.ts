import { config } from 'dotenv';
import { z } from 'zod';
import { COMMANDS_PER_MINUTE } from '../discord/router.js';
import { GAMES_PER_SERVER } from '../tables/club.js';
import { CliError } from './error.js';

const count = z.coerce.number('must be a whole number').int('must be a whole number').min(1, 'must be 1 or more');
const port = z.coerce.number('must be a port number').int().min(0).max(65_535);

const settingsSchema = z.object({
  DISCORD_TOKEN: z.string().optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://discord.com/api' })
    .transform((url) => url.replace(/\/+$/, ''))
    .optional(),
  DATABASE_URL: z.string().default('file:data/shamble.db'),
  PRACTICE_DATABASE_URL: z.string().default('file:data/practice.db'),
  PRACTICE_PORT: port.optional(),
  GAMES_PER_SERVER: count.default(GAMES_PER_SERVER),
  COMMANDS_PER_MINUTE: count.default(COMMANDS_PER_MINUTE),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['debug', 'info', 'warn', 'error', 'silent']))
    .optional(),
});

export type Settings = z.infer<typeof settingsSchema>;

/** From the environment, and then from `.env`. An empty value counts as none. */
export function readSettings(): Settings {
  config({ quiet: true });
  const given = Object.entries(process.env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const parsed = settingsSchema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  throw new CliError(parsed.error.issues.map(({ path, message }) => `${path.join('')}: ${message}`).join('; '));
}
