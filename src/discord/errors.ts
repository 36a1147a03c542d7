import { RESTJSONErrorCodes as Codes, DiscordAPIError } from 'discord.js';

export const TOO_LARGE = [Codes.RequestEntityTooLarge, Codes.FileUploadedExceedsMaximumSize];
export const TEXT_REFUSED = [
  Codes.MessageWasBlockedByAutomaticModeration,
  Codes.TitleWasBlockedByAutomaticModeration,
  Codes.MessageBlockedByHarmfulLinksFilter,
  Codes.InvalidFormBodyOrContentType,
  Codes.CannotSendAnEmptyMessage,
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
