import type { z } from 'zod';
import { unique } from '../../../util/lists.js';
import { ok, type Result, refused } from '../../../util/result.js';
import { capitalised } from '../../../util/words.js';

/** What a player calls the value at each key. */
const VALUES: Readonly<Record<string, string>> = {
  ...{ ws: 'WS', bs: 'BS', s: 'S', t: 'T', w: 'W or HP', i: 'I', a: 'A', ld: 'Ld', ap: 'AP', strength: 'Strength' },
  ...{ save: 'a save', invulnerable: 'an invulnerable save', feelNoPain: 'Feel No Pain', armour: 'an armour value' },
  ...{ mastery: 'the Mastery Level', capacity: 'the capacity', firePoints: 'the number of fire points' },
  ...{ range: 'the range', wielder: 'a multiple of Strength', shots: 'the number of shots' },
  ...{ movedShots: 'the number of shots', points: 'a cost', price: 'a price', extra: 'a cost', limit: 'the limit' },
  ...{ count: 'the number of models in a group', name: 'the length of a name', as: 'the length of a label' },
  ...{ units: 'the number of units', home: 'the number of units', models: 'the number of groups in a unit' },
  ...{ profiles: 'the number of your own models', weapons: 'the number of a model’s weapons' },
  ...{ take: 'the number of weapons bought', sell: 'the number of weapons sold' },
  ...{ upgrades: 'the number of upgrades', elites: 'the number of Elite traits' },
};

function sentenceFor(issue: z.core.$ZodIssue): string {
  const key = issue.path.findLast((part) => typeof part === 'string') ?? '';
  const value = capitalised(VALUES[key] ?? 'that value');
  if (issue.code === 'too_big') return `${value} can be ${issue.maximum} at most.`;
  if (issue.code === 'too_small') return `${value} must be ${issue.minimum} at least.`;
  if (issue.code === 'invalid_format') return 'A name needs a letter or a digit.';
  if (issue.code === 'custom') return `${capitalised(issue.message.replace(/^expected/, 'it needs'))}.`;
  return `${value} cannot be read.`;
}

/** Checks what an edit or an import has made, and refuses it in a player's words. */
export function checked<T>(schema: z.ZodType<T>, fields: unknown): Result<T> {
  const parsed = schema.safeParse(fields);
  return parsed.success ? ok(parsed.data) : refused(unique(parsed.error.issues.map(sentenceFor)).join(' '));
}
