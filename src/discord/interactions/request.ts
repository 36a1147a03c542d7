import { type BaseInteraction, type Client, PermissionFlagsBits, type PermissionsString } from 'discord.js';
import type { Request } from '../../commands/command.js';
import type { Services } from '../../tables/index.js';
import { hostOf, readApplication } from '../application.js';
import { maySee } from '../audience.js';
import { parentOf } from '../delivery/channel-watch.js';
import { isInForum, obstacleTo, openGameThread } from './place.js';

/** The gateway tells of every channel and active thread, so only an archived thread costs a request. */
async function parentKnownTo({ channels, rest }: Client, channelId: string): Promise<string | undefined> {
  const known = channels.cache.get(channelId);
  if (!known) return parentOf(rest, channelId);
  return known.isThread() ? (known.parentId ?? undefined) : undefined;
}

export function venueOf({ guildId, channelId }: BaseInteraction): Request['venue'] {
  return { guildId, channelId: channelId ?? '' };
}

export function requestOf(services: Services, interaction: BaseInteraction, slowly: Request['slowly']): Request {
  const { id, user, guildId, memberPermissions, appPermissions } = interaction;
  // A forum lets whoever can post there open a thread.
  const has = (permission: PermissionsString): boolean =>
    appPermissions.has(permission) || (permission === 'CreatePublicThreads' && isInForum(interaction));
  return {
    services,
    actor: {
      userId: user.id,
      requestId: id,
      moderates: memberPermissions?.has(PermissionFlagsBits.ManageThreads) ?? false,
    },
    venue: venueOf(interaction),
    // Read late, since looking for an obstacle may fetch the channel.
    get inThread() {
      return interaction.channel?.isThread() ?? false;
    },
    managesServer: memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    locale: interaction.locale,
    uploadBytes: interaction.attachmentSizeLimit,
    slowly,
    host: async () => hostOf(services.host, await readApplication(interaction.client.rest).catch(() => undefined)),
    parentOf: (channelId) => parentKnownTo(interaction.client, channelId),
    maySee: (channelId) => maySee(interaction, channelId),
    obstacle: () => obstacleTo(interaction),
    lacks: (...permissions) => (guildId ? permissions.filter((permission) => !has(permission)) : []),
    openThread: (table) => openGameThread(interaction, table),
  };
}
