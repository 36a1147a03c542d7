import { ChannelType, MessageFlags } from 'discord.js';
import { z } from 'zod';
import { ApiError, checked } from './errors.js';
import type { ApiRequest } from './http.js';
import { snowflake, text } from './message-limits.js';
import { type MessageRequest, readMessageRequest } from './message-request.js';
import { isEphemeral, type Message, type Messages, messageJson } from './messages.js';
import { type Channel, channelJson, demand, mayReadHistory } from './places.js';
import type { Routes } from './routes.js';
import type { World } from './world.js';

const auto_archive_duration = z.literal([60, 1440, 4320, 10080]).optional();
const newThread = z.strictObject({ name: text(100), type: z.literal(ChannelType.PublicThread), auto_archive_duration });
const threadChanges = z.strictObject({ name: text(100), archived: z.boolean(), auto_archive_duration }).partial();
const historyQuery = z
  .strictObject({ limit: z.coerce.number().int().min(1).max(100).default(50), before: snowflake, after: snowflake })
  .partial({ before: true, after: true })
  .refine((it) => !(it.before && it.after), 'before excludes after');

/** The bot never has Manage Threads, so a lock always stops it. */
function writable(channel: Channel): Channel {
  if (channel.locked) throw new ApiError(160005);
  return channel;
}

function permittedMessageRequest(channel: Channel, { body, uploads }: ApiRequest): MessageRequest {
  const draft = readMessageRequest(body, uploads, MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications);
  if (draft.embeds?.length) demand(channel, 'EmbedLinks');
  if (uploads.size) demand(channel, 'AttachFiles');
  return draft;
}

/** Newest first, whichever way it pages. */
function history(all: Message[], query: URLSearchParams): Message[] {
  const { limit, before, after } = checked(historyQuery, Object.fromEntries(query));
  if (after)
    return all
      .filter(({ id }) => BigInt(id) > BigInt(after))
      .slice(0, limit)
      .reverse();
  return all
    .filter(({ id }) => !before || BigInt(id) < BigInt(before))
    .slice(-limit)
    .reverse();
}

export function channelRoutes(world: World, messages: Messages): Routes {
  const visible = (id: string): Channel => {
    const channel = world.channel(id);
    demand(channel);
    return channel;
  };
  const publicMessage = (channel: Channel, id: string): Message => {
    const message = messages.get(channel.id, id);
    if (isEphemeral(message)) throw new ApiError(10008);
    return message;
  };

  return {
    'GET /channels/*': (_, id) => channelJson(visible(id)),

    'PATCH /channels/*': ({ body }, id) => {
      const thread = writable(visible(id));
      if (!thread.parent) throw new ApiError(50013);
      const { name = thread.name, archived = thread.archived } = checked(threadChanges, body);
      if (thread.archived && archived) throw new ApiError(50083);
      demand(thread, 'SendMessagesInThreads');
      world.updateThread(thread, { name, archived });
      return channelJson(thread);
    },

    'POST /channels/*/threads': ({ body }, id) => {
      const parent = visible(id);
      if (!parent.guild || parent.parent) throw new ApiError(50024);
      demand(parent, 'CreatePublicThreads');
      const { name } = checked(newThread, body);
      return channelJson(world.addThread(parent, name));
    },

    'GET /channels/*/messages': ({ query }, id) =>
      history(mayReadHistory(visible(id)) ? messages.in(id) : [], query).map(messageJson),

    'POST /channels/*/messages': (request, id) => {
      const channel = writable(visible(id));
      demand(channel, channel.parent ? 'SendMessagesInThreads' : 'SendMessages');
      if (channel.recipient?.refusesDms) throw new ApiError(50007);
      if (channel.recipient && world.botGuilds.length === 0) throw new ApiError(50278);
      const draft = permittedMessageRequest(channel, request);
      return { ...messageJson(messages.postOnce(channel, draft)), nonce: draft.nonce };
    },

    'PATCH /channels/*/messages/*': (request, id, messageId) => {
      const channel = writable(visible(id));
      if (channel.archived) throw new ApiError(50083);
      return messageJson(messages.edit(publicMessage(channel, messageId), permittedMessageRequest(channel, request)));
    },

    'DELETE /channels/*/messages/*': (_, id, messageId) => messages.delete(publicMessage(visible(id), messageId)),
  };
}
