import { once } from 'node:events';
import { Client, Events, GatewayIntentBits, Options, type RateLimitData, RESTEvents, Status } from 'discord.js';
import { heartbeat, type Services, type Shards } from '../tables/index.js';
import { COMMANDS_PER_MINUTE } from '../util/allowances.js';
import { MINUTE } from '../util/time.js';
import { BackgroundWork } from './background-work.js';
import { ChannelWatch } from './delivery/channel-watch.js';
import { Courier } from './delivery/courier.js';
import { hallChannel, watchHalls } from './hall-channel.js';
import { Answering } from './interactions/answering.js';
import { InteractionQueue } from './interactions/queue.js';
import { keepRegistering } from './interactions/registration.js';
import { Router } from './interactions/router.js';
import {
  closedForGood,
  inviteUrlFor,
  LONGEST_WAIT,
  type Login,
  LoginError,
  loginErrorOf,
  WRONG_TOKEN,
} from './login.js';
import { type Meter, NO_METER } from './meter.js';
import { seasonChannel } from './season-channel.js';
import { ServerWatch } from './server-watch.js';

export interface BotSettings extends Login {
  readonly commandsPerMinute?: number;
  readonly shards?: Shards;
  readonly meter?: Meter;
  /** Runs once the downtime is recorded, and before anything is played or posted. */
  readonly beforeLogin?: (services: Services) => Promise<void>;
}

export interface Bot {
  readonly name: string;
  readonly inviteUrl: string;
  /** Resolves if the login dies for good. */
  readonly dead: Promise<LoginError>;
  isConnected(): boolean;
  /** Resolves once all that has been asked, or is due, is done and posted. */
  settled(): Promise<void>;
  /** Finishes what is in flight, and logs out. */
  stop(): Promise<void>;
}

function clientFor(api: { api?: string }, { ids, count }: Shards): Client {
  const rejectOnRateLimit = ({ route, retryAfter }: RateLimitData): boolean =>
    /^\/(channels|applications)\//.test(route) && retryAfter > LONGEST_WAIT;
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: { ...api, rejectOnRateLimit },
    shards: ids,
    shardCount: count,
    // Interactions carry all that is needed, so people and messages are not cached.
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
  });
}

/** Aborts, with a LoginError, once discord.js has stopped trying. It would otherwise idle for ever. */
function watchLogin(client: Client): AbortSignal {
  const login = new AbortController();
  client.on(Events.ShardDisconnect, ({ code }) => login.abort(closedForGood(code)));
  client.rest.on(RESTEvents.Response, (_, { status }) => {
    if (status === 401) login.abort(new LoginError(WRONG_TOKEN));
  });
  return login.signal;
}

/** discord.js tries a gateway that is down twice a second, and reports each failure. The log gets one a minute. */
function gatewayWarnings(services: Services, loginDied: AbortSignal): (err: Error, shard: number) => void {
  let warnedAt = Number.NEGATIVE_INFINITY;
  return (err, shard) => {
    if (loginDied.aborted || Math.abs(services.now() - warnedAt) < MINUTE) return;
    warnedAt = services.now();
    services.log.warn({ err, shard }, 'the gateway cannot be reached');
  };
}

function failLogin(error: unknown): never {
  throw loginErrorOf(error);
}

/** Rejects with a LoginError if Discord fails, and with the database's own error if that does. */
export async function startBot(services: Services, settings: BotSettings): Promise<Bot> {
  const { token, apiUrl, commandsPerMinute = COMMANDS_PER_MINUTE, meter = NO_METER } = settings;
  const { shards = { ids: [0], count: 1 } } = settings;
  const api = apiUrl ? { api: apiUrl } : {};
  const client = clientFor(api, shards);
  const death = watchLogin(client);
  const dead = once(death, 'abort').then(() => death.reason as LoginError);
  const connected = (): Shards => ({
    ...shards,
    ids: shards.ids.filter((id) => client.ws.shards.get(id)?.status === Status.Ready),
  });

  const onError = (err: unknown): void => {
    if (!death.aborted) services.log.error({ err }, 'a task failed');
  };
  const inFlight = new Set<Promise<void>>();
  const track = (work: Promise<void>): void => {
    const tracked: Promise<void> = work.catch(onError).finally(() => inFlight.delete(tracked));
    inFlight.add(tracked);
  };
  const stopping = new AbortController();
  const answering = new Answering(api, services.log, services.commandIds);
  const router = new Router(services, new InteractionQueue(stopping.signal), answering, commandsPerMinute, meter);
  const channels = new ChannelWatch(services, client);
  const servers = new ServerWatch(services, client, shards.count);
  const background = new BackgroundWork(
    services,
    new Courier(services, client, meter, death),
    seasonChannel(services, client.rest),
    hallChannel(services, client),
    connected,
    onError,
  );

  // At once, so that the first command after a gap finds it recorded as an outage.
  const onShardBack = (id: number): void => track(heartbeat(services, { ...shards, ids: [id] }));
  client.on(Events.ShardReady, onShardBack).on(Events.ShardResume, onShardBack);
  client.on(Events.ShardReconnecting, (shard) => services.log.debug({ shard }, 'the gateway closed'));
  client.on(Events.InteractionCreate, (interaction) => track(router.route(interaction)));
  client.on(Events.Error, onError).on(Events.ShardError, gatewayWarnings(services, death));
  channels.start(track);
  servers.start(track);
  const stopWatchingHalls = watchHalls(services, client, track);

  const stop = async (): Promise<void> => {
    stopping.abort();
    for (const event of [Events.InteractionCreate, Events.ShardReady, Events.ShardResume] as const) {
      client.removeAllListeners(event);
    }
    channels.stop();
    servers.stop();
    stopWatchingHalls();
    await Promise.all(inFlight);
    await background.stop();
    answering.close();
    await client.destroy();
  };
  try {
    // Before the first command can arrive, so that its clock already knows of the outage.
    await heartbeat(services, shards, 'always');
    await settings.beforeLogin?.(services);
    const ready = Promise.all([once(client, Events.ClientReady), client.login(token)]);
    await Promise.race([ready, dead.then((error) => Promise.reject(error))]).catch(failLogin);
    const { application, user } = client as Client<true>;
    death.addEventListener('abort', () => stopping.abort());
    // Before the posts that are waiting, so that they can mention commands.
    await keepRegistering(services, client.rest, application.id, stopping.signal);
    death.throwIfAborted();
    await background.start();
    return {
      name: user.username,
      inviteUrl: inviteUrlFor(application.id),
      dead,
      isConnected: () => connected().ids.length === shards.ids.length,
      settled: () => Promise.all(inFlight).then(() => background.drain()),
      stop,
    };
  } catch (error) {
    await stop();
    throw death.aborted ? death.reason : error;
  }
}
