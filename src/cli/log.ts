import { type DestinationStream, destination, type Logger, pino } from 'pino';

/** Interaction tokens, dice secrets and database passwords. */
const SECRETS = /(?<=\/(?:webhooks|interactions)\/\d+\/)[^/\s]+|\b[0-9a-f]{64}\b|(?<=:\/\/[^/\s:]*:)[^@\s]+(?=@)/g;

/** Only these fields: an error from Discord or Prisma also carries its request, with hidden hands in it. */
function describeError(error: unknown): object {
  const { name, message, stack, code, status } = Object(error) as Partial<Error> & { code?: unknown; status?: unknown };
  const frames = stack?.split('\n').filter((line) => /^\s+at /.test(line));
  return {
    name,
    code,
    status,
    message: (message ?? String(error)).trim().split('\n').at(-1)?.replace(SECRETS, '…'),
    stack: frames?.join('\n'),
  };
}

/** One JSON object a line, on standard error. */
export function openLog(level: string, stream: DestinationStream = destination(2)): Logger {
  return pino({ level, base: undefined, serializers: { err: describeError } }, stream);
}
