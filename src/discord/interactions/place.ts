import { type BaseInteraction, ChannelType, RateLimitError } from 'discord.js';
import type { Obstacle } from '../../commands/command.js';
import { type Table, threadName } from '../../tables/index.js';
import { isRefusal, unlessRefused } from '../errors.js';
import { inviteUrlFor } from '../login.js';
import { isForum, openThreadIn } from '../threads.js';

/** What an interaction's permissions do not show. */
export async function obstacleTo({
  client,
  guildId,
  guild,
  channel,
  channelId,
}: BaseInteraction): Promise<Obstacle | undefined> {
  if (!guildId) return undefined;
  if (!guild) return { kind: 'not-invited', inviteUrl: inviteUrlFor(client.application.id) };
  if (channel && channel.type !== ChannelType.PrivateThread) return undefined;
  // The gateway tells nothing of a private thread that the bot is not in, nor of an archived one, so Discord is asked.
  const isRefused = await client.channels.fetch(channelId ?? '', { force: true }).then(() => false, isRefusal);
  return isRefused ? { kind: 'hidden-thread', botId: client.user.id } : undefined;
}

export function isInForum({ channel }: BaseInteraction): boolean {
  return !!channel?.isThread() && !!channel.parent && isForum(channel.parent);
}

/** From a thread, the new one opens beside it. None opens from a private thread, whose players want no audience. */
export async function openGameThread(interaction: BaseInteraction, table: Table): Promise<string | undefined> {
  const { client, channel, user } = interaction;
  const parent = channel?.isThread() ? channel.parent : channel;
  if (!parent || channel?.type === ChannelType.PrivateThread) return undefined;
  const name = threadName(table, user.displayName);
  const tags = channel?.isThread() ? channel.appliedTags : [];
  try {
    return await unlessRefused(openThreadIn(client.rest, parent, name, tags));
  } catch (error) {
    if (error instanceof RateLimitError) return undefined;
    throw error;
  }
}
