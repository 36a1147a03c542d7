import { orderText } from '../../engine/verb.js';
import { type TableRef, undoOrder } from '../../tables/index.js';
import type { Command, Request } from '../command.js';
import { code } from '../format/markup.js';
import { refHere } from '../here.js';
import type { Stamp } from '../panel/context.js';
import { unlessCrossed } from '../panel/give.js';
import { showPanel } from '../panel/show.js';
import type { Reply } from '../reply.js';

export function takeBackOrder(
  { services, actor }: Request,
  ref: TableRef,
  { counter, kept }: Partial<Stamp> = {},
): Promise<Reply> {
  return unlessCrossed(
    actor.userId,
    'undo',
    (stamp) => ({ control: 'undo', ...stamp }),
    async () => {
      const after = await undoOrder(services, ref, actor, counter);
      return showPanel(after, actor.userId, { note: `Took back ${code(orderText(after.undone))}.` }, { kept });
    },
  );
}

export const undoCommand: Command = {
  name: 'undo',
  description: 'Take back your last order, as far as the last roll',
  run: async (request) => takeBackOrder(request, await refHere(request)),
};
