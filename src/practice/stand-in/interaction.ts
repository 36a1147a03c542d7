import { randomUUID } from 'node:crypto';
import { InteractionResponseType as Callback, InteractionType, MessageFlags } from 'discord.js';
import { z } from 'zod';
import { type Choice, choices } from './command-limits.js';
import { ApiError, checked, UserError, Violation } from './errors.js';
import type { ApiRequest } from './http.js';
import { freshId } from './ids.js';
import { type MessageRequest, readMessageRequest } from './message-request.js';
import { isEphemeral, type Message, type Messages } from './messages.js';
import { type ModalBody, modalBody } from './modal-limits.js';
import { type Account, type Channel, userJson } from './places.js';

const ACKNOWLEDGE_WITHIN_MS = 3000;
const REPLY_FLAGS =
  MessageFlags.Ephemeral |
  MessageFlags.SuppressEmbeds |
  MessageFlags.SuppressNotifications |
  MessageFlags.IsComponentsV2;

const callbackBody = z.strictObject({ type: z.enum(Callback), data: z.unknown().optional() });

/** What a user did. */
export interface UserAction {
  type: InteractionType;
  user: Account;
  channel: Channel;
  data: object;
  /** The command's full name. */
  name?: string;
  /** The message that was clicked, or whose button opened the modal. */
  message?: Message;
}

export interface Modal extends ModalBody {
  channelId: string;
  message?: Message;
}

/** The bot's first answer, not counting a defer. It has no message if the bot answered by deleting one. */
export interface Answer {
  message?: Message;
  modal?: Modal;
  choices?: Choice[];
  acknowledgedInMs: number;
}

/** One interaction, from the user's action to the bot's last follow-up. */
export class Interaction {
  readonly id = freshId();
  readonly token = randomUUID();
  readonly answer: Promise<Answer>;
  private readonly began = performance.now();
  private acknowledgedInMs?: number;
  private originalId?: string;
  private timer?: NodeJS.Timeout;
  private resolve!: (answer: Answer) => void;
  private reject!: (error: Error) => void;

  constructor(
    readonly action: UserAction,
    private readonly messages: Messages,
    private readonly patienceMs: number,
  ) {
    this.answer = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
    this.giveUpAfter(ACKNOWLEDGE_WITHIN_MS, 'did not respond within 3 seconds');
  }

  get acknowledged(): boolean {
    return this.acknowledgedInMs !== undefined;
  }

  callback({ body, uploads }: ApiRequest): Message | undefined {
    const elapsed = performance.now() - this.began;
    if (this.acknowledged) throw new ApiError(40060);
    if (elapsed > ACKNOWLEDGE_WITHIN_MS) throw new ApiError(10062);
    if (this.action.channel.archived && this.action.channel.locked) throw new ApiError(160005);
    const { type, data } = checked(callbackBody, body);
    if (!this.allowedCallbacks().includes(type)) throw new Violation(`Callback ${type} cannot answer this interaction`);
    const answer = this.perform(type, data ?? {}, uploads);
    this.acknowledgedInMs = elapsed;
    this.originalId = (answer.message ?? this.action.message)?.id;
    const isDeferral = type === Callback.DeferredChannelMessageWithSource || type === Callback.DeferredMessageUpdate;
    if (isDeferral || (type === Callback.UpdateMessage && this.showsBusy(answer.message))) {
      this.giveUpAfter(this.patienceMs, 'deferred its answer and never gave it');
    } else this.settle(answer);
    return answer.message;
  }

  /** `@original`, or the id of a follow-up. */
  message(id: string): Message {
    const message = this.messages.get(this.action.channel.id, id === '@original' ? this.originalId : id);
    if (message.id !== this.originalId && message.interaction_metadata?.id !== this.id) throw new ApiError(10008);
    return message;
  }

  edit(id: string, { body, uploads }: ApiRequest): Message {
    const message = this.edited(this.message(id), readMessageRequest(body, uploads, REPLY_FLAGS));
    // Whoever reads that the bot is still at work goes on waiting.
    if (!message.content.startsWith('⏳')) this.settle({ message });
    return message;
  }

  followUp({ body, uploads }: ApiRequest): Message {
    const request = readMessageRequest(body, uploads, REPLY_FLAGS);
    const original = this.messages.find(this.action.channel.id, this.originalId);
    // Straight after a defer, a follow-up fills the placeholder and takes on its visibility.
    const message =
      original && original.flags & MessageFlags.Loading ? this.messages.edit(original, request) : this.post(request);
    this.settle({ message });
    return message;
  }

  delete(id: string): void {
    this.messages.delete(this.message(id));
    this.settle({});
  }

  giveUp(why: string): void {
    clearTimeout(this.timer);
    this.reject(new UserError(`The bot ${why}${this.action.name ? ` (/${this.action.name})` : ''}.`));
  }

  /** The control that was used has been greyed out on a laid-out message, so the person goes on waiting. */
  private showsBusy(message: Message | undefined): boolean {
    const { custom_id } = this.action.data as { custom_id?: string };
    const used =
      message?.layout && message.components.flatMap((row) => row.components).find((it) => it.custom_id === custom_id);
    return Boolean(used?.disabled);
  }

  private allowedCallbacks(): Callback[] {
    const { type, message } = this.action;
    if (type === InteractionType.ApplicationCommandAutocomplete) return [Callback.ApplicationCommandAutocompleteResult];
    return [
      Callback.ChannelMessageWithSource,
      Callback.DeferredChannelMessageWithSource,
      ...(message ? [Callback.DeferredMessageUpdate, Callback.UpdateMessage] : []),
      ...(type === InteractionType.ModalSubmit ? [] : [Callback.Modal]),
    ];
  }

  private perform(type: Callback, data: unknown, uploads: MessageRequest['uploads']): Partial<Answer> {
    const { channel, message } = this.action;
    switch (type) {
      case Callback.ChannelMessageWithSource:
        return { message: this.post(readMessageRequest(data, uploads, REPLY_FLAGS)) };
      case Callback.DeferredChannelMessageWithSource: {
        const { flags } = readMessageRequest(data, uploads, MessageFlags.Ephemeral);
        return { message: this.post({ flags: (flags ?? 0) | MessageFlags.Loading, uploads }) };
      }
      case Callback.UpdateMessage:
        return {
          message: this.edited(
            this.messages.get(channel.id, message?.id),
            readMessageRequest(data, uploads, REPLY_FLAGS),
          ),
        };
      case Callback.ApplicationCommandAutocompleteResult:
        return checked(z.strictObject({ choices }), data);
      case Callback.Modal:
        return { modal: { ...checked(modalBody, data), channelId: channel.id, message } };
      default:
        return {};
    }
  }

  private post(request: MessageRequest): Message {
    const { channel, type, name, user } = this.action;
    return this.messages.post(channel, request, { id: this.id, type, name, user: userJson(user) });
  }

  private edited(message: Message, request: MessageRequest): Message {
    if ((request.flags ?? 0) & MessageFlags.Ephemeral && !isEphemeral(message)) {
      throw new Violation('An edit cannot make a public message ephemeral');
    }
    return this.messages.edit(message, request);
  }

  private giveUpAfter(withinMs: number, otherwise: string): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.giveUp(otherwise), withinMs);
  }

  private settle(answer: Partial<Answer>): void {
    clearTimeout(this.timer);
    this.resolve({ ...answer, acknowledgedInMs: this.acknowledgedInMs ?? 0 });
  }
}
