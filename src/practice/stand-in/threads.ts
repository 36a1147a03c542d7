import { ChannelType } from 'discord.js';
import { z } from 'zod';
import type { Routes } from './api.js';
import { ApiError, checked, Violation } from './errors.js';
import { snowflake, text } from './message-limits.js';
import { readMessageRequest } from './message-request.js';
import type { Messages } from './messages.js';
import { type Channel, channelJson, requirePermissions, threadType, writable } from './places.js';
import type { World } from './world.js';

const common = { name: text(100), auto_archive_duration: z.literal([60, 1440, 4320, 10080]).optional() };
const newThread = z.strictObject({ ...common, type: z.enum(ChannelType) });
const newPost = z.strictObject({
  ...common,
  message: z.looseObject({}),
  applied_tags: z.array(snowflake).max(5).default([]),
});
const threadChanges = z.strictObject({ ...common, archived: z.boolean() }).partial();

export function threadRoutes(world: World, messages: Messages): Routes {
  const openThread = (parent: Channel, body: unknown): Channel => {
    requirePermissions(parent, 'CreatePublicThreads');
    const { name, type } = checked(newThread, body);
    if (type !== threadType({ parent })) throw new Violation(`This channel takes no thread of type ${type}`);
    return world.addThread(parent, name);
  };
  const openPost = (forum: Channel, body: unknown): Channel => {
    requirePermissions(forum, 'SendMessages');
    const { name, message, applied_tags: tags } = checked(newPost, body);
    if (forum.tags && !tags.some((tag) => forum.tags?.includes(tag))) throw new ApiError(40067);
    const first = readMessageRequest(message, new Map(), 0);
    const post = world.addThread(forum, name, { tags });
    messages.post(post, first);
    return post;
  };
  const writableThread = (id: string): Channel => {
    const thread = writable(world.visibleChannel(id));
    if (!thread.parent) throw new ApiError(50013);
    requirePermissions(thread, 'SendMessagesInThreads');
    return thread;
  };

  return {
    'POST /channels/*/threads': ({ body }, id) => {
      const parent = world.visibleChannel(id);
      if (!parent.guild || parent.parent) throw new ApiError(50024);
      return channelJson((parent.kind === 'forum' ? openPost : openThread)(parent, body));
    },

    'PATCH /channels/*': ({ body }, id) => {
      const thread = writableThread(id);
      const { name = thread.name, archived = thread.archived } = checked(threadChanges, body);
      if (thread.archived && archived) throw new ApiError(50083);
      world.updateThread(thread, { name, archived });
      return channelJson(thread);
    },

    // It needs Manage Threads or Manage Channels, even for a thread that the bot opened.
    'DELETE /channels/*': (_, id) => {
      world.visibleChannel(id);
      throw new ApiError(50013);
    },

    'GET /channels/*/thread-members/*': (_, id, userId) => {
      if (!world.visibleChannel(id).members?.has(userId)) throw new ApiError(10007);
      return { id, user_id: userId, join_timestamp: new Date(world.now()).toISOString(), flags: 0 };
    },

    'PUT /channels/*/thread-members/*': (_, id, userId) => {
      if (!world.channel(id).parent) throw new Violation('Only a thread has members', 50024);
      const thread = writableThread(id);
      if (thread.archived) throw new ApiError(50083);
      if (!world.accounts.has(userId)) throw new ApiError(10007);
      if (thread.members?.has(userId)) return;
      (thread.members ??= new Set()).add(userId);
      // Discord tells them with a message of its own, which cannot be made silent.
      messages.notifications.push({ userId, channelId: id, messageId: '', at: world.now() });
      world.emit('change');
    },
  };
}
