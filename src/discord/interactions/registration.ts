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
function idsOf(commands: readonly APIApplicationCommand[]): Map<string, string> {
  return new Map(
    commands
      .filter(({ type }) => type === ApplicationCommandType.ChatInput)
      .flatMap(({ id, name, options = [] }) => {
        const subcommands = options.filter(({ type }) => type === ApplicationCommandOptionType.Subcommand);
        const names = subcommands.length > 0 ? subcommands.map((each) => `${name} ${each.name}`) : [name];
        return names.map((each) => [each, id] as const);
      }),
  );
}

interface Registering {
  readonly signal?: AbortSignal;
  /** Hears of the commands that Discord has, before any write and again after it. */
  readonly onIds: (ids: ReadonlyMap<string, string>) => void;
}

/** Makes Discord's list of commands the same as ours. It writes only if they differ, since writes are limited. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  { signal, onIds }: Registering,
): Promise<'written' | 'unchanged'> {
  const route = Routes.applicationCommands(applicationId);
  const present = (await rest.get(route, { signal })) as APIApplicationCommand[];
  onIds(idsOf(present));
  // Turning Activities on makes an Entry Point command, and Discord refuses a list that leaves it out.
  const body = [...commandDefinitions(), ...present.filter(isEntryPoint)];
  if (isDeepStrictEqual(comparable(present), comparable(body))) return 'unchanged';
  onIds(idsOf((await rest.put(route, { body, signal })) as APIApplicationCommand[]));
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
  const onIds: Registering['onIds'] = (ids) => {
    commandIds.clear();
    for (const [name, id] of ids) commandIds.set(name, id);
  };
  const attempt = async (wait: number): Promise<void> => {
    try {
      log.debug(
        { outcome: await registerCommands(rest, applicationId, { signal, onIds }) },
        'the commands are registered',
      );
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
