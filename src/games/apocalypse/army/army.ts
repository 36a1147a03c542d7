import { z } from 'zod';
import { squareSchema } from '../../../engine/board/grid.js';
import { isLegalName } from '../../../engine/orders/names.js';
import { enumOfWords, isMachine, pointsSchema, profileSchema, SLOTS, slugSchema, wordSchema } from './profile.js';

export const CODEX_IDS = ['militia', 'order', 'scavengers', 'own'] as const;
export const ALLIANCES = ['battle-brothers', 'convenience'] as const;
export const TRAITS = [
  'master-of-defence',
  'unrelenting-force',
  'tenacity',
  'immovable-object',
  'inspiring-presence',
  'target-priority',
] as const;
export const ELITE_TRAITS = [
  'reroll-hits',
  'reroll-wounds',
  'bs',
  'ws',
  'wound',
  'attack',
  'weapon-strength',
  'invulnerable',
] as const;
export const UPGRADE_NAMES = [
  'silencer',
  'ws',
  'bs',
  'toughness',
  'attack',
  'strength',
  'leadership',
  'weapon-strength',
  'twin-linked',
  'wound',
  'armour',
  'invulnerable',
  'feel-no-pain',
  'feel-no-pain-step',
  'mastery',
  'relentless',
  'slow-and-purposeful',
  'hull-point',
  'armour-value',
] as const;

export type Trait = (typeof TRAITS)[number];
export type EliteTrait = (typeof ELITE_TRAITS)[number];
export type UpgradeName = (typeof UPGRADE_NAMES)[number];

/** More than can play, since a roster is imported whole and then cut down. */
export const MOST_LISTED_UNITS = 100;
const MOST_PROFILES = 300;
const MOST_REMARKS = 200;
export const LONGEST_REMARK = 2000;

/** Beyond the rule for all names: a horde has one or two letters, and a barricade is `wall` and a number. */
export function isUnitName(name: string): boolean {
  return isLegalName(name) && /^.{3,20}$/u.test(name) && !/^wall\d+$/.test(name);
}

export const unitNameSchema = wordSchema.refine(
  isUnitName,
  'expected a name of 3 to 20 characters that begins with a letter, and is not that of a square or a wall',
);

/** `bs`, or for one weapon `twin-linked rifle`. */
const purchaseSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(80)
  .refine(
    (purchase) => UPGRADE_NAMES.some((name) => name === purchase.split(' ')[0]),
    `expected one of ${UPGRADE_NAMES.join(', ')}`,
  );

/** What was bought and sold for a model. */
export const outfitSchema = z.strictObject({
  model: slugSchema,
  slot: enumOfWords(SLOTS).optional(),
  take: z.array(slugSchema).max(8).default([]),
  sell: z.array(slugSchema).max(16).default([]),
  upgrades: z.array(purchaseSchema).max(60).default([]),
});

/** Models of a unit that are alike. */
const groupSchema = outfitSchema.extend({
  /** Tells it from other groups of the same model. */
  as: slugSchema.optional(),
  count: z.int().min(1).max(100).default(1),
});

const unitSchema = z.strictObject({
  name: unitNameSchema,
  models: z.array(groupSchema).min(1).max(30),
  /** Where to deploy it. */
  at: squareSchema.optional(),
  /** The unit that it starts attached to, or the transport that it starts in. */
  with: slugSchema.optional(),
  /** Points of an imported unit that belong to no one model. Only an army that 0.2.0 stored can have less than 0. */
  extra: z.number().min(-10_000).max(10_000).default(0),
});

export const commandSchema = z.strictObject({
  alliance: enumOfWords(ALLIANCES).default('battle-brothers'),
  trait: enumOfWords(TRAITS).optional(),
  elites: z.array(enumOfWords(ELITE_TRAITS)).max(ELITE_TRAITS.length).default([]),
});

export const ownProfilesSchema = z
  .array(
    profileSchema
      .refine((profile) => isMachine(profile) === (profile.armour !== undefined), {
        message: 'expected three armour values for a vehicle or walker, and none for any other model',
        path: ['armour'],
      })
      .refine((profile) => isMachine(profile) || profile.t > 0, { message: 'expected a Toughness', path: ['t'] }),
  )
  .max(MOST_PROFILES)
  .default([]);

export const armySchema = z.strictObject(
  {
    name: z.string().trim().min(1).max(60).default('Survivors'),
    codex: enumOfWords(CODEX_IDS).default('own'),
    limit: pointsSchema.default(500),
    /** A unit, or `unit/model`. */
    warlord: z.string().trim().toLowerCase().max(80).optional(),
    ...commandSchema.shape,
    units: z.array(unitSchema, 'expected a list of units').max(MOST_LISTED_UNITS),
    /** Units that stay in the list and do not play. */
    home: z.array(unitSchema).max(MOST_LISTED_UNITS).optional(),
    profiles: ownProfilesSchema,
    notUnderstood: z.array(z.string().max(LONGEST_REMARK)).max(MOST_REMARKS).default([]),
  },
  { error: ({ code }) => (code === 'invalid_type' ? 'expected an army, with keys such as "units:"' : undefined) },
);

/** An army as a file may have it. */
export const writtenArmySchema = armySchema.superRefine((army, context) => {
  for (const list of ['units', 'home'] as const)
    for (const [index, { extra }] of (army[list] ?? []).entries())
      if (extra < 0)
        context.addIssue({ code: 'custom', message: 'a cost cannot be negative', path: [list, index, 'extra'] });
});

export type Army = z.infer<typeof armySchema>;
export type ArmyUnit = z.infer<typeof unitSchema>;
export type Group = z.infer<typeof groupSchema>;
export type Outfit = z.infer<typeof outfitSchema>;
export type Command = z.infer<typeof commandSchema>;

export function budgetFor(players: number): number {
  return 400 + 50 * (3 - players);
}

export function labelOf(group: Group): string {
  return group.as ?? group.model;
}

/** The groups that `unit` or `unit/model` names. */
export function groupsAt(army: Army, path: string): Group[] {
  const [name, label] = path.split('/');
  const groups = army.units.find((unit) => unit.name === name)?.models ?? [];
  return label === undefined ? groups : groups.filter((group) => labelOf(group) === label);
}

/** `name`, or failing that `name-2`, `name-3`... */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let copy = 2; isTaken(free); copy++) free = `${name.slice(0, 17).replace(/-$/, '')}-${copy}`;
  return free;
}
