import { once } from 'node:events';
import {
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  OAuth2Scopes,
  Options,
  PermissionsBitField,
  Routes,
  Status,
} from 'discord.js';
import { PERMISSIONS, type Permission } from '../commands/permissions.js';
import type { Club } from '../tables/club.js';
import { strandServer } from '../tables/mail.js';
import { heartbeat, type Shards } from '../tables/uptime.js';
import { Answering } from './answering.js';
import { Chores } from './chores.js';
import { commandDefinitions } from './definitions.js';
import { isUnauthorised } from './errors.js';
import { COMMANDS_PER_MINUTE, Router } from './router.js';

const WRONG_TOKEN =
  'Discord refused DISCORD_TOKEN. Reset it under Bot in the Developer Portal, and put the new one in .env.';

/** The bot cannot stay on Discord. The message says why, in one line. */
export class LoginError extends Error {}

export interface BotSettings {
  readonly token: string;
  /** A REST proxy or a stand-in, in place of Discord's own address. */
  readonly apiUrl?: string;
  readonly commandsPerMinute?: number;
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

export function inviteUrlFor(applicationId: string): string {
  const permissions = new PermissionsBitField(Object.keys(PERMISSIONS) as Permission[]).bitfield.toString();
  const scope = `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`;
  return `https://discord.com/oauth2/authorize?${new URLSearchParams({ client_id: applicationId, scope, permissions }).toString()}`;
}

function connectedShards({ ws, options }: Client): Shards {
  return { ids: [...ws.shards.filter(({ status }) => status === Status.Ready).keys()], count: options.shardCount ?? 1 };
}

function loginErrorOf(error: unknown): LoginError {
  const { code, message } = error as Error & { code?: unknown };
  const wrong =
    code === DiscordjsErrorCodes.TokenInvalid || isUnauthorised(error) || /Authentication failed/i.test(message);
  return new LoginError(wrong ? WRONG_TOKEN : `Could not log in to Discord: ${message || String(code)}`);
}

export async function startBot(
  club: Club,
  { token, apiUrl, commandsPerMinute = COMMANDS_PER_MINUTE }: BotSettings,
): Promise<Bot> {
  const rest = apiUrl ? { api: apiUrl } : {};
  // Interactions carry all that is needed, so people and messages are not cached.
  const makeCache = Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 });
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest, makeCache });
  const answering = new Answering(rest);
  const router = new Router(club, answering, commandsPerMinute);

  let die: (error: LoginError) => void = () => {};
  const dead = new Promise<LoginError>((resolve) => (die = resolve));
  const onError = (err: unknown): void =>
    isUnauthorised(err) ? die(new LoginError(WRONG_TOKEN)) : club.log.error({ err }, 'a task failed');
  const inFlight = new Set<Promise<void>>();
  const track = (work: Promise<void>): void => {
    const tracked: Promise<void> = work.catch(onError).finally(() => inFlight.delete(tracked));
    inFlight.add(tracked);
  };
  const chores = new Chores(club, client.rest, () => connectedShards(client), onError);

  client.on(Events.InteractionCreate, (interaction) => track(router.route(interaction)));
  client.on(Events.GuildDelete, ({ id }) => track(strandServer(club, id)));
  client.on(Events.Error, onError).on(Events.ShardError, onError);
  client.on(Events.ShardDisconnect, ({ code }) =>
    die(
      new LoginError(
        code === Number(GatewayCloseCodes.AuthenticationFailed)
          ? WRONG_TOKEN
          : `Discord closed the gateway for good: ${GatewayCloseCodes[code] ?? code}.`,
      ),
    ),
  );

  const stop = async (): Promise<void> => {
    client.removeAllListeners(Events.InteractionCreate);
    await Promise.all(inFlight);
    await chores.stop();
    answering.close();
    await client.destroy();
  };
  try {
    // Before the first command can arrive, so that its clock already knows of the outage.
    const { shards, shardCount = 1 } = client.options;
    await heartbeat(club, { ids: Array.isArray(shards) ? shards : [], count: shardCount }, 'always');
    const ready = Promise.all([once(client, Events.ClientReady), client.login(token)]);
    await Promise.race([ready, dead.then((error) => Promise.reject(error))]);
    const { application, user } = client as Client<true>;
    await client.rest.put(Routes.applicationCommands(application.id), { body: commandDefinitions() });
    await chores.start();
    return {
      name: user.username,
      inviteUrl: inviteUrlFor(application.id),
      dead,
      isConnected: () => connectedShards(client).ids.length === client.ws.shards.size,
      settled: () => Promise.all(inFlight).then(() => chores.drain()),
      stop,
    };
  } catch (error) {
    await stop();
    throw error instanceof LoginError ? error : loginErrorOf(error);
  }
}
