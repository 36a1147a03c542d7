import { z } from 'zod';
import { sum } from '../../../util/lists.js';
import { counted, listOf } from '../../../util/words.js';

export const KINDS = ['walker', 'runner', 'fat', 'abomination'] as const;
export const kindSchema = z.enum(KINDS);
export type Kind = (typeof KINDS)[number];

export const ZOMBIES = {
  walker: { name: 'walker', icon: 'shambling-zombie', toughness: 1, xp: 1, figures: 40 },
  runner: { name: 'runner', icon: 'sprint', toughness: 1, xp: 1, figures: 16 },
  fat: { name: 'fat zombie', icon: 'fat', toughness: 2, xp: 1, figures: 8 },
  abomination: { name: 'abomination', icon: 'ogre', toughness: 3, xp: 5, figures: 1 },
} as const;

/** A number of zombies of each kind. */
export const mobSchema = z.partialRecord(kindSchema, z.int());
export type Mob = z.infer<typeof mobSchema>;

export function kindsIn(mob: Mob): Kind[] {
  return KINDS.filter((kind) => mob[kind]);
}

export function sizeOf(mob: Mob): number {
  return sum(Object.values(mob));
}

export function mobOf(countOf: (kind: Kind) => number | undefined): Mob {
  const mob: Mob = {};
  for (const kind of KINDS) {
    const count = countOf(kind);
    if (count) mob[kind] = count;
  }
  return mob;
}

export function mobOfAll(mobs: readonly Mob[]): Mob {
  return mobOf((kind) => sum(mobs.map((mob) => mob[kind] ?? 0)));
}

/** "3 walkers and 1 fat zombie" */
export function describeMob(mob: Mob): string {
  return listOf(
    kindsIn(mob).map((kind) =>
      kind === 'abomination' ? 'the abomination' : counted(mob[kind] ?? 0, ZOMBIES[kind].name),
    ),
  );
}
