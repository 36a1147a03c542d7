import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { commandList } from './command-limits.js';
import { ApiError, checked, Violation } from './errors.js';
import type { ApiRequest } from './http.js';
import { fixedId } from './ids.js';
import type { Interactions } from './interactions.js';
import { snowflake } from './message-limits.js';
import { messageJson } from './messages.js';
import { BOT, botPermissions, channelJson } from './places.js';
import type { World } from './world.js';

/** Keyed by "METHOD /path", where each * is passed to the handler. A handler that returns nothing answers 204. */
export type Routes = Record<string, (request: ApiRequest, first: string, second: string, third: string) => unknown>;

export function route(routes: Routes, request: ApiRequest): unknown {
  for (const [pattern, handler] of Object.entries(routes)) {
    const match = new RegExp(`^${pattern.replaceAll('*', '([^/]+)')}$`).exec(`${request.method} ${request.path}`);
    if (match) return handler(request, match[1] ?? '', match[2] ?? '', match[3] ?? '');
  }
  throw new Violation('The stand-in has no such route');
}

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

    'POST /users/@me/channels': ({ body }) => {
      const { recipient_id } = checked(z.strictObject({ recipient_id: snowflake }), body);
      const dm = [...world.channels.values()].find((it) => it.recipient?.id === recipient_id);
      if (!dm) throw new ApiError(10013);
      return channelJson(dm);
    },

    'GET /applications/@me': () => ({ id: BOT.id, name: BOT.username, bot: BOT, bot_public: true, flags: 0 }),

    'GET /applications/*/commands': () => world.commands,

    'PUT /applications/*/commands': ({ body }, applicationId) => {
      if (applicationId !== BOT.id) throw new ApiError(50001);
      world.commands = checked(commandList, body).map((it) => ({
        ...it,
        id: fixedId('command', crc32(it.name)),
        application_id: BOT.id,
      }));
      world.emit('change');
      return world.commands;
    },
  };
}

export function interactionRoutes(interactions: Interactions): Routes {
  return {
    'POST /interactions/*/*/callback': (request, id, token) => {
      const interaction = interactions.forCallback(id, token);
      const message = interaction.callback(request);
      if (request.query.get('with_response') !== 'true') return undefined;
      const { type } = request.body as { type: number };
      return {
        interaction: { id, type: interaction.act.type, response_message_id: message?.id },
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
