import type { Command, Control, Request } from '../command.js';
import { idHere } from '../here.js';
import type { ControlName, Reply } from '../reply.js';

export interface CommandAndButton {
  readonly command: Command;
  readonly control: Control;
}

/** Something that can be done both by `/game NAME` and by a button, which carries the same options as words. */
export function commandAndButton(
  name: ControlName,
  about: Pick<Command, 'description' | 'options'>,
  act: (request: Request, tableId: string, ...texts: (string | undefined)[]) => Promise<Reply>,
): CommandAndButton {
  return {
    command: {
      ...about,
      name: `game ${name}`,
      run: async (request, options) =>
        act(request, await idHere(request), ...(about.options ?? []).map((option) => options.text(option.name))),
    },
    control: { name, run: (request, [tableId = '', ...texts]) => act(request, tableId, ...texts) },
  };
}
