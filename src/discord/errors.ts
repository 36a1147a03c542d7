import { DiscordAPIError } from 'discord.js';

/** Discord's JSON error code, if it was Discord that refused. */
export function codeOf(error: unknown): number | undefined {
  return error instanceof DiscordAPIError ? Number(error.code) : undefined;
}

export function isOneOf(error: unknown, ...codes: readonly number[]): boolean {
  return codes.includes(codeOf(error) ?? Number.NaN);
}

/** discord.js drops its token on the first 401, so nothing more can be sent. */
export function isUnauthorised(error: unknown): boolean {
  return error instanceof DiscordAPIError && error.status === 401 && !error.url.includes('/webhooks/');
}
