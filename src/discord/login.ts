import {
  ApplicationIntegrationType,
  DiscordjsErrorCodes,
  GatewayCloseCodes,
  OAuth2Scopes,
  PermissionsBitField,
  REST,
} from 'discord.js';
import { PERMISSIONS, type Permission } from '../commands/permissions.js';
import { PlainError } from '../util/plain-error.js';
import { SECOND } from '../util/time.js';
import { isUnauthorised } from './errors.js';

/** What a rate limit would hold for longer than this fails instead, and holds up nothing else. */
export const LONGEST_WAIT = 5 * SECOND;

export interface Login {
  readonly token: string;
  /** A REST proxy or a stand-in, in place of Discord's own address. */
  readonly apiUrl?: string;
}

/** For a command that talks to Discord without a gateway. */
export function restFor({ token, apiUrl }: Login): REST {
  return new REST({
    ...(apiUrl && { api: apiUrl }),
    retries: 1,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_WAIT,
  }).setToken(token);
}

/** The bot cannot stay on Discord. The message says why, in one line. */
export class LoginError extends PlainError {}

export const WRONG_TOKEN =
  'Discord refused DISCORD_TOKEN. Reset it under Bot in the Developer Portal, and put the new one in .env.';

const CLOSINGS: ReadonlyMap<number, string> = new Map([
  [GatewayCloseCodes.AuthenticationFailed, WRONG_TOKEN],
  [GatewayCloseCodes.InvalidShard, 'Discord refused a shard. Check SHARDS and SHARD_COUNT.'],
  [GatewayCloseCodes.ShardingRequired, 'The bot is on too many servers for its shards. Raise SHARD_COUNT.'],
]);

export function closedForGood(code: number): LoginError {
  return new LoginError(
    CLOSINGS.get(code) ?? `Discord closed the gateway for good: ${GatewayCloseCodes[code] ?? code}.`,
  );
}

/** Only for what a call to Discord threw: any other error would be blamed on Discord. */
export function loginErrorOf(error: unknown): LoginError {
  if (error instanceof LoginError) return error;
  const { code, message } = error as Error & { code?: unknown };
  if (code === DiscordjsErrorCodes.TokenInvalid || isUnauthorised(error)) return new LoginError(WRONG_TOKEN);
  return new LoginError(`Could not log in to Discord: ${message.split('\n')[0] || String(code)}`);
}

export function inviteUrlFor(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    integration_type: String(ApplicationIntegrationType.GuildInstall),
    permissions: String(PermissionsBitField.resolve(Object.keys(PERMISSIONS) as Permission[])),
  });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
}
