import { setImmediate as nextTurnOfLoop, setTimeout as sleep } from 'node:timers/promises';
import {
  type AutocompleteInteraction,
  InteractionResponseType as Callback,
  type ChatInputCommandInteraction,
  type Interaction,
} from 'discord.js';
import type { Command, Request } from '../../commands/command.js';
import type { Work } from '../../commands/control.js';
import { lines, longText, markup } from '../../commands/format/markup.js';
import { countCommand } from '../../commands/limit.js';
import { withOwnLink } from '../../commands/links.js';
import { commands, useOf } from '../../commands/list.js';
import { NotInvited, requireCanPost } from '../../commands/permissions.js';
import { LONGEST_TEXT, MENU_SIZE } from '../../commands/reply.js';
import { LONGEST_SUGGESTION, labelOfSuggestion, withoutNotes } from '../../commands/suggestion.js';
import { Declined, decline, phrase, type Services, serverOf, Unreadable } from '../../tables/index.js';
import { RecentCounts } from '../../util/recent.js';
import { SECOND } from '../../util/time.js';
import type { Meter, Outcome } from '../meter.js';
import { NotDrawn, type Payload, payloadOf, textPayload } from '../payload.js';
import type { Answer } from './answer.js';
import type { Answering } from './answering.js';
import { wordsOfId } from './control-ids.js';
import { modalOf } from './modal.js';
import { answersOf, commandNameOf, optionsOf } from './options.js';
import { type Asker, type InteractionQueue, sayingIfSlow } from './queue.js';
import { requestOf, venueOf } from './request.js';

/** What is left of Discord's 3 seconds is for the journeys there and back. */
const FORM_WITHIN = 1.5 * SECOND;
const FAILED = 'Something went wrong on my side. `/turn` shows how the game stands, and whether that was done.';
const NOT_DRAWN = 'I could not draw the picture. `/board` can show the game as text.';

/** For the log, so without what was typed or picked. */
function nameOf(interaction: Interaction): string | undefined {
  return 'customId' in interaction ? interaction.customId.split(' ')[0] : interaction.commandName;
}

function commandOf(interaction: Parameters<typeof commandNameOf>[0]): Command | undefined {
  const name = commandNameOf(interaction);
  return commands.find((each) => each.name === name);
}

function workOf(interaction: ChatInputCommandInteraction): Work {
  const command = commandOf(interaction) ?? decline(phrase`That command no longer exists. Try /help.`);
  const options = optionsOf(interaction);
  return {
    anywhere: command.anywhere ?? false,
    form: command.form && ((request) => command.form?.(request, options)),
    run: (request) => command.run(request, options),
  };
}

function pickedWords(interaction: Interaction): string[] {
  return interaction.isStringSelectMenu() ? interaction.values.flatMap((value) => value.split(' ')) : [];
}

async function modalFor(request: Request, work: Work): Promise<object | undefined> {
  const form = await work.form?.(request);
  if (!form) return undefined;
  // Nobody should fill in a form only to hear that it cannot be used here.
  if (!work.anywhere) await requireCanPost(request);
  return modalOf(request.services, form);
}

/** Takes each interaction to its command or control, and the answer back. */
export class Router {
  readonly #seen = new RecentCounts();

  constructor(
    private readonly services: Services,
    private readonly queue: InteractionQueue,
    private readonly answering: Answering,
    private readonly commandsPerMinute: number,
    private readonly meter: Meter,
  ) {}

  async route(interaction: Interaction): Promise<void> {
    const { thisMinute, lastMinute } = this.#seen.add(interaction.id, this.services.now());
    if (thisMinute + lastMinute > 1) return;
    const began = performance.now();
    const served = this.answering.answer(interaction, (answer) => this.#serve(interaction, answer));
    const outcome = await served.catch((err: unknown): Outcome => {
      this.services.log.warn({ err, command: nameOf(interaction) }, 'an interaction could not be answered');
      return 'lost';
    });
    const took = Math.round(performance.now() - began);
    this.services.log.debug({ command: nameOf(interaction), outcome, took }, 'an interaction ended');
    this.meter.answered(outcome, took / SECOND);
  }

  async #serve(interaction: Interaction, answer: Answer): Promise<Outcome> {
    const asker: Asker = {
      person: interaction.user.id,
      server: serverOf(venueOf(interaction)),
      say: (doing) => answer.sayWaiting(doing),
    };
    const place = this.queue.placeFor(asker);
    const request = requestOf(this.services, interaction, place.slowly);
    if (interaction.isAutocomplete()) return this.#suggest(request, interaction, answer);
    const use = await this.#useOf(request, interaction);
    // A form must be the first answer, so it cannot be deferred.
    if ('modal' in use) {
      await answer.respond(Callback.Modal, use.modal);
      return 'done';
    }

    // If acknowledging fails, Discord tells the person that their request failed, so no work may be done before it.
    await answer.acknowledge();
    let outcome: Outcome = 'done';
    const payload = await place
      .take(() => {
        answer.begin();
        return this.#carryOut(request, use, asker);
      })
      .catch((err: unknown) => {
        outcome = this.#outcomeOf(err, interaction);
        return err instanceof Declined ? this.#refusal(err) : textPayload(FAILED, this.services.commandIds);
      });
    await answer.finish(payload);
    return outcome;
  }

  /** A refusal that lists the mistakes in an uploaded file can be too long for a message, and then goes as a file. */
  #refusal(refusal: Declined): Promise<Payload> | Payload {
    const text = refusal instanceof NotInvited ? refusal.markup : markup(refusal.phrase);
    return text.length <= LONGEST_TEXT
      ? textPayload(text, this.services.commandIds)
      : payloadOf(this.services, longText('', refusal.message, 'mistakes.txt'));
  }

  #outcomeOf(err: unknown, interaction: Interaction): Outcome {
    if (err instanceof Declined && !(err instanceof Unreadable)) return 'declined';
    this.services.log.error({ err, command: nameOf(interaction), channel: interaction.channelId }, 'a command failed');
    return 'failed';
  }

  async #carryOut(request: Request, work: Work, asker: Asker): Promise<Payload> {
    await nextTurnOfLoop();
    if (!work.anywhere) await requireCanPost(request);
    const reply = withOwnLink(request, await work.run(request));
    return sayingIfSlow(asker, 'Drawing the board', payloadOf(this.services, reply)).catch((err: unknown) => {
      if (!(err instanceof NotDrawn)) throw err;
      this.services.log.error({ err: err.cause }, 'a picture could not be drawn');
      return payloadOf(this.services, { ...reply, text: lines(NOT_DRAWN, reply.text), files: [] });
    });
  }

  /** What an interaction asks for. Whatever goes wrong here is told like any refusal, after the acknowledgement. */
  async #useOf(request: Request, interaction: Interaction): Promise<Work | { modal: object }> {
    try {
      countCommand(this.services, request.actor.userId, this.commandsPerMinute);
      const id = 'customId' in interaction ? await wordsOfId(this.services, interaction.customId) : [];
      const work = interaction.isChatInputCommand()
        ? workOf(interaction)
        : useOf([...id, ...pickedWords(interaction)], answersOf(interaction));
      const modal =
        work.form && (await Promise.race([modalFor(request, work), sleep(FORM_WITHIN, undefined, { ref: false })]));
      return modal ? { modal } : work;
    } catch (error) {
      return { anywhere: true, run: () => Promise.reject(error as Error) };
    }
  }

  async #suggest(request: Request, interaction: AutocompleteInteraction, answer: Answer): Promise<Outcome> {
    const { name, value } = interaction.options.getFocused(true);
    const option = commandOf(interaction)?.options?.find((each) => each.name === name);
    let outcome: Outcome = 'done';
    let choices: object[] = [];
    try {
      choices = ((await option?.suggest?.(request, withoutNotes(value), optionsOf(interaction))) ?? [])
        .filter((choice) => choice.value.length <= LONGEST_SUGGESTION)
        .slice(0, MENU_SIZE)
        .map((choice) => ({ name: labelOfSuggestion(choice), value: choice.value }));
    } catch (err) {
      outcome = this.#outcomeOf(err, interaction);
    }
    await answer.respond(Callback.ApplicationCommandAutocompleteResult, { choices });
    return outcome;
  }
}
