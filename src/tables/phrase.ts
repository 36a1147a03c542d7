import { z } from 'zod';
import { unchanging } from '../engine/schemas.js';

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

/** "a, b and c" */
export function people(...users: readonly string[]): Phrase {
  return users.flatMap((user, index) => [index === 0 ? '' : index === users.length - 1 ? ' and ' : ', ', { user }]);
}

export function moment(time: number): Phrase {
  return [{ time }];
}
