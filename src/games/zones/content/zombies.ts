import { z } from 'zod';
import type { Icon } from '../../../engine/scene.js';
import { sortedBy, sum } from '../../../util/lists.js';
import { oncePer } from '../../../util/memo.js';
import { must } from '../../../util/result.js';
import { counted, listOf } from '../../../util/words.js';
import { type OwnContent, ZOMBIE_LOOKS } from './own.js';

/** One of `STANDARD_KINDS`, or a mission's own. */
export type Kind = string;
export const kindSchema = z.string();

export interface Zombie {
  readonly kind: Kind;
  readonly icon: Icon;
  readonly actions: number;
  /** The least damage that kills it. */
  readonly toughness: number;
  readonly xp: number;
  /** The walkers that spawn with each. */
  readonly escort: number;
  readonly figures: number;
}

const STANDARD: readonly Zombie[] = [
  { kind: 'walker', icon: 'shambling-zombie', actions: 1, toughness: 1, xp: 1, escort: 0, figures: 40 },
  { kind: 'runner', icon: 'sprint', actions: 2, toughness: 1, xp: 1, escort: 0, figures: 16 },
  { kind: 'fat', icon: 'fat', actions: 1, toughness: 2, xp: 1, escort: 2, figures: 8 },
  { kind: 'abomination', icon: 'ogre', actions: 1, toughness: 3, xp: 5, escort: 0, figures: 1 },
];
export const STANDARD_KINDS = STANDARD.map(({ kind }) => kind);

/** The zombies of a mission, in three orders. */
export interface Bestiary {
  readonly all: readonly Zombie[];
  /** The toughest first, and of those the fastest. */
  readonly byDanger: readonly Zombie[];
  /** As they take hits that are not aimed: the slowest first, and of those the weakest. */
  readonly byRank: readonly Zombie[];
}

const bestiaryWith = oncePer((own: OwnContent['zombies']): Bestiary => {
  const all = [
    ...STANDARD,
    ...own.map(({ name, look, ...rules }) => ({ kind: name, icon: ZOMBIE_LOOKS[look], ...rules })),
  ];
  return {
    all,
    byDanger: sortedBy(all, ({ actions, toughness }) => -10 * toughness - actions),
    byRank: sortedBy(all, ({ actions, toughness }) => 10 * actions + toughness),
  };
});

export function bestiaryOf({ zombies }: OwnContent): Bestiary {
  return bestiaryWith(zombies);
}

export function kindsOf(own: OwnContent): Kind[] {
  return bestiaryOf(own).all.map(({ kind }) => kind);
}

export function zombieOf(own: OwnContent, kind: Kind): Zombie {
  return must(bestiaryOf(own).all.find((zombie) => zombie.kind === kind));
}

/** A number of zombies of each kind. */
export const mobSchema = z.record(kindSchema, z.int().optional());
export type Mob = z.infer<typeof mobSchema>;

/** The standard kinds, then the others by name, since a database may reorder an object's keys. */
export function kindsIn(mob: Mob): Kind[] {
  const others = Object.keys(mob).filter((kind) => !STANDARD_KINDS.includes(kind));
  return [...STANDARD_KINDS, ...others.sort()].filter((kind) => mob[kind]);
}

export function sizeOf(mob: Mob): number {
  return sum(Object.values(mob).map((count = 0) => count));
}

/** A mob with a new count for each of its kinds. */
export function recounted(mob: Mob, countOf: (count: number, kind: Kind) => number): Mob {
  const counts = kindsIn(mob).map((kind) => [kind, countOf(mob[kind] ?? 0, kind)] as const);
  return Object.fromEntries(counts.filter(([, count]) => count !== 0));
}

export function mobOfAll(mobs: readonly Mob[]): Mob {
  const all: Mob = {};
  for (const mob of mobs) for (const kind of kindsIn(mob)) all[kind] = (all[kind] ?? 0) + (mob[kind] ?? 0);
  return recounted(all, (count) => count);
}

export function mobWithout(mob: Mob, part: Mob): Mob {
  return recounted(mob, (count, kind) => count - (part[kind] ?? 0));
}

/** The most actions that any of them has. */
export function speedOf(own: OwnContent, mob: Mob): number {
  return Math.max(0, ...kindsIn(mob).map((kind) => zombieOf(own, kind).actions));
}

export function nameOf(kind: Kind): string {
  return kind === 'fat' ? 'fat zombie' : kind;
}

/** "3 walkers and 1 fat zombie" */
export function describeMob(mob: Mob): string {
  return listOf(
    kindsIn(mob).map((kind) => (kind === 'abomination' ? 'the abomination' : counted(mob[kind] ?? 0, nameOf(kind)))),
  );
}

/** "3 actions, dies to damage 1" */
export function describeZombie({ actions, toughness }: Zombie): string {
  return `${counted(actions, 'action')}, dies to damage ${toughness}`;
}
