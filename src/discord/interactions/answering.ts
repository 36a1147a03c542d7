import { type BaseInteraction, MessageFlags, REST, type RESTOptions } from 'discord.js';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import type { CommandIds } from '../../commands/format/mentions.js';
import { MINUTE } from '../../util/time.js';
import type { Shown } from '../layout.js';
import { Answer, type Target } from './answer.js';

/** The private message whose control was used, as the person saw it. The answer takes its place. */
function messageToReplace(interaction: BaseInteraction): (Shown & { id: string }) | undefined {
  const message = interaction.isMessageComponent() || interaction.isModalSubmit() ? interaction.message : null;
  if (!message?.flags.has(MessageFlags.Ephemeral)) return undefined;
  const { id, flags, components } = message;
  return { id, flags: flags.bitfield, components: components.map((component) => component.toJSON()) };
}

/** Answers interactions by their tokens. These routes are outside the bot's 50 requests a second, so they queue apart. */
export class Answering {
  readonly #rest: REST;
  /** By message, for as long as any answer to it is under way. */
  readonly #targets = new Map<string, Target & { answers: number }>();

  constructor(
    options: Partial<RESTOptions>,
    private readonly log: Logger,
    private readonly commandIds: CommandIds,
  ) {
    this.#rest = new REST({
      ...options,
      globalRequestsPerSecond: Number.MAX_SAFE_INTEGER,
      handlerSweepInterval: MINUTE,
    });
  }

  async answer<T>(interaction: BaseInteraction, give: (answer: Answer) => Promise<T>): Promise<T> {
    const seen = messageToReplace(interaction);
    const { id } = seen ?? interaction;
    const target = this.#targets.get(id) ?? { shown: seen, inOrder: pLimit(1), begun: 0, replacedBy: 0, answers: 0 };
    this.#targets.set(id, target);
    target.answers++;
    try {
      const means = { rest: this.#rest, log: this.log, commandIds: this.commandIds };
      return await give(new Answer(means, interaction, seen, target));
    } finally {
      if (--target.answers === 0) this.#targets.delete(id);
    }
  }

  close(): void {
    this.#rest.clearHashSweeper();
    this.#rest.clearHandlerSweeper();
  }
}
