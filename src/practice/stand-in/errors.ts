import { z } from 'zod';

const ERRORS: Record<number, [status: number, message: string]> = {
  0: [401, '401: Unauthorized'],
  10003: [404, 'Unknown Channel'],
  10004: [404, 'Unknown Guild'],
  10007: [404, 'Unknown Member'],
  10008: [404, 'Unknown Message'],
  10013: [404, 'Unknown User'],
  10015: [404, 'Unknown Webhook'],
  10062: [404, 'Unknown interaction'],
  40005: [413, 'Request entity too large'],
  40060: [400, 'Interaction has already been acknowledged'],
  40067: [400, 'A tag is required to create a forum post in this channel'],
  50001: [403, 'Missing Access'],
  50006: [400, 'Cannot send an empty message'],
  50007: [403, 'Cannot send messages to this user'],
  50008: [400, 'Cannot send messages in a non-text channel'],
  50013: [403, 'Missing Permissions'],
  50024: [400, 'Cannot execute action on this channel type'],
  50027: [401, 'Invalid Webhook Token'],
  50035: [400, 'Invalid Form Body'],
  50083: [400, 'Thread is archived'],
  50240: [400, "You cannot remove this app's Entry Point command in a bulk update operation"],
  50278: [403, 'Cannot send messages to this user due to having no mutual guilds'],
  160005: [403, 'Thread is locked'],
  400001: [403, 'Access to file uploads has been limited for this guild'],
};

/** One of Discord's JSON errors. */
export class ApiError extends Error {
  readonly status: number;

  constructor(
    readonly code: number,
    detail?: string,
  ) {
    const [status, message] = ERRORS[code] ?? [400, `Error ${code}`];
    super(detail ? `${message}: ${detail}` : message);
    this.status = status;
  }
}

/** A request that no correct bot makes, whatever state Discord is in. */
export class Violation extends ApiError {
  constructor(detail: string, code = 50035) {
    super(code, detail);
  }
}

/** Something that Discord's own client would not let a user do, or that the bot never answered. */
export class UserError extends Error {}

export function checked<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (!result.success) throw new Violation(z.prettifyError(result.error));
  return result.data;
}
