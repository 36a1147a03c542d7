// Weapons and kinds of zombie that a mission brings. A file and a stored game hold them in the same form.

import { z } from 'zod';
import { isLegalName } from '../../../engine/orders/names.js';
import { wholeFrom } from '../../../engine/scenarios/mistakes.js';
import type { Icon } from '../../../engine/scene.js';

export const WEAPON_LOOKS = {
  spade: 'spade',
  wrench: 'monkey-wrench',
  pick: 'war-pick',
  cleaver: 'meat-cleaver',
  sword: 'katana',
  scythe: 'scythe',
  pitchfork: 'pitchfork',
  spear: 'barbed-spear',
  harpoon: 'harpoon-trident',
  bow: 'bow-arrow',
  slingshot: 'slingshot',
  nails: 'nails',
  revolver: 'revolver',
  rocket: 'firework-rocket',
  flamethrower: 'flamethrower',
} as const satisfies Record<string, Icon>;

export const ZOMBIE_LOOKS = {
  skeleton: 'skeleton',
  crawler: 'half-body-crawling',
  screamer: 'screaming',
  drowned: 'drowning',
  diver: 'diving-helmet',
  masked: 'gas-mask',
  armoured: 'riot-shield',
  dog: 'hound',
  rat: 'rat',
  bird: 'raven',
} as const satisfies Record<string, Icon>;

function lookAmong<Look extends string>(looks: Readonly<Record<Look, Icon>>): z.ZodEnum<{ [L in Look]: L }> {
  return z.enum(Object.keys(looks) as Look[]);
}

const NAME = 'expected one word of 3 to 12 letters from a to z, which may have a hyphen';
export const ownNameSchema = z
  .string(NAME)
  .trim()
  .toLowerCase()
  .min(3, { error: NAME, abort: true })
  .max(12, { error: NAME, abort: true })
  .regex(/^[a-z]+(-[a-z]+)?$/, NAME);

/** Whether an order can name it. Kinds are also the keys of objects, where `constructor` is taken. */
export function isUsableName(name: string): boolean {
  return isLegalName(name) && !(name in Object.prototype);
}

const flag = z.boolean('expected true or false').default(false);
const reach = wholeFrom(0, 4);

export const ownWeaponSchema = z.strictObject({
  name: ownNameSchema,
  look: lookAmong(WEAPON_LOOKS).optional(),
  range: z.tuple([reach, reach], 'expected the least and the greatest, such as [0, 1]').optional(),
  dice: wholeFrom(1, 6).default(1),
  precision: wholeFrom(2, 6).default(4),
  damage: wholeFrom(1, 3).default(1),
  double: flag,
  noisy: flag,
  opens: z.enum(['silently', 'loudly']).optional(),
  picksTargets: flag,
  copies: wholeFrom(0, 4).default(0),
});

export const ownKindSchema = z.strictObject({
  name: ownNameSchema,
  look: lookAmong(ZOMBIE_LOOKS).default('skeleton'),
  actions: wholeFrom(1, 3).default(1),
  toughness: wholeFrom(1, 3).default(1),
  xp: wholeFrom(0, 10).default(1),
  escort: wholeFrom(0, 4).default(0),
  figures: wholeFrom(1, 20).default(8),
});

/** A game's `mission` is one, and so is a mission file. */
export interface OwnContent {
  readonly weapons: readonly z.infer<typeof ownWeaponSchema>[];
  readonly zombies: readonly z.infer<typeof ownKindSchema>[];
}
