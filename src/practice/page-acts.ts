import { z } from 'zod';
import { checked, UserError } from './stand-in/errors.js';
import type { Upload } from './stand-in/files.js';
import type { Answer, Modal } from './stand-in/interaction.js';
import type { Message } from './stand-in/messages.js';
import type { StandIn } from './stand-in/stand-in.js';
import type { User } from './stand-in/user.js';

const command = {
  channel: z.string(),
  name: z.string(),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
};
const control = { channel: z.string(), message: z.string(), customId: z.string() };

const pageAct = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('slash'), ...command }),
  z.object({ kind: z.literal('autocomplete'), ...command, focused: z.string() }),
  z.object({ kind: z.literal('click'), ...control }),
  z.object({ kind: z.literal('select'), ...control, values: z.array(z.string()) }),
  z.object({ kind: z.literal('submit'), customId: z.string(), fields: z.record(z.string(), z.string()) }),
]);

/** Turns what a player does on the page into an interaction. */
export class PageActs {
  private readonly openModals = new Map<string, Modal>();

  constructor(private readonly discord: StandIn) {}

  /** Uploads are keyed by option name. */
  async perform(player: User, body: unknown, uploads: Map<string, Upload>): Promise<Answer> {
    const answer = await this.begin(player, checked(pageAct, body), uploads);
    if (answer.modal) this.openModals.set(`${player.id} ${answer.modal.custom_id}`, answer.modal);
    return answer;
  }

  private begin(player: User, act: z.infer<typeof pageAct>, uploads: Map<string, Upload>): Promise<Answer> {
    switch (act.kind) {
      case 'slash':
        return player.slash(act.name, { ...act.values, ...Object.fromEntries(uploads) }, { channel: act.channel });
      case 'autocomplete':
        return player.autocomplete(act.name, act.values, act.focused, { channel: act.channel });
      case 'click':
        return player.click(this.message(act), act.customId);
      case 'select':
        return player.select(this.message(act), act.values, { menu: act.customId });
      case 'submit': {
        const modal = this.openModals.get(`${player.id} ${act.customId}`);
        if (!modal) throw new UserError('That form has closed. Open it again.');
        return player.submit(modal, act.fields);
      }
    }
  }

  private message({ channel, message }: { channel: string; message: string }): Message {
    const found = this.discord.messages.find(channel, message);
    if (!found) throw new UserError('That message is gone.');
    return found;
  }
}
