// Posts that belong to no table, and so have no outbox: a season's and a hall's.

import { RESTJSONErrorCodes as Codes, type REST, Routes } from 'discord.js';
import type { Reply } from '../../commands/reply.js';
import type { Services } from '../../tables/index.js';
import { isOneOf } from '../errors.js';
import { payloadOf } from '../payload.js';
import { createMessage } from './create-message.js';
import { findPosted } from './find-posted.js';

interface Spot {
  readonly channelId: string;
  /** It is also the nonce, and tells whether a try that was cut off has made the post. */
  readonly mark: string;
  /** No try was earlier than this. */
  readonly since: number;
}

export async function postOnce(
  services: Services,
  rest: REST,
  { channelId, mark, since }: Spot,
  post: Reply,
  notify: readonly string[] = [],
): Promise<string> {
  const earlier = await findPosted(rest, channelId, mark, since);
  if (earlier) return earlier;
  const payload = await payloadOf(services, post, { mark, notify });
  return (await createMessage(rest, channelId, payload, { nonce: mark, notifies: notify.length > 0 })).id;
}

/** Edits a post, or makes it if it is not there, and gives its id. */
export async function keepUpToDate(
  services: Services,
  rest: REST,
  { messageId, ...spot }: Spot & { readonly messageId?: string },
  post: Reply,
): Promise<string> {
  try {
    if (messageId) {
      const { body } = await payloadOf(services, post);
      await rest.patch(Routes.channelMessage(spot.channelId, messageId), { body });
      return messageId;
    }
  } catch (error) {
    if (!isOneOf(error, Codes.UnknownMessage)) throw error;
  }
  // The post that replaces a deleted one needs a nonce of its own.
  return postOnce(services, rest, { ...spot, mark: spot.mark + (messageId?.slice(-8) ?? '') }, post);
}
