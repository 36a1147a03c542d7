import {
  type APIChannel,
  type APIThreadChannel,
  ChannelType,
  type Client,
  type DMChannel,
  Events,
  GatewayDispatchEvents,
  type GatewayGuildCreateDispatchData,
  type GatewayThreadDeleteDispatchData,
  type NonThreadGuildBasedChannel,
  type REST,
  Routes,
} from 'discord.js';
import { openTableIdIn, openTablesOn, type Services, STRANDED_BY, strand } from '../../tables/index.js';
import { unlessRefused, whyUnreachable } from '../errors.js';

/** Who plays in a private thread is not for its parent channel to hear. */
const OPEN_THREADS: readonly ChannelType[] = [ChannelType.PublicThread, ChannelType.AnnouncementThread];

/** The channel that a public thread is in. */
export async function parentOf(rest: REST, channelId: string): Promise<string | undefined> {
  const channel = await unlessRefused(rest.get(Routes.channel(channelId)) as Promise<APIChannel>);
  if (!channel || !OPEN_THREADS.includes(channel.type)) return undefined;
  return (channel as APIThreadChannel).parent_id ?? undefined;
}

/** Strands a game as soon as the gateway says that nobody can play in its channel, so that no clock runs on. */
export class ChannelWatch {
  #track?: (work: Promise<void>) => void;

  constructor(
    private readonly services: Services,
    private readonly client: Client,
  ) {}

  start(track: (work: Promise<void>) => void): void {
    this.#track = track;
    const tracked =
      <T>(handle: (event: T) => Promise<void>) =>
      (event: T): void =>
        this.#track?.(handle(event));
    // Raw events, since discord.js passes on none for a thread that it has not cached, such as an archived one.
    this.client.ws
      .on(GatewayDispatchEvents.ThreadUpdate, tracked(this.#checkLock))
      .on(GatewayDispatchEvents.ThreadDelete, tracked(this.#threadDeleted))
      .on(GatewayDispatchEvents.GuildCreate, tracked(this.#serverArrived));
    this.client
      .on(Events.ChannelDelete, tracked(this.#channelDeleted))
      .on(Events.GuildDelete, tracked(this.#serverLeft));
  }

  stop(): void {
    this.#track = undefined;
  }

  readonly #checkLock = async ({ id, thread_metadata }: APIThreadChannel): Promise<void> => {
    const tableId = thread_metadata?.locked && (await openTableIdIn(this.services, id));
    if (tableId) await this.#strand(tableId, STRANDED_BY.lock);
  };

  /** For locks that were set while the bot was away. */
  readonly #serverArrived = async ({ threads = [] }: GatewayGuildCreateDispatchData): Promise<void> => {
    for (const thread of threads) await this.#checkLock(thread);
  };

  readonly #threadDeleted = async ({ id, parent_id, type }: GatewayThreadDeleteDispatchData): Promise<void> => {
    const tableId = await openTableIdIn(this.services, id);
    // Discord names a deleted thread's parent only in this event.
    if (tableId)
      await this.#strand(tableId, STRANDED_BY.deletedThread, OPEN_THREADS.includes(type) ? parent_id : undefined);
  };

  readonly #channelDeleted = async (channel: DMChannel | NonThreadGuildBasedChannel): Promise<void> => {
    if (channel.isDMBased()) return;
    const threads = 'threads' in channel ? channel.threads.cache : undefined;
    const uncached = [];
    for (const { id, channelId } of await openTablesOn(this.services, channel.guildId)) {
      if (channelId === channel.id || threads?.has(channelId)) await this.#strand(id, STRANDED_BY.deletedChannel);
      else if (threads && !this.client.channels.cache.has(channelId)) uncached.push({ id, channelId });
    }
    // A channel's threads are deleted with it. Archived ones are not cached, so we ask Discord about each.
    for (const { id, channelId } of uncached) {
      const why = await this.client.rest.get(Routes.channel(channelId)).then(() => undefined, whyUnreachable);
      if (why) await this.#strand(id, why);
    }
  };

  readonly #serverLeft = async ({ id: guildId }: { id: string }): Promise<void> => {
    for (const { id } of await openTablesOn(this.services, guildId)) await this.#strand(id, STRANDED_BY.removal);
  };

  async #strand(tableId: string, why: string, parentId?: string): Promise<void> {
    await strand(this.services, tableId, why, parentId).catch((err: unknown) =>
      this.services.log.error({ err, table: tableId }, 'a table failed'),
    );
  }
}
