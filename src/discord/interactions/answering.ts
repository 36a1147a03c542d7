import {
  type BaseInteraction,
  InteractionResponseType as Callback,
  RESTJSONErrorCodes as Codes,
  type Message,
  MessageFlags,
  REST,
  type RESTOptions,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { lines, mention } from '../../commands/format/markup.js';
import { type CommandIds, withMentions } from '../../commands/format/mentions.js';
import { MINUTE } from '../../util/time.js';
import { codeOf, isOneOf, TEXT_REFUSED, TOO_LARGE } from '../errors.js';
import { isLaidOut, laidOut, withControlBusy } from '../layout.js';
import { type Payload, textPayload } from '../payload.js';

const TOKEN_GONE = [Codes.UnknownWebhook, Codes.InvalidWebhookToken];
const NO_FILE = 'Discord would not take the file. `/board` can show the game as text.';
const NOT_SHOWN = 'Discord would not show my answer. `/turn` shows how the game stands.';

/** discord.js tries again after a reset, but not when an idle connection is closed just as it is used. */
async function withRetry(send: () => Promise<unknown>): Promise<void> {
  await send().catch((error: NodeJS.ErrnoException) =>
    error.code === 'UND_ERR_SOCKET' ? send() : Promise.reject(error),
  );
}

/** The private message whose control was used. The answer takes its place. */
function messageToReplace(interaction: BaseInteraction): Message | null {
  const message = interaction.isMessageComponent() || interaction.isModalSubmit() ? interaction.message : null;
  return message?.flags.has(MessageFlags.Ephemeral) ? message : null;
}

function inPlaceOf(shown: Message | null, payload: Payload): Payload<object> {
  return payload.prompt !== undefined || isLaidOut(shown) ? laidOut(payload, shown) : payload;
}

/** Answers interactions by their tokens. These routes are outside the bot's 50 requests a second, so they queue apart. */
export class Answering {
  readonly #rest: REST;
  readonly #toldToWait = new WeakSet<BaseInteraction>();

  constructor(
    options: Partial<RESTOptions>,
    private readonly log: Logger,
  ) {
    this.#rest = new REST({
      ...options,
      globalRequestsPerSecond: Number.MAX_SAFE_INTEGER,
      handlerSweepInterval: MINUTE,
    });
  }

  async respond({ id, token }: BaseInteraction, type: Callback, data?: object): Promise<void> {
    try {
      await withRetry(() =>
        this.#rest.post(Routes.interactionCallback(id, token), { body: { type, data }, auth: false }),
      );
    } catch (error) {
      // A retry after a 500 finds that the first try was accepted after all.
      if (!isOneOf(error, Codes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    }
  }

  /** A control on a private message changes that message. Anything else gets a new private one. */
  async acknowledge(interaction: BaseInteraction): Promise<void> {
    const shown = messageToReplace(interaction);
    if (!shown)
      return this.respond(interaction, Callback.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
    // Discord shows nothing after a deferred update, and a panel's next picture takes a while to arrive.
    const components =
      isLaidOut(shown) && interaction.isMessageComponent() && withControlBusy(shown, interaction.customId);
    try {
      const busy = { components, flags: MessageFlags.IsComponentsV2, allowed_mentions: { parse: [] } };
      if (components) return await this.respond(interaction, Callback.UpdateMessage, busy);
    } catch (err) {
      if (!isOneOf(err, Codes.UnknownMessage, ...TEXT_REFUSED)) throw err;
    }
    return this.respond(interaction, Callback.DeferredMessageUpdate);
  }

  /** A laid-out message shows an hourglass on its control already. The answer follows whether or not this arrives. */
  async sayWaiting(interaction: BaseInteraction, doing: string): Promise<void> {
    if (isLaidOut(messageToReplace(interaction))) return;
    this.#toldToWait.add(interaction);
    const body = { content: `⏳ ${doing}. This is taking a while.`, allowed_mentions: { parse: [] } };
    await this.#rest
      .patch(Routes.webhookMessage(interaction.applicationId, interaction.token), { body, auth: false })
      .catch((err: unknown) => this.log.warn({ err }, 'a wait could not be announced'));
  }

  /** The work is done by now, so an answer that Discord refuses goes again in whatever way is left. */
  async finish(interaction: BaseInteraction, payload: Payload, commandIds: CommandIds): Promise<void> {
    await this.#clearMenu(interaction);
    try {
      await this.#edit(interaction, payload);
    } catch (err) {
      if (isOneOf(err, Codes.UnknownMessage)) return this.#followUp(interaction, payload);
      const fileRefused = payload.files.length > 0 && codeOf(err) !== undefined;
      if (!fileRefused && !isOneOf(err, ...TOKEN_GONE, ...TOO_LARGE, ...TEXT_REFUSED)) throw err;
      this.log.warn({ err }, 'Discord refused an answer');
      if (isOneOf(err, ...TOKEN_GONE)) return this.#sayInChannel(interaction, withMentions(NOT_SHOWN, commandIds));
      if (isOneOf(err, ...TEXT_REFUSED)) return this.#edit(interaction, textPayload(NOT_SHOWN, commandIds));
      const { content } = textPayload(lines(NO_FILE, payload.body.content), commandIds).body;
      await this.#edit(interaction, { ...payload, body: { ...payload.body, content, attachments: [] }, files: [] });
    }
  }

  close(): void {
    this.#rest.clearHashSweeper();
    this.#rest.clearHandlerSweeper();
  }

  #edit(interaction: BaseInteraction, payload: Payload): Promise<void> {
    const { body, files } = inPlaceOf(messageToReplace(interaction), payload);
    const route = Routes.webhookMessage(interaction.applicationId, interaction.token);
    // Discord lays a message out only if its text is removed.
    const emptied = this.#toldToWait.has(interaction) && { content: null };
    return withRetry(() => this.#rest.patch(route, { body: { ...emptied, ...body }, files, auth: false }));
  }

  async #followUp({ applicationId, token }: BaseInteraction, payload: Payload): Promise<void> {
    const { body, files }: Payload<{ flags?: number }> = inPlaceOf(null, payload);
    const privately = { ...body, flags: MessageFlags.Ephemeral | (body.flags ?? 0) };
    await this.#rest.post(Routes.webhook(applicationId, token), { body: privately, files, auth: false });
  }

  /** A public menu goes on showing what a person picked, and will not send that again, until its message is edited. */
  async #clearMenu(interaction: BaseInteraction): Promise<void> {
    if (!interaction.isStringSelectMenu() || messageToReplace(interaction)) return;
    const route = Routes.channelMessage(interaction.channelId, interaction.message.id);
    await interaction.client.rest
      .patch(route, { body: { allowed_mentions: { parse: [] } } })
      .catch((err: unknown) => this.log.warn({ err }, 'a menu could not be cleared'));
  }

  /** Everyone reads this, so it holds nothing of the answer, nor of what was asked. */
  async #sayInChannel({ client, id, channelId, user }: BaseInteraction, text: string): Promise<void> {
    const body = {
      content: `${mention(user.id)}, ${text}`,
      allowed_mentions: { parse: [], users: [user.id] },
      nonce: id,
      enforce_nonce: true,
    };
    await client.rest.post(Routes.channelMessages(channelId ?? ''), { body });
  }
}
