import {
  type BaseInteraction,
  InteractionResponseType as Callback,
  RESTJSONErrorCodes as Codes,
  MessageFlags,
  REST,
  type RESTOptions,
  Routes,
} from 'discord.js';
import { MINUTE } from '../tables/time.js';
import { isOneOf } from './errors.js';
import type { Payload } from './payload.js';

/** Answers interactions by their tokens. These routes are outside the bot's 50 requests a second, so they queue apart. */
export class Answering {
  readonly #rest: REST;

  constructor(options: Partial<RESTOptions>) {
    this.#rest = new REST({
      ...options,
      globalRequestsPerSecond: Number.MAX_SAFE_INTEGER,
      handlerSweepInterval: MINUTE,
    });
  }

  async respond({ id, token }: BaseInteraction, type: Callback, data?: object): Promise<void> {
    try {
      await this.#rest.post(Routes.interactionCallback(id, token), { body: { type, data }, auth: false });
    } catch (error) {
      // A retry after a 500 finds that the first try was accepted after all.
      if (!isOneOf(error, Codes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    }
  }

  /** A control on a private message changes that message. Anything else gets a new private one. */
  acknowledge(interaction: BaseInteraction): Promise<void> {
    const message = interaction.isMessageComponent() || interaction.isModalSubmit() ? interaction.message : null;
    return message?.flags.has(MessageFlags.Ephemeral)
      ? this.respond(interaction, Callback.DeferredMessageUpdate)
      : this.respond(interaction, Callback.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
  }

  async finish({ applicationId, token }: BaseInteraction, { body, files }: Payload): Promise<void> {
    await this.#rest.patch(Routes.webhookMessage(applicationId, token), { body, files, auth: false });
  }

  close(): void {
    this.#rest.clearHashSweeper();
    this.#rest.clearHandlerSweeper();
  }
}
