import { createHash } from 'node:crypto';
import { ChannelType, type Client, RESTJSONErrorCodes as Codes, RateLimitError, type REST, Routes } from 'discord.js';
import pLimit from 'p-limit';
import { withSpectatorLink } from '../../commands/links.js';
import { alertPost } from '../../commands/posts/alert.js';
import { liveOf } from '../../commands/posts/live.js';
import { type Fullness, postOf } from '../../commands/posts/post.js';
import type { Reply } from '../../commands/reply.js';
import {
  type Addressee,
  type Delivery,
  deliveryDelayed,
  deliveryDone,
  deliveryFailed,
  isStillWanted,
  type LivePost,
  leaseDueRoundUps,
  leaseStalePosts,
  mayWelcome,
  type Notice,
  type PostedNotice,
  peopleToAlert,
  peopleToNotify,
  removeFromTables,
  type Services,
  STRANDED_BY,
  takeDelivery,
} from '../../tables/index.js';
import { codeOf, isOneOf, isRefusal, TEXT_REFUSED, TOO_LARGE, unlessRefused, whyUnreachable } from '../errors.js';
import type { Job } from '../job-runner.js';
import type { Meter } from '../meter.js';
import { type Payload, payloadOf } from '../payload.js';
import { reopening } from '../threads.js';
import { parentOf } from './channel-watch.js';
import { createMessage, directChannelOf } from './create-message.js';
import { editorOf, hashOf } from './editor.js';
import { findPosted } from './find-posted.js';
import { messengerOf } from './messenger.js';
import { BARE, FULL, plainerThan, type Rung } from './plainer.js';

const PERSON_GONE = [Codes.UnknownMember, Codes.UnknownUser];
const CANNOT_EDIT = [Codes.UnknownMessage, Codes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached];

/** Discord compares a nonce across channels, so a notice that goes to several needs one for each. */
function nonceFor({ nonce }: Delivery, channelId: string): string {
  return createHash('sha256').update(`${nonce} ${channelId}`).digest('hex').slice(0, nonce.length);
}

/** What became of a notice: its post, if it is one, and those of its messages that can go out of date. */
interface Delivered {
  readonly messageId?: string;
  readonly live?: readonly LivePost[];
}

interface Composed {
  readonly post: Reply;
  readonly payload: Payload;
}

/** Delivers each table's notices in order, once each. */
export class Courier {
  /** So that a person who waits for a panel is never behind more than two posts' pictures. */
  readonly #inLine = pLimit(2);

  constructor(
    private readonly services: Services,
    private readonly client: Client,
    private readonly meter: Meter,
    private readonly loginDied: AbortSignal,
  ) {}

  private get rest(): REST {
    return this.client.rest;
  }

  roundUps(most: number): Promise<Job[]> {
    return leaseDueRoundUps(this.services, messengerOf(this.services, this.client), this.isLoggedIn ? most : 0);
  }

  edits(most: number): Promise<Job[]> {
    return leaseStalePosts(this.services, editorOf(this.services, this.rest), this.isLoggedIn ? most : 0);
  }

  get isLoggedIn(): boolean {
    return !this.loginDied.aborted;
  }

  /** Delivers a table's first notice, if that is due. */
  async deliverNext(tableId: string): Promise<void> {
    const { services } = this;
    const delivery = await takeDelivery(services, tableId);
    if (!delivery) return;
    try {
      const delivered: Delivered = isStillWanted(delivery) ? await this.#deliver(delivery) : {};
      await deliveryDone(services, delivery, delivered.messageId, delivered.live);
      this.meter.posted('done');
    } catch (err) {
      if (!this.isLoggedIn) return;
      const why = whyUnreachable(err) ?? (isRefusal(err) ? STRANDED_BY.refusal : undefined);
      services.log.warn({ err, table: tableId, tries: delivery.earlierTries + 1 }, 'a post failed');
      this.meter.posted(why ? 'undeliverable' : 'delayed');
      if (why) return deliveryFailed(services, delivery, why);
      return deliveryDelayed(services, delivery, err instanceof RateLimitError ? err.retryAfter : 0);
    }
  }

  async #deliver(delivery: Delivery): Promise<Delivered> {
    const { notice } = delivery;
    if (notice.kind === 'alert') return { live: await this.#alert(delivery, notice) };
    if (notice.kind !== 'welcome') return this.#deliverPost({ ...delivery, notice });
    await unlessRefused(this.#welcome(delivery, notice.user));
    return {};
  }

  async #welcome({ table }: Delivery, user: string): Promise<void> {
    const { channelId } = table;
    const channel = await this.client.channels.fetch(channelId);
    if (!channel?.isThread()) return;
    if (!(await mayWelcome(this.services, table, user, channel.type === ChannelType.PrivateThread))) return;
    await reopening(this.rest, channelId, () => this.rest.put(Routes.threadMembers(channelId, user)));
  }

  async #deliverPost(delivery: Delivery<PostedNotice>): Promise<Delivered> {
    const { notice, table } = delivery;
    const user = notice.kind === 'call' && notice.direct ? notice.pings[0]?.user : undefined;
    if (user) {
      try {
        return await this.#postOnce(delivery, await directChannelOf(this.rest, user));
      } catch (error) {
        if (isOneOf(error, ...PERSON_GONE)) return removeFromTables(this.services, user, 'open').then(() => ({}));
        // If Discord refuses the direct message for any other reason, the post goes to the channel.
        if (codeOf(error) === undefined) throw error;
      }
    }
    return reopening(this.rest, table.channelId, () => this.#postOnce(delivery, table.channelId));
  }

  /**
   * Posts the alert in the channel that the game's thread is in. Failing that, it goes to those who have asked for
   * direct messages.
   */
  async #alert(delivery: Delivery, alert: Extract<Notice, { kind: 'alert' }>): Promise<LivePost[]> {
    const people = await peopleToAlert(this.services, delivery.table, alert.woken);
    const parentId = alert.parentId ?? (await parentOf(this.rest, delivery.table.channelId));
    const inParent = parentId && (await unlessRefused(this.#alertOnce(delivery, parentId, people)));
    if (inParent) return [inParent];
    const posts = [];
    for (const person of people.filter(({ direct }) => direct)) {
      const sending = directChannelOf(this.rest, person.user).then((id) => this.#alertOnce(delivery, id, [person]));
      posts.push(await unlessRefused(sending));
    }
    return posts.filter((post) => post !== undefined);
  }

  async #alertOnce(alert: Delivery, channelId: string, people: readonly Addressee[]): Promise<LivePost> {
    const delivery = { ...alert, nonce: nonceFor(alert, channelId) };
    const users = people.map(({ user }) => user);
    const notify = people.filter(({ awake }) => awake).map(({ user }) => user);
    const post = alertPost(delivery.table, users);
    const payload = await payloadOf(this.services, post, { mark: delivery.nonce, notify });
    const messageId =
      (await this.#postedEarlier(delivery, channelId)) ??
      (await this.#create(delivery, channelId, payload, notify.length > 0));
    return { channelId, messageId, live: { kind: 'alert', users }, drawn: hashOf(post) };
  }

  async #postedEarlier({ firstTriedAt, nonce }: Delivery, channelId: string): Promise<string | undefined> {
    return firstTriedAt === undefined ? undefined : findPosted(this.rest, channelId, nonce, firstTriedAt);
  }

  async #postOnce(delivery: Delivery<PostedNotice>, channelId: string): Promise<Delivered> {
    const messageId = (await this.#postedEarlier(delivery, channelId)) ?? (await this.#post(delivery, channelId, FULL));
    const kept = liveOf(delivery.table, delivery.notice);
    return {
      messageId,
      live: messageId && kept ? [{ channelId, messageId, live: kept.live, drawn: hashOf(kept.post) }] : [],
    };
  }

  /** A post that Discord will not take goes again in a plainer form, since the next player must still hear of it. */
  async #post(delivery: Delivery<PostedNotice>, channelId: string, rung: Rung): Promise<string | undefined> {
    const notify = peopleToNotify(this.services, delivery);
    const { post, payload } = await this.#compose(delivery, rung, notify);
    try {
      return (
        (await this.#editLobby(delivery, payload)) ??
        (await this.#create(delivery, channelId, payload, notify.length > 0))
      );
    } catch (err) {
      const plainer = plainerThan(rung, post, err);
      // Such a post will never be taken, and must not hold back the rest.
      const isHopeless = rung === BARE && isOneOf(err, ...TEXT_REFUSED);
      if (!plainer && !isHopeless) throw err;
      const level = isOneOf(err, ...TOO_LARGE, ...TEXT_REFUSED) ? 'error' : 'warn';
      this.services.log[level]({ err, table: delivery.table.id, fullness: rung.fullness }, 'Discord refused a post');
      return plainer && this.#post(delivery, channelId, plainer);
    }
  }

  /** A post that cannot be made with its picture goes without. */
  async #compose(delivery: Delivery<PostedNotice>, rung: Rung, notify: readonly string[]): Promise<Composed> {
    const { services } = this;
    const { table, notice, nonce: mark } = delivery;
    const composed = async (fullness: Fullness): Promise<Composed> => {
      const plain = { ...postOf(table, notice, fullness), ...rung.without };
      // Only a full post has a link, in case a server's filter refuses links.
      const post = notice.kind === 'board' && rung === FULL ? withSpectatorLink(services, table, plain) : plain;
      const drawn = (): Promise<Payload> => payloadOf(services, post, { mark, notify });
      return { post, payload: await (post.files?.length ? this.#inLine(drawn) : drawn()) };
    };
    return composed(rung.fullness).catch((err: unknown) => {
      if (rung !== FULL) throw err;
      services.log.error({ err, table: table.id }, 'a post could not be made with its picture');
      return composed('pictureless');
    });
  }

  /** The lobby is one message, kept up to date. Gives nothing where a new one is needed. */
  async #editLobby({ notice, table, lobbyMessageId }: Delivery, { body, files }: Payload): Promise<string | undefined> {
    if (notice.kind !== 'lobby' || !lobbyMessageId) return undefined;
    try {
      await this.rest.patch(Routes.channelMessage(table.channelId, lobbyMessageId), { body, files });
    } catch (error) {
      if (!isOneOf(error, ...CANNOT_EDIT)) throw error;
      if (table.phase === 'lobby') return undefined;
    }
    return lobbyMessageId;
  }

  async #create({ nonce }: Delivery, channelId: string, payload: Payload, notifies: boolean): Promise<string> {
    return (await createMessage(this.rest, channelId, payload, { nonce, notifies })).id;
  }
}
