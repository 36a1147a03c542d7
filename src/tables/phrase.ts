import { z } from 'zod';
import { unchanging } from '../util/schemas.js';

/** Plain text with people and times in it, for the layer above to mark up. */
export const phraseSchema = unchanging(
  z.array(z.union([z.string(), z.object({ user: z.string() }), z.object({ time: z.number() })])),
);
export type Phrase = z.infer<typeof phraseSchema>;

export function phrase(text: TemplateStringsArray, ...values: readonly (Phrase | string | number)[]): Phrase {
  return text.flatMap((part, index) => {
    const value = values[index] ?? [];
    return [part, ...(typeof value === 'object' ? value : [String(value)])];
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
