import { Links } from '../tables/index.js';
import { PlainError } from '../util/plain-error.js';
import { SECOND } from '../util/time.js';
import type { Failure } from './protocol.js';

const ANSWER_WITHIN = 10 * SECOND;

/** Asks as the page does, with a key that has expired. Only a bot with this token can tell that it is no forgery. */
export async function checkWeb(publicUrl: string, token: string): Promise<string> {
  const response = await fetch(`${publicUrl}api/look`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${new Links(publicUrl, token).expiredKey()}` },
    redirect: 'manual',
    signal: AbortSignal.timeout(ANSWER_WITHIN),
  }).catch(({ cause, message }: Error) => {
    const why = cause instanceof Error ? cause.message : message;
    throw new PlainError(`${publicUrl} cannot be reached (${why}). Start the bot, and the proxy or tunnel before it.`);
  });
  const { message } = (await response.json().catch(() => ({}))) as Partial<Failure>;
  if (response.status === 401 && message?.includes('has expired')) return `It answers at ${publicUrl}`;
  throw new PlainError(
    `${publicUrl} answers with ${response.status}, but not as this bot. Start the bot, and have the proxy pass requests, with their Authorization header, to WEB_HOST and WEB_PORT.`,
  );
}
