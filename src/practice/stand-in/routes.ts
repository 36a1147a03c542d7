import { MessageFlags } from 'discord.js';
import { z } from 'zod';
import type { Routes } from './api.js';
import { ApiError, checked } from './errors.js';
import type { ApiRequest } from './http.js';
import type { LiveInteractions } from './live-interactions.js';
import { snowflake } from './message-limits.js';
import { type MessageRequest, readMessageRequest } from './message-request.js';
import { isEphemeral, type Message, type Messages, messageJson } from './messages.js';
import {
  BOT,
  botPermissions,
  type Channel,
  channelJson,
  mayReadHistory,
  memberJson,
  requirePermissions,
  userJson,
  writable,
} from './places.js';
import type { World } from './world.js';

export function accountRoutes(world: World, gatewayUrl: string): Routes {
  return {
    'GET /gateway/bot': () => ({
      url: gatewayUrl,
      shards: 1,
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 },
    }),

    'GET /users/@me': () => BOT,

    'GET /users/@me/guilds': () =>
      world.botGuilds.map((guild) => ({ id: guild.id, name: guild.name, permissions: botPermissions(guild) })),

    // Unlike the list of members, one member needs no privileged intent.
    'GET /guilds/*/members/*': (_, guildId, userId) => {
      const guild = world.botGuilds.find(({ id }) => id === guildId);
      const account = world.accounts.get(userId);
      if (!guild) throw new ApiError(10004);
      if (!account || guild.departed?.has(userId)) throw new ApiError(10007);
      return { ...memberJson(account, guild), user: userJson(account) };
    },

    'POST /users/@me/channels': ({ body }) => {
      const { recipient_id } = checked(z.strictObject({ recipient_id: snowflake }), body);
      const dm = [...world.channels.values()].find((it) => it.recipient?.id === recipient_id);
      if (!dm) throw new ApiError(10013);
      return channelJson(dm);
    },
  };
}

export function interactionRoutes(interactions: LiveInteractions): Routes {
  return {
    'POST /interactions/*/*/callback': (request, id, token) => {
      const interaction = interactions.forCallback(id, token);
      const message = interaction.callback(request);
      if (request.query.get('with_response') !== 'true') return undefined;
      const { type } = request.body as { type: number };
      return {
        interaction: { id, type: interaction.action.type, response_message_id: message?.id },
        resource: { type, message: message && messageJson(message) },
      };
    },
    'POST /webhooks/*/*': (request, app, token) => messageJson(interactions.forWebhook(app, token).followUp(request)),
    'GET /webhooks/*/*/messages/*': (_, app, token, id) => messageJson(interactions.forWebhook(app, token).message(id)),
    'PATCH /webhooks/*/*/messages/*': (request, app, token, id) =>
      messageJson(interactions.forWebhook(app, token).edit(id, request)),
    'DELETE /webhooks/*/*/messages/*': (_, app, token, id) => interactions.forWebhook(app, token).delete(id),
  };
}

const historyQuery = z
  .strictObject({ limit: z.coerce.number().int().min(1).max(100).default(50), before: snowflake, after: snowflake })
  .partial({ before: true, after: true })
  .refine((it) => !(it.before && it.after), 'before excludes after');

/** Reads the message in a request, and checks that the bot may send its embeds and files here. */
function permittedMessageRequest(channel: Channel, { body, uploads }: ApiRequest): MessageRequest {
  const wanted = readMessageRequest(body, uploads, MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications);
  if (wanted.embeds?.length) requirePermissions(channel, 'EmbedLinks');
  if (uploads.size) requirePermissions(channel, 'AttachFiles');
  if (uploads.size && channel.guild?.limitsUploads) throw new ApiError(400001);
  return wanted;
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
  const visible = (id: string): Channel => world.visibleChannel(id);
  const publicMessage = (channel: Channel, id: string): Message => {
    const message = messages.get(channel.id, id);
    if (isEphemeral(message)) throw new ApiError(10008);
    return message;
  };

  return {
    'GET /channels/*': (_, id) => channelJson(visible(id)),

    'GET /channels/*/messages': ({ query }, id) =>
      history(mayReadHistory(visible(id)) ? messages.in(id) : [], query).map(messageJson),

    'POST /channels/*/messages': (request, id) => {
      const channel = writable(visible(id));
      requirePermissions(channel, channel.parent ? 'SendMessagesInThreads' : 'SendMessages');
      if (channel.kind === 'forum') throw new ApiError(50008);
      if (channel.recipient?.refusesDms) throw new ApiError(50007);
      if (channel.recipient && world.botGuilds.length === 0) throw new ApiError(50278);
      const wanted = permittedMessageRequest(channel, request);
      return { ...messageJson(messages.postOnce(channel, wanted)), nonce: wanted.nonce };
    },

    'PATCH /channels/*/messages/*': (request, id, messageId) => {
      const channel = writable(visible(id));
      if (channel.archived) throw new ApiError(50083);
      return messageJson(messages.edit(publicMessage(channel, messageId), permittedMessageRequest(channel, request)));
    },

    'DELETE /channels/*/messages/*': (_, id, messageId) => messages.delete(publicMessage(visible(id), messageId)),
  };
}
