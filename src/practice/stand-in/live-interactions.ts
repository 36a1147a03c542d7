import { InteractionContextType, InteractionType } from 'discord.js';
import { ApiError } from './errors.js';
import { type Answer, Interaction, type UserAction } from './interaction.js';
import { MAX_FILE_BYTES } from './message-limits.js';
import { type Messages, messageJson } from './messages.js';
import { BOT, botPermissions, channelJson, memberJson, userJson } from './places.js';
import type { World } from './world.js';

const TOKEN_LIFE_MS = 15 * 60_000;

function interactionJson({ id, token, action: { type, user, channel, data, message } }: Interaction): object {
  const { guild } = channel;
  return {
    id,
    token,
    type,
    data,
    version: 1,
    application_id: BOT.id,
    channel_id: channel.id,
    channel: channelJson(channel),
    message: message && messageJson(message),
    ...(guild
      ? { guild_id: guild.id, member: { ...memberJson(user, guild), user: userJson(user) } }
      : { user: userJson(user) }),
    context: guild ? InteractionContextType.Guild : InteractionContextType.BotDM,
    authorizing_integration_owners: { 0: guild?.id ?? '0' },
    app_permissions: botPermissions(channel),
    attachment_size_limit: MAX_FILE_BYTES,
    locale: 'en-GB',
    entitlements: [],
  };
}

/** The interactions whose tokens still work. */
export class LiveInteractions {
  private readonly live = new Map<string, { interaction: Interaction; expires: number }>();

  constructor(
    private readonly world: World,
    private readonly messages: Messages,
    private readonly patienceMs: number,
  ) {}

  begin(action: UserAction, deliveries: number): Promise<Answer> {
    const { world } = this;
    for (const [token, { expires }] of this.live) {
      if (expires > world.now()) break;
      this.live.delete(token);
    }
    // Discord's client reopens an archived thread for whoever acts in it.
    const reopens = action.channel.archived && !action.channel.locked;
    if (reopens && action.type !== InteractionType.ApplicationCommandAutocomplete) {
      world.updateThread(action.channel, { archived: false });
    }
    const interaction = new Interaction(action, this.messages, this.patienceMs);
    this.live.set(interaction.token, { interaction, expires: world.now() + TOKEN_LIFE_MS });
    for (let sent = 0; sent < deliveries; sent++) {
      world.emit('dispatch', 'INTERACTION_CREATE', interactionJson(interaction), action.channel.guild?.id);
    }
    return interaction.answer;
  }

  forCallback(id: string, token: string): Interaction {
    const interaction = this.live.get(token)?.interaction;
    if (interaction?.id !== id) throw new ApiError(10062);
    return interaction;
  }

  forWebhook(applicationId: string, token: string): Interaction {
    const found = this.live.get(token);
    if (!found || found.expires <= this.world.now()) throw new ApiError(50027);
    if (applicationId !== BOT.id || !found.interaction.acknowledged) throw new ApiError(10015);
    if (!this.world.channels.has(found.interaction.action.channel.id)) throw new ApiError(10003);
    return found.interaction;
  }

  close(): void {
    for (const { interaction } of this.live.values()) interaction.giveUp('had not answered when the stand-in closed');
  }
}
