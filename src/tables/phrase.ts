import { z } from 'zod';
import { unchanging } from '../util/schemas.js';

/** Plain text with people, times, commands and channels in it, for the layer above to mark up. */
export const phraseSchema = unchanging(
  z.array(
    z.union([
      z.string(),
      z.object({ user: z.string() }),
      z.object({ time: z.number() }),
      z.object({ command: z.string() }),
      z.object({ channel: z.string() }),
    ]),
  ),
);
export type Phrase = z.infer<typeof phraseSchema>;

/** A command's name is one word, or two in these groups. */
const COMMAND = /(?<=^|[\s(])\/((?:game |my |army |season |hall |campaign |library )?[a-z]+)/;

/** Text that holds nothing that a person wrote, so that whatever looks like a command in it is one. */
export function ownWords(text: string): Phrase {
  return text.split(COMMAND).map((part, index) => (index % 2 === 1 ? { command: part } : part));
}

/** Commands are recognised in the literal text only. A value may be a person's words, and stays text. */
export function phrase(text: TemplateStringsArray, ...values: readonly (Phrase | string | number)[]): Phrase {
  return text.flatMap((part, index) => {
    const value = values[index] ?? [];
    return [...ownWords(part), ...(typeof value === 'object' ? value : [String(value)])];
  });
}

function listed(items: readonly Phrase[], lastJoin: string): Phrase {
  return items.flatMap((item, index) => [index === 0 ? '' : index === items.length - 1 ? lastJoin : ', ', ...item]);
}

/** "a, b and c" */
export function allOf(items: readonly Phrase[]): Phrase {
  return listed(items, ' and ');
}

export function people(...users: readonly string[]): Phrase {
  return allOf(users.map((user) => [{ user }]));
}

/** "a, b or c" */
export function anyOf(...users: readonly string[]): Phrase {
  return listed(
    users.map((user) => [{ user }]),
    ' or ',
  );
}

export function moment(time: number): Phrase {
  return [{ time }];
}
