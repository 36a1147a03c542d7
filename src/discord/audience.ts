// Who can see a channel. A thread is seen by those who see its parent, and a private one only by its members among them.

import {
  type BaseInteraction,
  ChannelType,
  type Client,
  type Guild,
  type NonThreadGuildBasedChannel,
  PermissionFlagsBits,
  Routes,
} from 'discord.js';
import { unlessRefused } from './errors.js';

const { ViewChannel, ManageThreads } = PermissionFlagsBits;

interface Place {
  /** The channel whose permissions apply. */
  readonly channel: NonThreadGuildBasedChannel;
  readonly isPrivateThread: boolean;
}

/** Nothing for one that is gone, or hidden from the bot. Only an archived thread costs a request. */
async function placeOf({ channels }: Client, guildId: string, channelId: string): Promise<Place | undefined> {
  const found = await unlessRefused(channels.fetch(channelId));
  if (!found || found.isDMBased() || found.guildId !== guildId) return undefined;
  const channel = found.isThread() ? found.parent : found;
  return channel ? { channel, isPrivateThread: found.type === ChannelType.PrivateThread } : undefined;
}

export async function maySee(interaction: BaseInteraction, channelId: string): Promise<boolean> {
  if (channelId === interaction.channelId) return true;
  if (!interaction.inCachedGuild()) return false;
  const { client, guildId, member } = interaction;
  const place = await placeOf(client, guildId, channelId);
  const permissions = place?.channel.permissionsFor(member);
  if (!place || !permissions?.has(ViewChannel)) return false;
  if (!place.isPrivateThread || permissions.has(ManageThreads)) return true;
  return (await unlessRefused(client.rest.get(Routes.threadMembers(channelId, member.id)))) !== undefined;
}

/** Whether a member's roles let them into a channel. A mention lets them into a private thread in it. */
export async function isOpenTo(guild: Guild, user: string, channelId: string): Promise<boolean> {
  const member = await guild.members.fetch({ user, force: true, cache: false });
  const place = await placeOf(guild.client, guild.id, channelId);
  // A channel that the bot has lost is found out by posting there.
  return place?.channel.permissionsFor(member).has(ViewChannel) ?? true;
}

/** The roles and people for which a channel allows or denies viewing, other than the bot. */
function overwritten(
  { permissionOverwrites, guild, client }: NonThreadGuildBasedChannel,
  how: 'allow' | 'deny',
): string[] {
  const bot = [client.user.id, guild.roles.botRoleFor(client.user)?.id];
  const overwrites = permissionOverwrites.cache.filter((each) => each[how].has(ViewChannel) && !bot.includes(each.id));
  return [...overwrites.keys()];
}

/** Whether a channel is sure to be seen by all who see `audienceId`. The bot does not know who has which role. */
export async function isSeenByAllIn(
  client: Client,
  guildId: string,
  audienceId: string,
  channelId: string,
): Promise<boolean> {
  const [audience, place] = [await placeOf(client, guildId, audienceId), await placeOf(client, guildId, channelId)];
  if (!audience || !place || place.isPrivateThread) return false;
  const { channel } = place;
  const denied = overwritten(channel, 'deny');
  if (denied.length === 0 && channel.guild.roles.everyone.permissions.has(ViewChannel)) return true;
  return (
    denied.every((id) => overwritten(audience.channel, 'deny').includes(id)) &&
    overwritten(audience.channel, 'allow').every((id) => overwritten(channel, 'allow').includes(id))
  );
}
