import { ComponentType, InteractionType } from 'discord.js';
import { commandData, type Values } from './command-data.js';
import type { Choice } from './command-limits.js';
import { UserError } from './errors.js';
import type { Files } from './files.js';
import type { Answer, Modal, UserAction } from './interaction.js';
import type { LiveInteractions } from './live-interactions.js';
import type { Row } from './message-limits.js';
import { isEphemeral, type Message, type Messages } from './messages.js';
import { type Entries, modalData } from './modal-data.js';
import type { Account, Channel } from './places.js';
import type { World } from './world.js';

interface Parts {
  world: World;
  files: Files;
  messages: Messages;
  interactions: LiveInteractions;
}

interface Delivery {
  /** Deliver the same interaction twice, as Discord may. */
  twice?: boolean;
}

interface Where extends Delivery {
  /** A channel or its id; by default the user's own `channel`. */
  channel?: Channel | string;
}

export const controlsOf = (message: Message): Row['components'] => message.components.flatMap((row) => row.components);

/** A person at Discord's client. Each method resolves once the bot has answered, and a defer is no answer. */
export class User implements Account {
  moderator = false;
  managesServer = false;
  refusesDms = false;
  readonly dm: Channel;
  /** What this person last picked in each menu. The client shows it until the message is edited. */
  private readonly picked = new WeakMap<Message, Map<string, string>>();

  constructor(
    private readonly parts: Parts,
    readonly id: string,
    readonly name: string,
    dmId: string,
    /** Where this user types commands. */
    public channel: Channel,
  ) {
    this.dm = { id: dmId, name, recipient: this, denied: new Set() };
  }

  async slash(name: string, values: Values = {}, where: Where = {}): Promise<Answer> {
    const channel = this.open(where.channel);
    const data = commandData(this.parts.world, this.parts.files, { name, values, channel });
    return this.send({ type: InteractionType.ApplicationCommand, channel, name, data }, where);
  }

  async autocomplete(
    name: string,
    values: Values,
    focused: string,
    where: Where = {},
  ): Promise<Answer & { choices: Choice[] }> {
    const channel = this.open(where.channel);
    const data = commandData(this.parts.world, this.parts.files, { name, values, channel, focused });
    const answer = await this.send(
      { type: InteractionType.ApplicationCommandAutocomplete, channel, name, data },
      where,
    );
    return { choices: [], ...answer };
  }

  /** The button is looked for on the snapshot given, so an old snapshot makes a stale click. */
  async click(message: Message, labelOrId: string | RegExp, delivery: Delivery = {}): Promise<Answer> {
    const buttons = controlsOf(message).filter((it) => it.type === ComponentType.Button);
    const button = buttons.find(({ label = '', custom_id }) =>
      typeof labelOrId === 'string' ? [label, custom_id].includes(labelOrId) : labelOrId.test(label),
    );
    if (!button?.custom_id || button.disabled) {
      const labels = buttons.filter((it) => it.custom_id && !it.disabled).map((it) => it.label);
      throw new UserError(`No button ${labelOrId} can be pressed. There are: ${labels.join(', ') || 'none'}.`);
    }
    return this.use(message, { component_type: button.type, custom_id: button.custom_id }, delivery);
  }

  /** Picks by value or label, from the first menu that has them all unless `menu` gives a custom id. */
  async select(message: Message, picks: string | string[], how: Delivery & { menu?: string } = {}): Promise<Answer> {
    const wanted = [picks].flat();
    for (const menu of controlsOf(message)) {
      if (menu.type !== ComponentType.StringSelect || menu.disabled) continue;
      if (how.menu && how.menu !== menu.custom_id) continue;
      const values = wanted.map(
        (pick) => (menu.options.find((it) => it.value === pick) ?? menu.options.find((it) => it.label === pick))?.value,
      );
      if (values.includes(undefined) || values.length < menu.min_values || values.length > menu.max_values) continue;
      const picked = this.picked.get(this.current(message)) ?? new Map<string, string>();
      const defaults = menu.options.flatMap((it) => (it.default ? it.value : []));
      const picking = values.toSorted().join('\n');
      if (picking === (picked.get(menu.custom_id) ?? defaults.toSorted().join('\n')))
        throw new UserError(`The menu shows ${wanted.join(', ') || 'nothing'} already, so picking that sends nothing.`);
      this.picked.set(this.current(message), picked.set(menu.custom_id, picking));
      return this.use(message, { component_type: menu.type, custom_id: menu.custom_id, values }, how);
    }
    throw new UserError(`No menu takes ${wanted.join(', ')}.`);
  }

  /** A field that is left out keeps the value it opened with. */
  async submit(modal: Modal, entries: Entries, delivery: Delivery = {}): Promise<Answer> {
    const data = modalData(this.parts.files, modal, entries);
    const channel = this.open(modal.channelId);
    const message = modal.message && this.current(modal.message);
    return this.send({ type: InteractionType.ModalSubmit, channel, message, data }, delivery);
  }

  private use(snapshot: Message, data: object, delivery: Delivery): Promise<Answer> {
    if (isEphemeral(snapshot) && snapshot.interaction_metadata?.user.id !== this.id) {
      throw new UserError(`${this.name} cannot see that message.`);
    }
    const channel = this.open(snapshot.channel_id);
    return this.send(
      { type: InteractionType.MessageComponent, channel, message: this.current(snapshot), data },
      delivery,
    );
  }

  private current(snapshot: Message): Message {
    return this.parts.messages.find(snapshot.channel_id, snapshot.id) ?? snapshot;
  }

  private open(which: Channel | string = this.channel): Channel {
    const channel = this.parts.world.channels.get(typeof which === 'string' ? which : which.id);
    if (!channel || (channel.recipient ?? this) !== this) throw new UserError(`${this.name} has no such channel.`);
    if (channel.guild?.hasBot === false && !channel.guild.hasCommands)
      throw new UserError('The bot is not in that server.');
    if (channel.locked && !this.moderator) throw new UserError('That thread is locked.');
    return channel;
  }

  private send(action: Omit<UserAction, 'user'>, { twice }: Delivery): Promise<Answer> {
    return this.parts.interactions.begin({ ...action, user: this }, twice ? 2 : 1);
  }
}
