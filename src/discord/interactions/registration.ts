import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplicationCommand,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  RateLimitError,
  type REST,
  Routes,
} from 'discord.js';
import type { Services } from '../../tables/index.js';
import { HOUR, SECOND } from '../../util/time.js';
import { commandDefinitions } from './definitions.js';

/** How long the start waits for the first try. */
const PATIENCE = 10 * SECOND;
const FIRST_RETRY = SECOND;
const LONGEST_RETRY = HOUR;
const ADDED_BY_DISCORD = ['id', 'application_id', 'version', 'dm_permission', 'default_permission'];

const isEntryPoint = ({ type }: APIApplicationCommand): boolean => type === ApplicationCommandType.PrimaryEntryPoint;

/** Discord adds fields of its own, leaves out some that are false or empty, and promises no order. */
function comparable(commands: readonly object[]): Set<unknown> {
  const essential = (key: string, value: unknown): unknown =>
    ADDED_BY_DISCORD.includes(key) || [null, false, []].some((empty) => isDeepStrictEqual(value, empty))
      ? undefined
      : value;
  return new Set(commands.map((command) => JSON.parse(JSON.stringify(command, essential)) as unknown));
}

/** By full name. A subcommand has the id of its top command. */
function noteIds(ids: Services['commandIds'], commands: readonly APIApplicationCommand[]): void {
  ids.clear();
  for (const { id, name, options = [] } of commands.filter(({ type }) => type === ApplicationCommandType.ChatInput)) {
    const subcommands = options.filter(({ type }) => type === ApplicationCommandOptionType.Subcommand);
    if (subcommands.length === 0) ids.set(name, id);
    for (const subcommand of subcommands) ids.set(`${name} ${subcommand.name}`, id);
  }
}

/**
 * Makes Discord's list of commands the same as ours. It writes only if they differ, since writes are limited. `ids` is
 * filled in with what Discord has, even if the write then fails.
 */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  ids: Services['commandIds'],
  signal?: AbortSignal,
): Promise<'written' | 'unchanged'> {
  const route = Routes.applicationCommands(applicationId);
  const present = (await rest.get(route, { signal })) as APIApplicationCommand[];
  noteIds(ids, present);
  // Turning Activities on makes an Entry Point command, and Discord refuses a list that leaves it out.
  const body = [...commandDefinitions(), ...present.filter(isEntryPoint)];
  if (isDeepStrictEqual(comparable(present), comparable(body))) return 'unchanged';
  noteIds(ids, (await rest.put(route, { body, signal })) as APIApplicationCommand[]);
  return 'written';
}

/**
 * Registers the commands in the background, and tries again until that works or `signal` aborts. The commands of the
 * last start serve meanwhile. Resolves when the first try has ended, or has taken too long.
 */
export function keepRegistering(
  { log, commandIds }: Services,
  rest: REST,
  applicationId: string,
  signal: AbortSignal,
): Promise<void> {
  const attempt = async (wait: number): Promise<void> => {
    try {
      const outcome = await registerCommands(rest, applicationId, commandIds, signal);
      log.debug({ outcome }, 'the commands are registered');
    } catch (err) {
      if (signal.aborted) return;
      log.warn({ err }, 'the commands could not be registered, and those of the last start serve meanwhile');
      sleep(Math.max(wait, err instanceof RateLimitError ? err.retryAfter : 0), undefined, { signal }).then(
        () => attempt(Math.min(2 * wait, LONGEST_RETRY)),
        () => {},
      );
    }
  };
  return Promise.race([attempt(FIRST_RETRY), sleep(PATIENCE, undefined, { ref: false })]);
}
