import { MessageFlags } from 'discord.js';
import { ApiError } from './errors.js';
import type { Files } from './files.js';
import { freshId } from './ids.js';
import { applyMessageRequest, type Contents, type MessageRequest, NOTHING } from './message-request.js';
import { BOT, type Channel, type UserJson } from './places.js';
import type { World } from './world.js';

/** Discord says only "a few minutes". */
const NONCE_WINDOW_MS = 3 * 60_000;

/** A snapshot, in Discord's own shape: an edit makes a new one. */
export interface Message extends Contents {
  id: string;
  channel_id: string;
  flags: number;
  timestamp: string;
  edited_timestamp: string | null;
  interaction_metadata?: { id: string; type: number; name?: string; user: UserJson };
}

export interface Notification {
  userId: string;
  channelId: string;
  messageId: string;
  at: number;
}

export const isEphemeral = ({ flags }: Message): boolean => Boolean(flags & MessageFlags.Ephemeral);

/** As the bot sees it. Discord leaves a file that an embed or a component shows out of `attachments`. */
export function messageJson({ layout, ...message }: Message): object {
  const embedded = message.embeds.flatMap((embed) => [embed.image?.url, embed.thumbnail?.url]);
  const attachments = message.attachments.filter(({ url }) => !embedded.includes(url));
  const { interaction_metadata: cause } = message;
  const interaction_metadata = cause && { ...cause, authorizing_integration_owners: {} };
  const laidOut = layout && { content: '', components: layout, attachments: [] };
  return {
    ...message,
    attachments,
    ...laidOut,
    interaction_metadata,
    type: 0,
    author: BOT,
    mentions: [],
    mention_roles: [],
  };
}

export class Messages {
  readonly notifications: Notification[] = [];
  private readonly byChannel = new Map<string, Map<string, Message>>();
  private readonly nonces = new Map<string, { message: Message; at: number }>();

  constructor(
    private readonly world: World,
    private readonly files: Files,
  ) {}

  /** Oldest first: the public messages, and those that only the viewer can see. */
  in(channelId: string, viewerId?: string): Message[] {
    const all = [...(this.byChannel.get(channelId)?.values() ?? [])];
    return all.filter((it) => !isEphemeral(it) || it.interaction_metadata?.user.id === viewerId);
  }

  find(channelId: string, id: string | undefined): Message | undefined {
    return id ? this.byChannel.get(channelId)?.get(id) : undefined;
  }

  get(channelId: string, id: string | undefined): Message {
    const message = this.find(channelId, id);
    if (!message) throw new ApiError(10008);
    return message;
  }

  /** For Create Message, the only route with nonces: a repeat of an enforced nonce gets the first message back. */
  postOnce(channel: Channel, request: MessageRequest): Message {
    const at = this.world.now();
    for (const [nonce, use] of this.nonces) {
      if (at - use.at < NONCE_WINDOW_MS) break;
      this.nonces.delete(nonce);
    }
    const first = this.nonces.get(String(request.nonce));
    if (first && request.enforce_nonce) return first.message;
    const message = this.post(channel, request);
    if (request.nonce !== undefined && !first) this.nonces.set(String(request.nonce), { message, at });
    return message;
  }

  post(channel: Channel, request: MessageRequest, interaction?: Message['interaction_metadata']): Message {
    const flags = request.flags ?? 0;
    const message: Message = {
      ...(flags & MessageFlags.Loading ? NOTHING : applyMessageRequest(NOTHING, request, this.files)),
      id: freshId(),
      channel_id: channel.id,
      flags,
      timestamp: new Date(this.world.now()).toISOString(),
      edited_timestamp: null,
      interaction_metadata: interaction,
    };
    if (!(flags & (MessageFlags.Ephemeral | MessageFlags.SuppressNotifications | MessageFlags.Loading))) {
      for (const userId of this.notifiedBy(channel, request)) {
        this.notifications.push({ userId, channelId: channel.id, messageId: message.id, at: this.world.now() });
      }
    }
    if (channel.archived) this.world.updateThread(channel, { archived: false });
    return this.keep(message);
  }

  edit(message: Message, request: MessageRequest): Message {
    return this.keep({
      ...message,
      ...applyMessageRequest(message, request, this.files),
      flags: (message.flags & ~MessageFlags.Loading) | ((request.flags ?? 0) & MessageFlags.IsComponentsV2),
      edited_timestamp: message.flags & MessageFlags.Loading ? null : new Date(this.world.now()).toISOString(),
    });
  }

  delete(message: Message): void {
    this.byChannel.get(message.channel_id)?.delete(message.id);
    this.files.remove(message.attachments);
    this.world.emit('change');
  }

  private keep(message: Message): Message {
    const inChannel = this.byChannel.get(message.channel_id) ?? new Map<string, Message>();
    this.byChannel.set(message.channel_id, inChannel.set(message.id, message));
    this.world.emit('change');
    return message;
  }

  private notifiedBy(channel: Channel, { content, allowed_mentions }: MessageRequest): string[] {
    if (channel.recipient) return [channel.recipient.id];
    const { parse = [], users = [], roles = [] } = allowed_mentions ?? { parse: ['users', 'roles', 'everyone'] };
    if (parse.includes('everyone') && /@(everyone|here)/.test(content ?? '')) return [...this.world.accounts.keys()];
    const mentioned = Array.from(content?.matchAll(/(?<=<@!?)\d+(?=>)/g) ?? [], ([id]) => id);
    const byRole = (channel.guild?.roles ?? [])
      .filter(({ id, mentionable }) => mentionable && content?.includes(`<@&${id}>`))
      .flatMap(({ id, members }) => (parse.includes('roles') || roles.includes(id) ? [...members] : []));
    const byName = mentioned.filter((id) => parse.includes('users') || users.includes(id));
    return [...new Set([...byName, ...byRole])].filter((id) => !channel.guild?.departed?.has(id));
  }
}
