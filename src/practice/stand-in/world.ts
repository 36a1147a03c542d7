import { EventEmitter } from 'node:events';
import type { Command } from './command-limits.js';
import { ApiError } from './errors.js';
import { freshId } from './ids.js';
import {
  type Account,
  type Channel,
  channelJson,
  deletedThreadJson,
  type Guild,
  requirePermissions,
} from './places.js';
import { Portal } from './portal.js';

interface Events {
  /** For the bot, over the gateway. */
  dispatch: [type: string, data: object, guildId?: string];
  /** For whoever is watching: the page, or a waiting test. */
  change: [];
}

/** The users, guilds, channels and commands: the state that every part of the stand-in shares. */
export class World extends EventEmitter<Events> {
  readonly accounts = new Map<string, Account>();
  readonly guilds: Guild[] = [];
  readonly channels = new Map<string, Channel>();
  readonly portal = new Portal();
  commands: Command[] = [];

  constructor(
    readonly origin: string,
    readonly token: string,
    readonly now: () => number,
  ) {
    super();
    this.setMaxListeners(0);
  }

  get botGuilds(): Guild[] {
    return this.guilds.filter((guild) => guild.hasBot);
  }

  channel(id: string): Channel {
    const channel = this.channels.get(id);
    if (!channel) throw new ApiError(10003);
    return channel;
  }

  /** For the bot, which is refused a channel that it cannot see. */
  visibleChannel(id: string): Channel {
    const channel = this.channel(id);
    requirePermissions(channel);
    return channel;
  }

  announce(type: string, channel: Channel, data = channelJson(channel)): void {
    if (channel.guild?.hasBot && !channel.excludesBot) this.emit('dispatch', type, data, channel.guild.id);
    this.emit('change');
  }

  addChannel(channel: Channel): Channel {
    this.channels.set(channel.id, channel);
    this.announce(channel.parent ? 'THREAD_CREATE' : 'CHANNEL_CREATE', channel);
    return channel;
  }

  addThread(parent: Channel, name: string, more: Partial<Channel> = {}): Channel {
    const { guild } = parent;
    return this.addChannel({
      id: freshId(),
      name,
      guild,
      parent,
      archived: false,
      locked: false,
      denied: new Set(),
      ...more,
    });
  }

  deleteChannel(channel: Channel): void {
    for (const other of this.channels.values()) if (other.parent === channel) this.channels.delete(other.id);
    this.channels.delete(channel.id);
    if (channel.parent) this.announce('THREAD_DELETE', channel, deletedThreadJson(channel));
    else this.announce('CHANNEL_DELETE', channel);
  }

  updateThread(thread: Channel, changes: Partial<Pick<Channel, 'name' | 'archived' | 'locked'>>): void {
    this.announce('THREAD_UPDATE', Object.assign(thread, changes));
  }
}
