import type { TableRef } from '../../tables/index.js';
import type { Command, Request } from '../command.js';
import { type Control, control, word } from '../control.js';
import { refHere } from '../here.js';
import type { Reply } from '../reply.js';

export interface CommandAndButton<Name extends string> {
  readonly command: Command;
  readonly control: Control<Name, { tableId: typeof word }>;
}

/** Something that needs only a table, and can be done both by `/game NAME` and by a button. */
export function commandAndButton<Name extends string>(
  name: Name,
  description: string,
): { runs(act: (request: Request, ref: TableRef) => Promise<Reply>): CommandAndButton<Name> } {
  return {
    runs: (act) => ({
      command: { name: `game ${name}`, description, run: async (request) => act(request, await refHere(request)) },
      control: control(name, { tableId: word }).runs((request, { tableId }) => act(request, tableId)),
    }),
  };
}
