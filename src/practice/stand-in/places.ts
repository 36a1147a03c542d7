import { ChannelType, PermissionsBitField, type PermissionsString } from 'discord.js';
import { ApiError } from './errors.js';
import { fixedId } from './ids.js';

export interface Account {
  id: string;
  name: string;
  /** Has Manage Threads. */
  moderator: boolean;
  /** Has Manage Server. */
  managesServer: boolean;
  refusesDms: boolean;
}

export interface Role {
  id: string;
  name: string;
  /** Anyone may ping it. The bot never has the permission to ping other roles. */
  mentionable: boolean;
  members: Set<string>;
}

export interface Guild {
  id: string;
  name: string;
  hasBot: boolean;
  roles?: Role[];
  /** The commands were installed by the Add App button, and are there even without the bot. */
  hasCommands?: boolean;
  /** Discord takes no files there, as it does to a server that has broken its rules. */
  limitsUploads?: boolean;
  /** The ids of the users who have left it. */
  departed?: Set<string>;
  /** What the bot may not do anywhere in the guild. */
  denied: Set<PermissionsString>;
}

/** A text channel, a thread (which has a parent) or a DM (which has a recipient and no guild). */
export interface Channel {
  id: string;
  name: string;
  guild?: Guild;
  parent?: Channel;
  recipient?: Account;
  archived?: boolean;
  locked?: boolean;
  /** By default an ordinary text channel. */
  kind?: 'announcement' | 'forum';
  /** A forum's tags, of which each new post needs one, or the tags of a post. */
  tags?: string[];
  isPrivate?: boolean;
  /** A private channel, which only the bot and those with one of these roles see. */
  onlyFor?: Role[];
  /** A private thread to which nobody has added the bot. Commands can still be given there. */
  excludesBot?: boolean;
  /** The people whom the bot has added to a thread. */
  members?: Set<string>;
  /** What the bot may not do here, or in this channel's threads. */
  denied: Set<PermissionsString>;
}

export const BOT = { id: fixedId('bot', 0), username: 'Shamble', discriminator: '0', avatar: null, bot: true };

const LONG_AGO = '2020-01-01T00:00:00.000Z';

const EVERYONE: PermissionsString[] = [
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'UseApplicationCommands',
  'CreatePublicThreads',
  'SendMessagesInThreads',
];

const bits = (permissions: Iterable<PermissionsString>): string =>
  String(PermissionsBitField.resolve([...permissions]));

function botMay(place: Channel | Guild, permission: PermissionsString): boolean {
  const { parent, guild } = place as Partial<Channel>;
  if (guild?.hasBot === false && permission === 'ViewChannel') return false;
  return ![place, parent, guild].some((it) => it?.denied.has(permission));
}

export const botPermissions = (place: Channel | Guild): string => bits(EVERYONE.filter((it) => botMay(place, it)));

export function requirePermissions(channel: Channel, ...permissions: PermissionsString[]): void {
  if (channel.excludesBot || !botMay(channel, 'ViewChannel')) throw new ApiError(50001);
  if (!permissions.every((it) => botMay(channel, it))) throw new ApiError(50013);
}

/** The bot never has Manage Threads, so a lock always stops it. */
export function writable(channel: Channel): Channel {
  if (channel.locked) throw new ApiError(160005);
  return channel;
}

export const mayReadHistory = (channel: Channel): boolean => botMay(channel, 'ReadMessageHistory');

export interface UserJson {
  id: string;
  username: string;
  global_name?: string;
  discriminator: string;
  avatar: null;
}

export function userJson({ id, name }: Account): UserJson {
  return { id, username: name.toLowerCase().replace(/\s/g, '_'), global_name: name, discriminator: '0', avatar: null };
}

export function memberJson({ id, moderator, managesServer }: Account, guild: Guild): object {
  const powers: PermissionsString[] = [...EVERYONE];
  if (moderator) powers.push('ManageThreads');
  if (managesServer) powers.push('ManageGuild');
  const roles = (guild.roles ?? []).filter(({ members }) => members.has(id)).map((role) => role.id);
  return { roles, joined_at: LONG_AGO, flags: 0, permissions: bits(powers) };
}

export function roleJson({ id, name, mentionable }: Role): object {
  return { id, name, mentionable, permissions: '0' };
}

function overwritesJson({ guild, denied, onlyFor }: Channel): object[] {
  const view = bits(['ViewChannel']);
  const ofBot = { id: BOT.id, type: 1, allow: onlyFor ? view : '0', deny: bits(denied) };
  if (!onlyFor) return [ofBot];
  const ofRoles = onlyFor.map(({ id }) => ({ id, type: 0, allow: view, deny: '0' }));
  return [ofBot, { id: guild?.id, type: 0, allow: '0', deny: view }, ...ofRoles];
}

const CHANNEL_TYPES = { announcement: ChannelType.GuildAnnouncement, forum: ChannelType.GuildForum };

export function threadType({ isPrivate, parent }: Pick<Channel, 'isPrivate' | 'parent'>): ChannelType {
  if (isPrivate) return ChannelType.PrivateThread;
  return parent?.kind === 'announcement' ? ChannelType.AnnouncementThread : ChannelType.PublicThread;
}

/** All that THREAD_DELETE tells. */
export function deletedThreadJson(thread: Channel): object {
  return { id: thread.id, guild_id: thread.guild?.id, parent_id: thread.parent?.id, type: threadType(thread) };
}

export function channelJson(channel: Channel): object {
  const { id, name, guild, parent, recipient, archived, locked, kind, tags } = channel;
  if (recipient) return { id, type: ChannelType.DM, recipients: [userJson(recipient)] };
  const common = { id, name, guild_id: guild?.id };
  if (!parent) {
    const permission_overwrites = overwritesJson(channel);
    return { ...common, type: kind ? CHANNEL_TYPES[kind] : ChannelType.GuildText, permission_overwrites };
  }
  const thread_metadata = { archived, locked, auto_archive_duration: 10080, archive_timestamp: LONG_AGO };
  return {
    ...common,
    type: threadType(channel),
    parent_id: parent.id,
    owner_id: BOT.id,
    thread_metadata,
    applied_tags: tags,
  };
}

export function guildJson(guild: Guild, allChannels: Iterable<Channel>): object {
  const channels = [...allChannels].filter((it) => it.guild === guild);
  return {
    id: guild.id,
    name: guild.name,
    owner_id: fixedId('user', 0),
    unavailable: false,
    joined_at: LONG_AGO,
    roles: [
      { id: guild.id, name: '@everyone', permissions: botPermissions(guild) },
      ...(guild.roles ?? []).map(roleJson),
    ],
    channels: channels.filter((it) => !it.parent).map(channelJson),
    threads: channels.filter((it) => it.parent && !it.archived && !it.excludesBot).map(channelJson),
    members: [{ user: BOT, roles: [], joined_at: LONG_AGO }],
  };
}
