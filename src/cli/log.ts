import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';

const MOST_BYTES_HELD = 1024 * 1024;
const SECRETS = {
  botToken: /[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}/g,
  interactionToken: /(?<=\/(?:webhooks|interactions)\/\d+\/)[^/\s]+/g,
  diceSecret: /\b[0-9a-f]{64}\b/g,
  databasePassword: /(?<=:\/\/[^/\s:]*:)\S+(?=@)/g,
};

function withoutSecrets(text: string): string {
  return Object.values(SECRETS).reduce((rest, secret) => rest.replace(secret, '…'), text);
}

/** Only these fields: an error from Discord or Prisma also carries its request, with hidden hands in it. */
function describeError(error: unknown): object {
  const { name, message, stack, code, status } = Object(error) as Partial<Error> & { code?: unknown; status?: unknown };
  const frames = stack?.split('\n').filter((line) => /^\s+at /.test(line));
  return {
    name,
    code,
    status,
    message: withoutSecrets((message ?? String(error)).trim().split('\n').at(-1) ?? ''),
    stack: frames?.join('\n'),
  };
}

/** While the disk is full, lines are held in memory up to a limit. pino's default retries the first one for ever. */
function standardError(): DestinationStream {
  return destination({ dest: 2, sync: true, maxLength: MOST_BYTES_HELD }).on('error', () => {});
}

/** One JSON object a line, on standard error. */
export function openLog(level: string, stream: DestinationStream = standardError()): Logger {
  const formatters = { level: (label: string) => ({ level: label }) };
  const serializers = { err: describeError };
  return pino({ level, base: undefined, timestamp: stdTimeFunctions.isoTime, formatters, serializers }, stream);
}
