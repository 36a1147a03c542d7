import type { View } from './page/protocol.js';
import { runnablesIn } from './stand-in/command-data.js';
import { BOT, type Channel } from './stand-in/places.js';
import type { StandIn } from './stand-in/stand-in.js';
import type { User } from './stand-in/user.js';

const MESSAGES_SHOWN = 100;

/** What the page shows to each player, and which pings each has yet to see. */
export class PageView {
  /** For each player and channel, how many notifications there had been when they last looked at it. */
  private readonly looked = new Map<string, number>();

  constructor(
    private readonly discord: StandIn,
    private readonly players: User[],
  ) {}

  show(player: User, channelId: string | null): View {
    const { discord } = this;
    const channels = [discord.channel, ...discord.threads, player.dm];
    const channel = channels.find(({ id }) => id === channelId) ?? discord.channel;
    this.looked.set(`${player.id} ${channel.id}`, discord.notifications.length);
    return {
      bot: { id: BOT.id, name: BOT.username, online: discord.gateway.connectedShards.length > 0 },
      playerId: player.id,
      channelId: channel.id,
      players: this.players.map((it) => ({ id: it.id, name: it.name, pings: this.pings(it) })),
      channels: channels.map((it) => ({
        id: it.id,
        name: it.recipient ? BOT.username : it.name,
        kind: it.recipient ? 'dm' : it.parent ? 'thread' : 'text',
        pings: this.pings(player, it),
      })),
      commands: runnablesIn(channel, discord.world.commands).map(({ command, branches, ...shown }) => shown),
      messages: discord.messagesIn(channel, player).slice(-MESSAGES_SHOWN),
      pinging: discord.notifications
        .filter(({ userId, channelId }) => userId === player.id && channelId === channel.id && !channel.recipient)
        .slice(-MESSAGES_SHOWN)
        .map(({ messageId }) => messageId),
    };
  }

  private pings(player: User, channel?: Channel): number {
    return this.discord.notifications.filter(
      ({ userId, channelId }, index) =>
        userId === player.id &&
        channelId === (channel?.id ?? channelId) &&
        index >= (this.looked.get(`${userId} ${channelId}`) ?? 0),
    ).length;
  }
}
