import { type Client, RESTJSONErrorCodes as Codes, Routes } from 'discord.js';
import { roundUpPost } from '../../commands/posts/round-up.js';
import type { Messenger, Services, Table } from '../../tables/index.js';
import { isOpenTo, isSeenByAllIn } from '../audience.js';
import { isOneOf, isRefusal, unlessRefused } from '../errors.js';
import { payloadOf } from '../payload.js';
import { reopening } from '../threads.js';
import { parentOf } from './channel-watch.js';
import { createMessage, directChannelOf } from './create-message.js';
import { hashOf } from './editor.js';
import { findPosted } from './find-posted.js';

async function mayBeNamedAt(client: Client, host: Table, { guildId, channelId }: Table): Promise<boolean> {
  if (!guildId || guildId !== host.guildId) return false;
  if (client.guilds.cache.has(guildId)) return isSeenByAllIn(client, guildId, host.channelId, channelId);
  // Another process has this server's roles. A public thread's readers are its parent's, whatever those are.
  const [own, theirs] = await Promise.all(
    [host.channelId, channelId].map(async (id) => (await parentOf(client.rest, id)) ?? id),
  );
  return own === theirs;
}

export function messengerOf(services: Services, client: Client): Messenger {
  const { rest } = client;
  return {
    directChannel: (user) => unlessRefused(directChannelOf(rest, user)),

    async reaches(user, { guildId, channelId }) {
      const guild = guildId && client.guilds.cache.get(guildId);
      try {
        if (guild) return await isOpenTo(guild, user, channelId);
        if (guildId) await rest.get(Routes.guildMember(guildId, user));
        return true;
      } catch (error) {
        if (!isRefusal(error)) throw error;
        return !isOneOf(error, Codes.UnknownMember, Codes.UnknownUser);
      }
    },

    async visibleFrom(host, tables) {
      const visible = await Promise.all(
        tables.map(async (table) => table === host || mayBeNamedAt(client, host, table)),
      );
      return tables.filter((_, index) => visible[index]);
    },

    async post({ roundUp, channelId, nonce }, tables) {
      const post = roundUpPost(roundUp, tables);
      const payload = await payloadOf(services, post, { mark: nonce, notify: [roundUp.user] });
      const message = await unlessRefused(
        reopening(rest, channelId, () => createMessage(rest, channelId, payload, { nonce, notifies: true })),
      );
      return message && { channelId: message.channel_id, messageId: message.id, drawn: hashOf(post) };
    },

    async find({ channelId, nonce, at }) {
      const messageId = await unlessRefused(findPosted(rest, channelId, nonce, at));
      return messageId === undefined ? undefined : { channelId, messageId, drawn: '' };
    },
  };
}
