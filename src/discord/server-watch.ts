import {
  type Client,
  GatewayDispatchEvents,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
  ShardClientUtil,
} from 'discord.js';
import pLimit from 'p-limit';
import { reviewServers, type Services } from '../tables/index.js';
import { HOUR } from '../util/time.js';

/**
 * Keeps the database told of which servers have the bot. It reads the raw events, since discord.js keeps a server in
 * its cache if the bot was removed between two gateway sessions.
 */
export class ServerWatch {
  /** The servers' ids, for each shard that has logged in. A server that is down for a while is among them. */
  readonly #byShard = new Map<number, Set<string>>();
  readonly #oneAtATime = pLimit(1);
  #track?: (work: Promise<void>) => void;
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly services: Services,
    private readonly client: Client,
    private readonly shardCount: number,
  ) {}

  start(track: (work: Promise<void>) => void): void {
    this.#track = track;
    this.#timer = setInterval(this.#review, HOUR);
    this.client.ws
      .on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard: number) => {
        this.#byShard.set(shard, new Set(guilds.map(({ id }) => id)));
        this.#review();
      })
      .on(GatewayDispatchEvents.GuildCreate, ({ id }: { id: string }) => {
        if (this.#hasBot(id)) return;
        this.#neighboursOf(id)?.add(id);
        this.#review();
      })
      .on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData) => {
        if (unavailable) return;
        this.#neighboursOf(id)?.delete(id);
        this.#review();
      });
  }

  stop(): void {
    this.#track = undefined;
    clearInterval(this.#timer);
  }

  #neighboursOf(guildId: string): Set<string> | undefined {
    return this.#byShard.get(ShardClientUtil.shardIdForGuildId(guildId, this.shardCount));
  }

  readonly #hasBot = (guildId: string): boolean | undefined => this.#neighboursOf(guildId)?.has(guildId);

  readonly #review = (): void => this.#track?.(this.#oneAtATime(() => reviewServers(this.services, this.#hasBot)));
}
