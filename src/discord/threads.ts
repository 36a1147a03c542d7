import { ChannelType, RESTJSONErrorCodes as Codes, type REST, Routes, ThreadAutoArchiveDuration } from 'discord.js';
import { isOneOf } from './errors.js';

interface Parent {
  readonly id: string;
  readonly type: ChannelType;
}

/** Such a channel holds only threads, which it calls posts. */
export function isForum({ type }: Parent): boolean {
  return type === ChannelType.GuildForum || type === ChannelType.GuildMedia;
}

/** Opens a public thread of the kind that the channel takes, and gives its id. A forum may require `tags`. */
export async function openThreadIn(
  rest: REST,
  parent: Parent,
  name: string,
  tags: readonly string[] = [],
): Promise<string> {
  const kind = isForum(parent)
    ? { message: { content: 'The table is below.' }, applied_tags: tags }
    : {
        type: parent.type === ChannelType.GuildAnnouncement ? ChannelType.AnnouncementThread : ChannelType.PublicThread,
      };
  const body = { name, auto_archive_duration: ThreadAutoArchiveDuration.OneWeek, ...kind };
  return ((await rest.post(Routes.threads(parent.id), { body })) as { id: string }).id;
}

/** Does something in a channel. If that is a thread and has been archived, it is reopened for a second try. */
export async function reopening<T>(rest: REST, channelId: string, act: () => Promise<T>): Promise<T> {
  try {
    return await act();
  } catch (error) {
    if (!isOneOf(error, Codes.InvalidActionOnArchivedThread)) throw error;
    await rest.patch(Routes.channel(channelId), { body: { archived: false } });
    return act();
  }
}
