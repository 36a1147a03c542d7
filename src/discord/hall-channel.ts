import { type Client, RESTJSONErrorCodes as Codes, GatewayDispatchEvents as Dispatch, Routes } from 'discord.js';
import { hallPost, newLobbiesPost } from '../commands/posts/hall.js';
import { type HallChannel, type Listing, type Services, wakeHall } from '../tables/index.js';
import { isSeenByAllIn } from './audience.js';
import { createMessage } from './delivery/create-message.js';
import { keepUpToDate } from './delivery/live-post.js';
import { isOneOf, TEXT_REFUSED, unlessRefused } from './errors.js';
import { payloadOf } from './payload.js';

const NONCE_BYTES = 10;
/** These can change who sees a table's channel. */
const CHANGES = [Dispatch.ChannelUpdate, Dispatch.ChannelDelete, Dispatch.ThreadDelete, Dispatch.GuildRoleUpdate];

export function hallChannel(services: Services, client: Client): HallChannel {
  const { rest } = client;
  return {
    serves: (guildId) => client.guilds.cache.get(guildId)?.available ?? false,
    isSeenFrom: (hall, channelId) => isSeenByAllIn(client, hall.guildId, hall.channelId, channelId),
    async showListings({ id, channelId, post, createdAt: since }, listings) {
      const spot = { channelId, messageId: post?.messageId, mark: `hall${id}`, since };
      const show = (shown: readonly Listing[]): Promise<string> => keepUpToDate(services, rest, spot, hallPost(shown));
      try {
        return await show(listings);
      } catch (error) {
        if (isOneOf(error, Codes.UnknownChannel)) return undefined;
        if (!isOneOf(error, ...TEXT_REFUSED)) throw error;
        // One name that a server's filter refuses must not freeze the whole list.
        return show(listings.map((listing) => ({ ...listing, name: undefined })));
      }
    },
    async takeDown({ channelId, messageId }) {
      await unlessRefused(rest.delete(Routes.channelMessage(channelId, messageId)));
    },
    async announce({ channelId, roleId = '' }, lobbies) {
      const { body, files } = await payloadOf(services, newLobbiesPost(roleId, lobbies));
      const payload = { body: { ...body, allowed_mentions: { parse: [], roles: [roleId] } }, files };
      await createMessage(rest, channelId, payload, { nonce: services.randomHex(NONCE_BYTES), notifies: true });
    },
  };
}

/** Has a hall look at its list again when its server's channels change, or may have while the bot was away. */
export function watchHalls(services: Services, { ws }: Client, track: (work: Promise<void>) => void): () => void {
  const changed = ({ guild_id }: { guild_id?: string }): void => {
    if (guild_id) track(wakeHall(services, guild_id));
  };
  const arrived = ({ id }: { id: string }): void => changed({ guild_id: id });
  for (const event of CHANGES) ws.on(event, changed);
  ws.on(Dispatch.GuildCreate, arrived);
  return () => {
    for (const event of CHANGES) ws.off(event, changed);
    ws.off(Dispatch.GuildCreate, arrived);
  };
}
