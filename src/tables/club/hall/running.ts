// All that a hall does by itself. Each round of work starts from what is stored, so it can be cut off anywhere.

import { createHash } from 'node:crypto';
import { DAY, MINUTE } from '../../../util/time.js';
import type { Services } from '../../services.js';
import { type Listing, listingsOn } from '../listings.js';
import { announcing, nextAnnouncementAt } from './announcing.js';
import type { Hall, HallPost } from './hall.js';
import { changeHall, hallOf } from './setting-up.js';

/** A hall that fails is also left alone for this long, unless one of its tables changes. */
const LEASE = 10 * MINUTE;
/** Its post is edited this often even if nothing has changed, which finds out whether it has been deleted. */
const REFRESH = DAY;

export type OpenHall = Hall & { readonly channelId: string };

/** What a hall needs of its server. */
export interface HallChannel {
  /** Whether this process hears from the server, and so knows who can see its channels. */
  serves(guildId: string): boolean;
  /** Whether all who can see the hall can see that channel too. */
  isSeenFrom(hall: OpenHall, channelId: string): Promise<boolean>;
  /** Brings its live post up to date, or makes one, and gives its id. Nothing if the channel is gone. */
  showListings(hall: OpenHall, listings: readonly Listing[]): Promise<string | undefined>;
  takeDown(post: HallPost): Promise<void>;
  announce(hall: OpenHall, lobbies: readonly Listing[]): Promise<void>;
}

/** Gives the post, or nothing if the channel is gone. */
async function keepPost(
  channel: HallChannel,
  hall: OpenHall,
  listings: readonly Listing[],
  now: number,
): Promise<HallPost | undefined> {
  const { id: hallId, channelId, post } = hall;
  const shows = createHash('sha256').update(JSON.stringify(listings)).digest('hex');
  if (post?.shows === shows && now - post.at < REFRESH) return post;
  const messageId = await channel.showListings(hall, listings);
  return messageId === undefined ? undefined : { hallId, channelId, messageId, shows, at: now };
}

/** Gives when it next needs attention. */
async function attend(services: Services, channel: HallChannel, found: Hall): Promise<number> {
  const now = services.now();
  const { id, guildId, channelId } = found;
  const isOutdated = found.post?.hallId !== id || !channelId;
  if (found.post && isOutdated) await channel.takeDown(found.post);
  const hall = channelId ? { ...found, channelId, post: isOutdated ? undefined : found.post } : undefined;
  const listings = hall ? await listingsOn(services, guildId, (other) => channel.isSeenFrom(hall, other)) : [];
  const post = hall && (await keepPost(channel, hall, listings, now));

  let lobbies: Listing[] = [];
  let next = now;
  await changeHall(services, guildId, (latest) => {
    lobbies = [];
    // It was moved or closed meanwhile, and the next round takes this post down.
    if (latest?.id !== id || latest.channelId !== channelId) return latest && { ...latest, post };
    if (!post) return undefined;
    const after = announcing({ ...latest, post }, listings, now);
    lobbies = after.lobbies;
    next = Math.min(post.at + REFRESH, nextAnnouncementAt(after.hall, listings, now));
    return after.hall;
  });
  // Only once that is saved: a crash may lose a ping, but must not repeat one.
  if (hall && lobbies.length > 0) await channel.announce(hall, lobbies);
  return next;
}

/** Leases one hall that is due, and gives the work on it. A process works on one at a time. */
export async function leaseDueHall(services: Services, channel: HallChannel): Promise<(() => Promise<void>)[]> {
  const { halls } = services.store;
  const now = new Date(services.now());
  const until = new Date(+now + LEASE);
  const guildId = (await halls.due(now)).find((id) => channel.serves(id));
  if (!guildId || !(await halls.lease(guildId, now, until))) return [];
  const work = async (): Promise<void> => {
    const hall = await hallOf(services, guildId);
    if (hall) await halls.release(guildId, until, new Date(await attend(services, channel, hall)));
  };
  return [() => work().catch((err: unknown) => services.log.warn({ err, server: guildId }, 'a hall failed'))];
}
