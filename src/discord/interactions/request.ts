import {
  type AutocompleteInteraction,
  type BaseInteraction,
  ChannelType,
  type ChatInputCommandInteraction,
  RESTJSONErrorCodes as Codes,
  PermissionFlagsBits,
  RateLimitError,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import type { Options, Request } from '../../commands/command.js';
import { decline, type Services } from '../../tables/index.js';
import { SECOND } from '../../util/time.js';
import { isOneOf, TEXT_REFUSED } from '../errors.js';

const DOWNLOAD_WITHIN = 30 * SECOND;
const NO_THREAD_HERE = [
  Codes.MaximumActiveThreads,
  Codes.ThreadAlreadyCreatedForMessage,
  Codes.CannotExecuteActionOnThisChannelType,
  Codes.MissingPermissions,
  Codes.MissingAccess,
  ...TEXT_REFUSED,
];

/** From a thread, the new one opens beside it. */
async function openThread({ client, channel, channelId }: BaseInteraction, name: string): Promise<string | undefined> {
  const parentId = (channel?.isThread() ? channel.parentId : channelId) ?? '';
  const body = { name, type: ChannelType.PublicThread, auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
  try {
    return ((await client.rest.post(Routes.threads(parentId), { body })) as { id: string }).id;
  } catch (error) {
    if (isOneOf(error, ...NO_THREAD_HERE) || error instanceof RateLimitError) return undefined;
    throw error;
  }
}

export function requestOf(services: Services, interaction: BaseInteraction): Request {
  const { id, user, guildId, channelId, memberPermissions, appPermissions } = interaction;
  return {
    services,
    actor: {
      userId: user.id,
      requestId: id,
      moderates: memberPermissions?.has(PermissionFlagsBits.ManageThreads) ?? false,
    },
    venue: { guildId, channelId: channelId ?? '' },
    inThread: interaction.channel?.isThread() ?? false,
    locale: interaction.locale,
    uploadBytes: interaction.attachmentSizeLimit,
    lacks: (...permissions) => (guildId ? permissions.filter((permission) => !appPermissions.has(permission)) : []),
    openThread: (name) => openThread(interaction, name),
  };
}

async function download(url: string): Promise<Uint8Array> {
  const bytes = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_WITHIN) })
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  return bytes ? new Uint8Array(bytes) : decline('I could not download that file. Please send it again.');
}

export function commandNameOf({ commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction): string {
  return [commandName, options.getSubcommand(false)].filter(Boolean).join(' ');
}

export function optionsOf({ options }: ChatInputCommandInteraction | AutocompleteInteraction): Options {
  const valueOf = <T>(name: string): T | undefined => options.get(name)?.value as T | undefined;
  return {
    text: (name) => valueOf<string>(name) || undefined,
    integer: valueOf,
    flag: valueOf,
    user: (name) => options.get(name)?.user,
    file(name) {
      const file = options.get(name)?.attachment;
      return file && { name: file.name, size: file.size, download: () => download(file.url) };
    },
  };
}
