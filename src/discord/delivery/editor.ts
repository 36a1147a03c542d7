import { createHash } from 'node:crypto';
import { RESTJSONErrorCodes as Codes, type REST, Routes } from 'discord.js';
import { withSpectatorLink } from '../../commands/links.js';
import { redrawn } from '../../commands/posts/live.js';
import type { Reply } from '../../commands/reply.js';
import { type Editor, isOver, type Services } from '../../tables/index.js';
import { isOneOf, isRefusal } from '../errors.js';
import { payloadOf } from '../payload.js';
import { reopening } from '../threads.js';

/** Of the parts of a post that an edit changes. */
export function hashOf({ text, rows = [] }: Reply): string {
  return createHash('sha256')
    .update(JSON.stringify([text, rows]))
    .digest('base64url');
}

/** An edit notifies nobody. It leaves out `attachments` and `embeds`, so a board keeps its picture. */
export function editorOf(services: Services, rest: REST): Editor {
  return async ({ channelId, messageId, live, drawn }, tables) => {
    const post = redrawn(live, tables);
    if (!post) return undefined;
    const hash = hashOf(post);
    if (hash === drawn) return post.isSpent ? undefined : hash;
    const [table] = tables;
    const shown = table && live.kind === 'board' && !post.isSpent ? withSpectatorLink(services, table, post) : post;
    const { content, components, allowed_mentions } = (await payloadOf(services, shown)).body;
    const body = { content, components, allowed_mentions };
    try {
      await reopening(rest, channelId, () => rest.patch(Routes.channelMessage(channelId, messageId), { body }));
      return post.isSpent ? undefined : hash;
    } catch (error) {
      if (!isRefusal(error) || isOneOf(error, Codes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached)) throw error;
      // A channel that is locked or hidden may open again, and the table's next change brings another try.
      return isOneOf(error, Codes.ThreadLocked, Codes.MissingAccess, Codes.MissingPermissions) && !tables.every(isOver)
        ? drawn
        : undefined;
    }
  };
}
