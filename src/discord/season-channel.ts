import { type APIChannel, type REST, Routes } from 'discord.js';
import { seasonPost, winnerPost } from '../commands/posts/season.js';
import type { SeasonChannel, Services } from '../tables/index.js';
import { keepUpToDate, postOnce } from './delivery/live-post.js';
import { openThreadIn } from './threads.js';

export function seasonChannel(services: Services, rest: REST): SeasonChannel {
  return {
    async openThread({ channelId }, name) {
      return openThreadIn(rest, (await rest.get(Routes.channel(channelId))) as APIChannel, name);
    },
    showLeague(league) {
      const { id, channelId, messageId, createdAt: since } = league.season;
      return keepUpToDate(services, rest, { channelId, messageId, mark: `live${id}`, since }, seasonPost(league));
    },
    async postWinner(league, notify) {
      const { id, channelId, createdAt, endedAt: since = createdAt } = league.season;
      await postOnce(services, rest, { channelId, mark: `end${id}`, since }, winnerPost(league), notify);
    },
  };
}
