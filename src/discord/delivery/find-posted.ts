import { type APIMessage, RESTJSONErrorCodes as Codes, type REST, Routes } from 'discord.js';
import { MINUTE } from '../../util/time.js';
import { isOneOf } from '../errors.js';

const PAGE = 100;
const MOST_PAGES = 10;
/** Our clock and Discord's may differ. */
const CLOCK_SLACK = 5 * MINUTE;

/**
 * Looks for the message that an earlier try may have posted, by the mark in its first button. Discord forgets a nonce
 * after a few minutes. Without Read Message History nothing is found, and the message may be posted twice.
 */
export async function findPosted(
  rest: REST,
  channelId: string,
  mark: string,
  since: number,
): Promise<string | undefined> {
  const query = new URLSearchParams({ limit: String(PAGE) });
  for (let page = 0; page < MOST_PAGES; page++) {
    const messages = (await rest.get(Routes.channelMessages(channelId), { query }).catch((error: unknown) => {
      if (isOneOf(error, Codes.MissingAccess, Codes.MissingPermissions)) return [];
      throw error;
    })) as APIMessage[];
    const found = messages.find(({ components }) => JSON.stringify(components ?? []).includes(`#${mark}`));
    const oldest = messages[PAGE - 1];
    if (found || !oldest || Date.parse(oldest.timestamp) < since - CLOCK_SLACK) return found?.id;
    query.set('before', oldest.id);
  }
  return undefined;
}
