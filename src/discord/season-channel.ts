import { type APIChannel, RESTJSONErrorCodes as Codes, type REST, Routes } from 'discord.js';
import { seasonPost, winnerPost } from '../commands/posts/season.js';
import type { Reply } from '../commands/reply.js';
import type { Season, SeasonChannel, Services } from '../tables/index.js';
import { createMessage } from './delivery/create-message.js';
import { findPosted } from './delivery/find-posted.js';
import { isOneOf } from './errors.js';
import { payloadOf } from './payload.js';
import { openThreadIn } from './threads.js';

export function seasonChannel(services: Services, rest: REST): SeasonChannel {
  /** The mark is also the nonce, and tells whether a try that was cut off has posted it. */
  async function postOnce(
    season: Season,
    mark: string,
    since: number,
    post: Reply,
    notify: readonly string[] = [],
  ): Promise<string> {
    const earlier = await findPosted(rest, season.channelId, mark, since);
    if (earlier) return earlier;
    const payload = await payloadOf(services, post, { mark, notify });
    return (await createMessage(rest, season.channelId, payload, { nonce: mark, notifies: notify.length > 0 })).id;
  }

  return {
    async openThread({ channelId }, name) {
      return openThreadIn(rest, (await rest.get(Routes.channel(channelId))) as APIChannel, name);
    },
    async showLeague(league) {
      const { season } = league;
      const { id, channelId, messageId, createdAt } = season;
      const post = seasonPost(league);
      try {
        if (messageId) {
          const { body } = await payloadOf(services, post);
          await rest.patch(Routes.channelMessage(channelId, messageId), { body });
          return messageId;
        }
      } catch (error) {
        if (!isOneOf(error, Codes.UnknownMessage)) throw error;
      }
      // The post that replaces a deleted one needs a nonce of its own.
      return postOnce(season, `live${id}${messageId?.slice(-8) ?? ''}`, createdAt, post);
    },
    async postWinner(league, notify) {
      const { season } = league;
      await postOnce(season, `end${season.id}`, season.endedAt ?? season.createdAt, winnerPost(league), notify);
    },
  };
}
