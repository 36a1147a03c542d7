import {
  type BaseInteraction,
  ChannelType,
  type Client,
  RESTJSONErrorCodes as Codes,
  PermissionFlagsBits,
  RateLimitError,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import type { Request } from '../../commands/command.js';
import { type Services } from '../../tables/index.js';
import { hostOf, readApplication } from '../application.js';
import { parentOf } from '../delivery/channel-watch.js';
import { isOneOf, TEXT_REFUSED } from '../errors.js';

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

/** The gateway tells of every channel and active thread, so only an archived thread costs a request. */
async function parentKnownTo({ channels, rest }: Client, channelId: string): Promise<string | undefined> {
  const known = channels.cache.get(channelId);
  if (!known) return parentOf(rest, channelId);
  return known.isThread() ? (known.parentId ?? undefined) : undefined;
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
    host: async () => hostOf(services.host, await readApplication(interaction.client.rest).catch(() => undefined)),
    lacks: (...permissions) => (guildId ? permissions.filter((permission) => !appPermissions.has(permission)) : []),
    parentOf: (channelId) => parentKnownTo(interaction.client, channelId),
    openThread: (name) => openThread(interaction, name),
  };
}
