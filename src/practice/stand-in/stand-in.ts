import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { PermissionsString } from 'discord.js';
import { API_PREFIX, Api } from './api.js';
import { applicationRoutes } from './application.js';
import { Faults } from './faults.js';
import { contentType, Files } from './files.js';
import { Gateway } from './gateway.js';
import { type ApiRequest, isSameOrigin, send } from './http.js';
import { fixedId, freshId } from './ids.js';
import { LiveInteractions } from './live-interactions.js';
import { type Message, Messages, type Notification } from './messages.js';
import { type Channel, type Guild, guildJson, type Role, roleJson } from './places.js';
import { accountRoutes, channelRoutes, interactionRoutes } from './routes.js';
import { threadRoutes } from './threads.js';
import { User } from './user.js';
import { World } from './world.js';

export interface StandInOptions {
  /** By default any free one. */
  port?: number;
  token?: string;
  /** The clock for messages, notifications, nonces and the 15 minutes. The 3 seconds are always real. */
  now?: () => number;
  /** Sees each request that is about to take effect. Throwing refuses it as a violation. */
  onRequest?: (request: ApiRequest) => void;
  /** How many of the newest files to keep; by default all. */
  keepFiles?: number;
  /** How long to wait for a deferred answer, and in `waitFor`. */
  patienceMs?: number;
}

/** A small Discord on 127.0.0.1, and the handle by which tests and the practice table drive it. */
export class StandIn {
  readonly faults = new Faults();
  readonly world: World;
  readonly messages: Messages;
  readonly files: Files;
  readonly gateway: Gateway;
  /** The guild and channel that are there from the start. */
  readonly guild: Guild;
  readonly channel: Channel;
  /** Serves whatever is neither the API nor a file. */
  page?: (request: IncomingMessage, response: ServerResponse, url: URL) => Promise<void>;
  private readonly interactions: LiveInteractions;
  private readonly api: Api;
  private readonly patienceMs: number;
  private channelsAdded = 0;

  static async start(options: StandInOptions = {}): Promise<StandIn> {
    // Idle connections stay open: closing one just as the bot reuses it would be a fault that no test asked for.
    const server = createServer({ keepAliveTimeout: 0 }).listen(options.port ?? 0, '127.0.0.1');
    await once(server, 'listening');
    return new StandIn(server, options);
  }

  private constructor(
    private readonly server: Server,
    { token = 'practice', now = Date.now, onRequest, keepFiles = Infinity, patienceMs = 30_000 }: StandInOptions,
  ) {
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    this.patienceMs = patienceMs;
    this.world = new World(origin, token, now);
    this.files = new Files(origin, keepFiles);
    this.messages = new Messages(this.world, this.files);
    this.interactions = new LiveInteractions(this.world, this.messages, patienceMs);
    this.gateway = new Gateway(this.world, server, this.faults);
    const routes = {
      ...interactionRoutes(this.interactions),
      ...channelRoutes(this.world, this.messages),
      ...threadRoutes(this.world, this.messages),
      ...applicationRoutes(this.world),
      ...accountRoutes(this.world, this.gateway.url),
    };
    this.api = new Api(routes, token, this.faults, onRequest);
    this.guild = this.addGuild('Practice table');
    this.channel = this.addChannel('table');
    server.on('request', (request: IncomingMessage, response: ServerResponse) => {
      this.serve(request, response).catch((error: Error) => {
        if (!response.headersSent) send(response, { status: 500, json: { message: error.message } });
      });
    });
  }

  /** For discord.js's `rest.api`. */
  get apiUrl(): string {
    return `${this.world.origin}/api`;
  }

  get token(): string {
    return this.world.token;
  }

  /** Each request that broke one of Discord's limits. */
  get violations(): string[] {
    return this.api.violations;
  }

  get notifications(): Notification[] {
    return this.messages.notifications;
  }

  get threads(): Channel[] {
    return [...this.world.channels.values()].filter((it) => it.parent);
  }

  /** A member of every guild. The nth user has the same id on each run. */
  addUser(name: string, { manageThreads = false } = {}): User {
    const { world, files, messages, interactions } = this;
    const index = world.accounts.size;
    const parts = { world, files, messages, interactions };
    const user = new User(parts, fixedId('user', index), name, fixedId('dm', index), this.channel);
    user.moderator = manageThreads;
    world.accounts.set(user.id, user);
    world.addChannel(user.dm);
    return user;
  }

  /** The nth guild, counting the first as 0, belongs to shard n modulo the number of shards. */
  addGuild(name: string): Guild {
    const guild: Guild = { id: fixedId('guild', this.world.guilds.length), name, hasBot: true, denied: new Set() };
    this.world.guilds.push(guild);
    this.world.emit('dispatch', 'GUILD_CREATE', guildJson(guild, []), guild.id);
    return guild;
  }

  addChannel(name: string, guild = this.guild, more: Partial<Channel> = {}): Channel {
    return this.world.addChannel({
      id: fixedId('channel', this.channelsAdded++),
      name,
      guild,
      denied: new Set(),
      ...more,
    });
  }

  addRole(name: string, members: readonly User[], { mentionable = true, guild = this.guild } = {}): Role {
    const role = { id: freshId(), name, mentionable, members: new Set(members.map(({ id }) => id)) };
    (guild.roles ??= []).push(role);
    this.world.emit('dispatch', 'GUILD_ROLE_CREATE', { guild_id: guild.id, role: roleJson(role) }, guild.id);
    return role;
  }

  /** Makes a channel private to some roles. */
  restrict(channel: Channel, roles: Role[]): void {
    this.world.announce('CHANNEL_UPDATE', Object.assign(channel, { onlyFor: roles }));
  }

  /** Sets all that the bot may not do in a channel and its threads; an empty list restores everything. */
  deny(channel: Channel, permissions: PermissionsString[]): void {
    channel.denied = new Set(permissions);
    this.world.announce(channel.parent ? 'THREAD_UPDATE' : 'CHANNEL_UPDATE', channel);
  }

  removeBotFrom(guild: Guild): void {
    guild.hasBot = false;
    this.world.emit('dispatch', 'GUILD_DELETE', { id: guild.id }, guild.id);
  }

  inviteBotTo(guild: Guild): void {
    guild.hasBot = true;
    this.world.emit('dispatch', 'GUILD_CREATE', guildJson(guild, this.world.channels.values()), guild.id);
  }

  /** Oldest first: the public messages, and those that only the viewer can see. */
  messagesIn(channel: Channel | string = this.channel, viewer?: User): Message[] {
    return this.messages.in(typeof channel === 'string' ? channel : channel.id, viewer?.id);
  }

  /** Resolves with the first truthy result of `look`, which runs now and whenever anything changes. */
  async waitFor<T>(look: () => T | undefined | false, withinMs = this.patienceMs): Promise<T> {
    const signal = AbortSignal.timeout(withinMs);
    for (;;) {
      const found = look();
      if (found) return found;
      await once(this.world, 'change', { signal }).catch(() => {
        throw new Error([`Waited ${withinMs} ms in vain for ${String(look)}`, ...this.violations].join('\n'));
      });
    }
  }

  /** Resolves once the bot has registered its commands and has this many shards connected. */
  async ready(shards = 1): Promise<void> {
    await this.waitFor(() => this.world.commands.length > 0 && this.gateway.connectedShards.length >= shards);
  }

  async close(): Promise<void> {
    this.interactions.close();
    this.gateway.drop();
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isSameOrigin(request))
      return send(response, { status: 403, json: { message: 'This answers only its own page.' } });
    response.setHeader('X-Content-Type-Options', 'nosniff');
    const url = new URL(request.url ?? '/', this.world.origin);
    if (url.pathname.startsWith(`${API_PREFIX}/`)) return this.api.serve(request, response, url);
    const file = this.files.get(/^\/attachments\/(\d+)\//.exec(url.pathname)?.[1] ?? '');
    if (file) response.writeHead(200, { 'Content-Type': contentType(file.name) }).end(file.bytes);
    else if (this.page) await this.page(request, response, url);
    else send(response, { status: 404 });
  }
}
