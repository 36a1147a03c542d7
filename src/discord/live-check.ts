import {
  type APIChannel,
  type APIGuildChannel,
  type APIMessage,
  ChannelType,
  RESTJSONErrorCodes as Codes,
  MessageFlags,
  type REST,
  Routes,
} from 'discord.js';
import { PERMISSIONS, type Permission, TO_OPEN_A_THREAD } from '../commands/permissions.js';
import { postOf } from '../commands/posts/post.js';
import { games } from '../games/list.js';
import { type Delivery, type Services, startAgainstBots, takeDelivery } from '../tables/index.js';
import { PlainError } from '../util/plain-error.js';
import { must } from '../util/result.js';
import { counted, listOf } from '../util/words.js';
import { createMessage } from './delivery/create-message.js';
import { findPosted } from './delivery/find-posted.js';
import { answerIn, isOneOf } from './errors.js';
import { registerCommands } from './interactions/registration.js';
import { type Payload, payloadOf, textPayload } from './payload.js';
import { openThreadIn } from './threads.js';

/** Runs a step and tells how it went: with what the step says, or what it throws. Gives whether it went well. */
export type Report = (what: string, step: () => Promise<string>) => Promise<boolean>;

const TEXT_CHANNELS: readonly ChannelType[] = [ChannelType.GuildText, ChannelType.GuildAnnouncement];
const NOTE = 'A test by `shamble doctor`.';

function fail(message: string): never {
  throw new PlainError(message);
}

/** Adds to these refusals of Discord's what the host can do about them. */
function advising(advice: string, ...codes: readonly number[]): (error: unknown) => never {
  return (error) => {
    if (isOneOf(error, ...codes)) fail(`${answerIn(error)}. ${advice}`);
    throw error;
  };
}

function needing(...permissions: readonly Permission[]): (error: unknown) => never {
  const names = listOf(permissions.map((name) => PERMISSIONS[name]));
  return advising(`The bot needs ${names} in that channel.`, Codes.MissingAccess, Codes.MissingPermissions);
}

const NO_SUCH_CHANNEL = advising('Is that the id of a channel, and not of its server?', Codes.UnknownChannel);
const NO_UPLOADS = advising(
  'Games on that server will have their boards as text.',
  Codes.AccessToFileUploadsHasBeenLimitedForThisGuild,
);

/**
 * Does on Discord itself what the bot does in a game, with the bot's own code. It opens no gateway and pings nobody, so
 * the bot may be running. `services` must be on a scratch database, since a game is started in it.
 */
export class LiveCheck {
  /** The routes of the messages to delete. */
  readonly #posted = new Set<`/${string}`>();
  #threadId?: string;
  #channel?: APIGuildChannel;
  #board?: { id: string; delivery: Delivery; payload: Payload };

  constructor(
    private readonly services: Services,
    private readonly rest: REST,
    private readonly channelId: string,
  ) {}

  async run(applicationId: string, report: Report): Promise<void> {
    await report('Register', () => this.#register(applicationId));
    if (!(await report('Channel', () => this.#findChannel().catch(NO_SUCH_CHANNEL).catch(needing('ViewChannel')))))
      return;
    const postBoard = (): Promise<string> =>
      this.#postBoard(applicationId).catch(NO_UPLOADS).catch(needing('SendMessages', 'AttachFiles'));
    if (await report('Board', postBoard)) {
      await report('Nonce', () => this.#repeatNonce());
      await report('History', () => this.#searchHistory());
      await report('Edit', () => this.#edit());
    }
    await report('Thread', () => this.#openThread().catch(needing(...TO_OPEN_A_THREAD)));
    await report('Clean-up', () => this.#cleanUp());
  }

  async #register(applicationId: string): Promise<string> {
    const { commandIds } = this.services;
    const outcome = await registerCommands(this.rest, applicationId, commandIds);
    if ((await registerCommands(this.rest, applicationId, commandIds)) !== 'unchanged') {
      fail(
        'Discord took the commands, but gives them back changed, so each start writes them again. Please report this.',
      );
    }
    return `${counted(commandIds.size, 'command')} ${outcome === 'written' ? 'were registered' : 'are up to date'}.`;
  }

  async #findChannel(): Promise<string> {
    const channel = (await this.rest.get(Routes.channel(this.channelId))) as APIChannel;
    if (!TEXT_CHANNELS.includes(channel.type)) fail('Name a text channel of a server, and not a thread or a forum.');
    this.#channel = channel as APIGuildChannel;
    return `The bot can see ${JSON.stringify(channel.name)}.`;
  }

  async #create(channelId: string, payload: Payload, nonce: string): Promise<APIMessage> {
    const message = await createMessage(this.rest, channelId, payload, { nonce, notifies: false });
    this.#posted.add(Routes.channelMessage(channelId, message.id));
    return message;
  }

  /** The first board of a game against bots, in which the bot itself is the player. */
  async #postBoard(botId: string): Promise<string> {
    const { services, channelId } = this;
    const actor = { userId: botId, requestId: '', moderates: false };
    const venue = { guildId: null, channelId };
    const { table } = await startAgainstBots(services, venue, actor, must(games[0]), () => Promise.resolve(channelId));
    const delivery = must(await takeDelivery(services, table.id));
    const { notice } = delivery;
    const post = postOf(table, must(notice.kind === 'board' ? notice : undefined, 'a board'), 'full');
    const payload = await payloadOf(services, post, { mark: delivery.nonce });
    const { id, attachments, components, flags = 0 } = await this.#create(channelId, payload, delivery.nonce);
    this.#board = { id, delivery, payload };
    const { width, height } = attachments[0] ?? {};
    if (!width) fail('Discord took the post, but shows no picture in it.');
    if (!components?.length) fail('Discord took the post, but shows no buttons on it.');
    if (!(flags & MessageFlags.SuppressNotifications)) fail('Discord took the post, but not as a silent one.');
    return `It was posted silently, with its buttons and a picture of ${width} by ${height} pixels.`;
  }

  async #repeatNonce(): Promise<string> {
    const { id, delivery, payload } = must(this.#board);
    const again = await this.#create(this.channelId, payload, delivery.nonce);
    return again.id === id ? 'The board was sent again, and did not appear twice.' : fail('The board appeared twice.');
  }

  async #searchHistory(): Promise<string> {
    const found = await findPosted(this.rest, this.channelId, must(this.#board).delivery.nonce, this.services.now());
    return found
      ? 'The board was found again in the channel.'
      : fail('The board was not found again. Give the bot Read Message History there.');
  }

  async #edit(): Promise<string> {
    const route = Routes.channelMessage(this.channelId, must(this.#board).id);
    const { content } = (await this.rest.patch(route, textPayload(NOTE, this.services.commandIds))) as APIMessage;
    return content === NOTE ? 'Its text was changed.' : fail('Discord took the edit, but shows other text.');
  }

  async #openThread(): Promise<string> {
    this.#threadId = await openThreadIn(this.rest, must(this.#channel), 'Shamble doctor');
    await this.#create(this.#threadId, textPayload(NOTE, this.services.commandIds), this.services.randomHex(10));
    return 'One was opened, and posted in.';
  }

  /** Everything is tried, whatever fails. */
  async #cleanUp(): Promise<string> {
    const deletions = await Promise.allSettled([...this.#posted].map((route) => this.rest.delete(route)));
    const thread = this.#threadId ? await this.#closeThread(this.#threadId) : '';
    for (const deletion of deletions) if (deletion.status === 'rejected') throw deletion.reason;
    return `${counted(deletions.length, 'post')} deleted. ${thread}`.trim();
  }

  /** Deleting a thread needs Manage Threads, for which the bot does not ask. */
  async #closeThread(id: string): Promise<string> {
    try {
      await this.rest.delete(Routes.channel(id));
      return 'The thread is deleted too.';
    } catch (error) {
      if (!isOneOf(error, Codes.MissingPermissions)) throw error;
      await this.rest.patch(Routes.channel(id), { body: { archived: true } });
      return 'The thread is archived, since only a moderator can delete it.';
    }
  }
}
