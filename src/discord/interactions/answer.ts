import {
  type BaseInteraction,
  InteractionResponseType as Callback,
  RESTJSONErrorCodes as Codes,
  MessageFlags,
  type REST,
  Routes,
} from 'discord.js';
import type { LimitFunction } from 'p-limit';
import type { Logger } from 'pino';
import { lines, mention } from '../../commands/format/markup.js';
import { type CommandIds, withMentions } from '../../commands/format/mentions.js';
import { codeOf, isOneOf, isRefusal, TEXT_REFUSED, TOO_LARGE } from '../errors.js';
import { isLaidOut, laidOut, type Shown, withControlBusy } from '../layout.js';
import { type Payload, textPayload } from '../payload.js';

const TOKEN_GONE = [Codes.UnknownWebhook, Codes.InvalidWebhookToken];
const NO_FILE = 'Discord would not take the file. `/board` can show the game as text.';
const NOT_SHOWN = 'Discord would not show my answer. `/turn` shows how the game stands.';

/** The private message that an answer goes into. Several taps on one panel share it. */
export interface Target {
  /** As our last edit left it. */
  shown?: Shown;
  /** So that a slow upload cannot land on top of the next answer. */
  readonly inOrder: LimitFunction;
  /** Its answers are numbered as work on them begins. */
  begun: number;
  /** The number of the latest that has replaced all of it. */
  replacedBy: number;
}

interface Means {
  readonly rest: REST;
  readonly log: Logger;
  readonly commandIds: CommandIds;
}

/** discord.js tries again after a reset, but not when an idle connection is closed just as it is used. */
function withRetry(send: () => Promise<unknown>): Promise<unknown> {
  return send().catch((error: NodeJS.ErrnoException) =>
    error.code === 'UND_ERR_SOCKET' ? send() : Promise.reject(error),
  );
}

function inPlaceOf(shown: Shown | undefined, payload: Payload): Payload<object> {
  return payload.prompt !== undefined || isLaidOut(shown) ? laidOut(payload, shown) : payload;
}

/** All that is said to one interaction. `seen` is the private message whose control was used, if one was. */
export class Answer {
  #number = Infinity;

  constructor(
    private readonly means: Means,
    private readonly interaction: BaseInteraction,
    private readonly seen: Shown | undefined,
    private readonly target: Target,
  ) {}

  async respond(type: Callback, data?: object): Promise<void> {
    const { id, token } = this.interaction;
    try {
      await withRetry(() =>
        this.means.rest.post(Routes.interactionCallback(id, token), { body: { type, data }, auth: false }),
      );
    } catch (error) {
      // A retry after a 500 finds that the first try was accepted after all.
      if (!isOneOf(error, Codes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    }
  }

  /** A control on a private message changes that message. Anything else gets a new private one. */
  async acknowledge(): Promise<void> {
    const { interaction, seen } = this;
    if (!seen) return this.respond(Callback.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
    // Discord shows nothing after a deferred update, and a panel's next picture takes a while to arrive.
    const components =
      isLaidOut(seen) && interaction.isMessageComponent() && withControlBusy(seen, interaction.customId);
    try {
      const busy = { components, flags: MessageFlags.IsComponentsV2, allowed_mentions: { parse: [] } };
      if (components) return await this.respond(Callback.UpdateMessage, busy);
    } catch (err) {
      if (!isOneOf(err, Codes.UnknownMessage, ...TEXT_REFUSED)) throw err;
    }
    return this.respond(Callback.DeferredMessageUpdate);
  }

  /** Work on it begins, so it is newer than every answer to its message so far. */
  begin(): void {
    this.#number = ++this.target.begun;
  }

  /** A button on a laid-out message shows an hourglass already. The answer follows whether or not this arrives. */
  sayWaiting(doing: string): void {
    if (this.#isOvertaken || (isLaidOut(this.seen) && this.interaction.isButton())) return;
    this.target
      .inOrder(() => this.#editText(`⏳ ${doing}. This is taking a while.`))
      .catch((err: unknown) => this.means.log.warn({ err }, 'a wait could not be announced'));
  }

  /** One that a later tap has overtaken comes as a message of its own, so that neither is lost. */
  async finish(payload: Payload): Promise<void> {
    const { target } = this;
    if (this.#isOvertaken) return this.#followUp(payload);
    if (payload.body.components) target.replacedBy = this.#number;
    await this.#clearMenu();
    await target.inOrder(() => this.#edit(payload).catch((err: unknown) => this.#tryOtherwise(payload, err)));
  }

  get #isOvertaken(): boolean {
    return this.target.replacedBy > this.#number;
  }

  /** The work is done by now, so an answer that did not get through goes again in whatever way is left. */
  async #tryOtherwise(payload: Payload, err: unknown): Promise<void> {
    const { log, commandIds } = this.means;
    if (isOneOf(err, Codes.UnknownMessage)) return this.#followUp(payload);
    const fileRefused = payload.files.length > 0 && codeOf(err) !== undefined;
    if (isRefusal(err) && !fileRefused && !isOneOf(err, ...TOKEN_GONE, ...TOO_LARGE, ...TEXT_REFUSED)) throw err;
    log.warn({ err }, 'Discord did not take an answer');
    if (isOneOf(err, ...TOKEN_GONE)) return this.#sayInChannel(withMentions(NOT_SHOWN, commandIds));
    if (!isRefusal(err) || isOneOf(err, ...TEXT_REFUSED)) return this.#editText(NOT_SHOWN);
    const { content } = textPayload(lines(NO_FILE, payload.body.content), commandIds).body;
    await this.#edit({ ...payload, body: { ...payload.body, content, attachments: [] }, files: [] });
  }

  #editText(text: string): Promise<void> {
    return this.#edit(textPayload(text, this.means.commandIds));
  }

  async #edit(payload: Payload): Promise<void> {
    const { interaction, target } = this;
    // A note that seemed to fail may be there all the same, so a message of which nothing is known is emptied too.
    const { body, files } = inPlaceOf(target.shown ?? {}, payload);
    const route = Routes.webhookMessage(interaction.applicationId, interaction.token);
    target.shown = (await withRetry(() => this.means.rest.patch(route, { body, files, auth: false }))) as Shown;
  }

  async #followUp(payload: Payload): Promise<void> {
    const { applicationId, token } = this.interaction;
    const { body, files }: Payload<{ flags?: number }> = inPlaceOf(undefined, payload);
    const privately = { ...body, flags: MessageFlags.Ephemeral | (body.flags ?? 0) };
    await this.means.rest.post(Routes.webhook(applicationId, token), { body: privately, files, auth: false });
  }

  /** A public menu goes on showing what a person picked, and will not send that again, until its message is edited. */
  async #clearMenu(): Promise<void> {
    const { interaction, seen, means } = this;
    if (!interaction.isStringSelectMenu() || seen) return;
    const route = Routes.channelMessage(interaction.channelId, interaction.message.id);
    await interaction.client.rest
      .patch(route, { body: { allowed_mentions: { parse: [] } } })
      .catch((err: unknown) => means.log.warn({ err }, 'a menu could not be cleared'));
  }

  /** Everyone reads this, so it holds nothing of the answer, nor of what was asked. */
  async #sayInChannel(text: string): Promise<void> {
    const { client, id, channelId, user } = this.interaction;
    const body = {
      content: `${mention(user.id)}, ${text}`,
      allowed_mentions: { parse: [], users: [user.id] },
      nonce: id,
      enforce_nonce: true,
    };
    await client.rest.post(Routes.channelMessages(channelId ?? ''), { body });
  }
}
