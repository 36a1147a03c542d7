import { RESTJSONErrorCodes as Codes, DiscordAPIError, RateLimitError } from 'discord.js';
import { STRANDED_BY } from '../tables/index.js';
import { SECOND } from '../util/time.js';

export const TOO_LARGE = [Codes.RequestEntityTooLarge, Codes.FileUploadedExceedsMaximumSize];
export const TEXT_REFUSED = [
  Codes.MessageWasBlockedByAutomaticModeration,
  Codes.TitleWasBlockedByAutomaticModeration,
  Codes.MessageBlockedByHarmfulLinksFilter,
  Codes.InvalidFormBodyOrContentType,
  Codes.CannotSendAnEmptyMessage,
];

const NO_MUTUAL_GUILDS = 50278;
const UNREACHABLE: ReadonlyMap<number | undefined, string> = new Map([
  [Codes.UnknownChannel, STRANDED_BY.deletedChannel],
  [Codes.UnknownGuild, STRANDED_BY.lostServer],
  [Codes.MissingAccess, STRANDED_BY.lostAccess],
  [Codes.MissingPermissions, STRANDED_BY.lostPermission],
  [Codes.ThreadLocked, STRANDED_BY.lock],
  [Codes.CannotSendMessagesToThisUser, STRANDED_BY.closedDms],
  [NO_MUTUAL_GUILDS, STRANDED_BY.noSharedServer],
]);
const OVERLOAD = [
  Codes.ChannelSendRateLimit,
  Codes.ServerSendRateLimit,
  Codes.OpeningDirectMessagesTooFast,
  Codes.ServiceResourceIsBeingRateLimited,
  Codes.APIResourceOverloaded,
];

/** Discord's JSON error code, if it was Discord that refused. */
export function codeOf(error: unknown): number | undefined {
  return error instanceof DiscordAPIError ? Number(error.code) : undefined;
}

export function isOneOf(error: unknown, ...codes: readonly number[]): boolean {
  return codes.includes(codeOf(error) ?? Number.NaN);
}

/** Discord refused the bot's own token, and not an interaction's. */
export function isUnauthorised(error: unknown): boolean {
  return error instanceof DiscordAPIError && error.status === 401 && !isOneOf(error, Codes.InvalidWebhookToken);
}

/** Why a game's channel is out of reach, if that is what the error says. */
export function whyUnreachable(error: unknown): string | undefined {
  return UNREACHABLE.get(codeOf(error));
}

/** Discord said no, and would say no again. After any other error a later try may succeed. */
export function isRefusal(error: unknown): boolean {
  return error instanceof DiscordAPIError && !isOneOf(error, ...OVERLOAD) && !isUnauthorised(error);
}

/** Gives nothing where Discord refuses a request for good, and throws where a later try may succeed. */
export async function unlessRefused<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return undefined;
  }
}

/** Any error from a request, in one line for whoever hosts the bot. */
export function answerIn(error: unknown): string {
  if (error instanceof RateLimitError)
    return `Discord asks for a wait of ${Math.ceil(error.retryAfter / SECOND)} seconds.`;
  const message = (error as Error).message.replaceAll('\n', ' ');
  return error instanceof DiscordAPIError ? `Discord answered ${codeOf(error) || error.status}: ${message}` : message;
}
