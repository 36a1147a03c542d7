import { z } from 'zod';
import type { Action, Answer as PageAnswer } from './page/protocol.js';
import { checked, UserError } from './stand-in/errors.js';
import type { Upload } from './stand-in/files.js';
import type { Answer, Modal } from './stand-in/interaction.js';
import type { Message } from './stand-in/messages.js';
import type { StandIn } from './stand-in/stand-in.js';
import type { User } from './stand-in/user.js';

type ActionInChannel = Action & { channel: string };

const channel = z.string();
const command = {
  channel,
  name: z.string(),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
};
const control = { channel, message: z.string(), customId: z.string() };

const pageAction: z.ZodType<ActionInChannel> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('slash'), ...command }),
  z.object({ kind: z.literal('autocomplete'), ...command, focused: z.string() }),
  z.object({ kind: z.literal('click'), ...control }),
  z.object({ kind: z.literal('select'), ...control, values: z.array(z.string()) }),
  z.object({
    kind: z.literal('submit'),
    channel,
    customId: z.string(),
    fields: z.record(z.string(), z.union([z.string(), z.boolean()])),
  }),
]);

/** Turns what a player does on the page into an interaction. */
export class PageActions {
  private readonly openModals = new Map<string, Modal>();

  constructor(private readonly discord: StandIn) {}

  /** Uploads are keyed by the name of their option or field. */
  async perform(player: User, body: unknown, uploads: Map<string, Upload>): Promise<PageAnswer> {
    const answer = await this.begin(player, checked(pageAction, body), uploads);
    if (answer.modal) this.openModals.set(`${player.id} ${answer.modal.custom_id}`, answer.modal);
    return answer;
  }

  private begin(player: User, action: ActionInChannel, uploads: Map<string, Upload>): Promise<Answer> {
    switch (action.kind) {
      case 'slash':
        return player.slash(
          action.name,
          { ...action.values, ...Object.fromEntries(uploads) },
          { channel: action.channel },
        );
      case 'autocomplete':
        return player.autocomplete(action.name, action.values, action.focused, { channel: action.channel });
      case 'click':
        return player.click(this.message(action), action.customId);
      case 'select':
        return player.select(this.message(action), action.values, { menu: action.customId });
      case 'submit': {
        const modal = this.openModals.get(`${player.id} ${action.customId}`);
        if (!modal) throw new UserError('That form has closed. Open it again.');
        return player.submit(modal, { ...action.fields, ...Object.fromEntries(uploads) });
      }
    }
  }

  private message({ channel, message }: { channel: string; message: string }): Message {
    const found = this.discord.messages.find(channel, message);
    if (!found) throw new UserError('That message is gone.');
    return found;
  }
}
