import { z } from 'zod';

/** The value of a save or an AP that a model or weapon does not have: no die shows it. */
export const NONE = 7;

export const SLOTS = ['hq', 'troops', 'elites', 'fast-attack', 'heavy-support'] as const;
export const UNIT_TYPES = [
  'infantry',
  'jump',
  'jet-pack',
  'bike',
  'jetbike',
  'beast',
  'cavalry',
  'monster',
  'walker',
  'vehicle',
] as const;
export const WEAPON_TYPES = ['melee', 'pistol', 'assault', 'rapid-fire', 'heavy', 'salvo', 'ordnance'] as const;
export const AREAS = ['template', 'blast', 'large-blast'] as const;

/** Rules that a weapon can have, or a model for its blows in melee. */
const STRIKING_RULES = ['armourbane', 'instant-death', 'rending', 'shred'] as const;

export const WEAPON_RULES = [
  ...STRIKING_RULES,
  'gets-hot',
  'ignores-cover',
  'melta',
  'one-use-only',
  'poisoned',
  'silenced',
  'sniper',
  'twin-linked',
  'two-handed',
  'unwieldy',
] as const;

export const MODEL_RULES = [
  ...STRIKING_RULES,
  'assault-grenades',
  'assault-vehicle',
  'bulky',
  'character',
  'counter-attack',
  'eternal-warrior',
  'extremely-bulky',
  'fast',
  'fearless',
  'fleet',
  'flyer',
  'furious-charge',
  'hammer-of-wrath',
  'independent-character',
  'it-will-not-die',
  'lone',
  'move-through-cover',
  'open-topped',
  'preferred-enemy',
  'rage',
  'regenerate',
  'relentless',
  'repairer',
  'reroll-hits',
  'reroll-wounds',
  'shrouded',
  'skimmer',
  'slow-and-purposeful',
  'smash',
  'stealth',
  'stubborn',
  'unique',
  'very-bulky',
] as const;

export type Slot = (typeof SLOTS)[number];
export type UnitType = (typeof UNIT_TYPES)[number];
export type WeaponRule = (typeof WEAPON_RULES)[number];
export type ModelRule = (typeof MODEL_RULES)[number];

const NAME_LENGTH = 40;
export const MOST_WEAPONS = 16;

/** A word as people write it in a file: `Fast Attack` is `fast-attack`. */
export const wordSchema = z.string().max(200).overwrite(slugOf);

export function enumOfWords<const T extends readonly [string, ...string[]]>(words: T): z.ZodType<T[number], string> {
  return wordSchema.pipe(z.enum(words));
}

export const slugSchema = wordSchema.regex(/^./, 'expected a name with a letter or a digit in it');
export const pointsSchema = z.number().min(0).max(10_000);

const characteristic = (standard: number): z.ZodDefault<z.ZodInt> => z.int().min(0).max(10).default(standard);
const save = z.int('expected the number alone, such as 4 for 4+').min(2).max(NONE).default(NONE);
const armourValue = z.int().min(1).max(14);

export const weaponSchema = z.strictObject({
  name: slugSchema,
  type: enumOfWords(WEAPON_TYPES),
  range: z.int().min(0).max(240).default(0),
  /** Added to `wielder` times the Strength of the model. */
  strength: z.int().min(-5).max(10).default(0),
  wielder: z.int().min(0).max(3).default(0),
  ap: z.int().min(1).max(NONE).default(NONE),
  shots: z.int().min(1).max(20).default(1),
  /** A Salvo weapon's shots after moving. */
  movedShots: z.int().min(1).max(20).optional(),
  area: enumOfWords(AREAS).optional(),
  rules: z.array(enumOfWords(WEAPON_RULES)).max(WEAPON_RULES.length).default([]),
  /** What its codex sells it for, if it does. */
  price: pointsSchema.optional(),
  /** The most that one army may buy. */
  perArmy: z.int().min(1).optional(),
  /** It was paid for, so it cannot be sold. */
  bought: z.boolean().default(false),
});

export const profileSchema = z.strictObject({
  name: slugSchema,
  /** The book that an imported model came from. */
  codex: z.string().max(100).optional(),
  type: enumOfWords(UNIT_TYPES).default('infantry'),
  slot: enumOfWords(SLOTS).default('troops'),
  points: pointsSchema,
  ws: characteristic(0),
  bs: characteristic(0),
  s: characteristic(0),
  t: characteristic(0),
  /** Wounds, or a vehicle's hull points. */
  w: z.int().min(1).max(20),
  i: characteristic(0),
  a: characteristic(0),
  ld: characteristic(0),
  save,
  invulnerable: save,
  feelNoPain: save,
  mastery: z.int().min(0).max(4).default(0),
  /** Front, side and rear. Only vehicles and walkers have it. */
  armour: z.tuple([armourValue, armourValue, armourValue]).optional(),
  capacity: z.int().min(0).max(60).default(0),
  firePoints: z.int().min(0).max(60).default(0),
  rules: z.array(enumOfWords(MODEL_RULES)).max(MODEL_RULES.length).default([]),
  weapons: z.array(weaponSchema).max(MOST_WEAPONS).default([]),
  /** Its roster had no profile for it, so it cannot play until its stat line is typed. */
  blank: z.literal(true).optional(),
});

export type Weapon = z.infer<typeof weaponSchema>;
export type Profile = z.infer<typeof profileSchema>;

export function slugOf(text: string): string {
  const words =
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return [...words.join('-')].slice(0, NAME_LENGTH).join('').replace(/-$/, '');
}

export function has<R extends string>(holder: { readonly rules: readonly R[] }, rule: NoInfer<R>): boolean {
  return holder.rules.includes(rule);
}

export function grant<R extends string>(holder: { rules: R[] }, ...rules: NoInfer<R>[]): void {
  holder.rules = [...new Set([...holder.rules, ...rules])];
}

export function revoke<R extends string>(holder: { rules: R[] }, rule: NoInfer<R>): void {
  holder.rules = holder.rules.filter((held) => held !== rule);
}

export function isGun({ type }: Weapon): boolean {
  return type !== 'melee';
}

export function isMachine({ type }: Pick<Profile, 'type'>): boolean {
  return type === 'vehicle' || type === 'walker';
}

/** How many of its guns a model can fire in one turn. */
export function gunsAtOnce(profile: Pick<Profile, 'type' | 'weapons'>): number {
  if (isMachine(profile)) return profile.weapons.length;
  return profile.type === 'monster' ? 2 : 1;
}

export function isInfantry({ type }: Profile): boolean {
  return type === 'infantry' || type === 'jump' || type === 'jet-pack';
}

/** The rules that come with a unit type. */
export const TYPE_RULES: Readonly<Record<UnitType, readonly ModelRule[]>> = {
  infantry: [],
  jump: ['bulky'],
  'jet-pack': ['bulky', 'relentless'],
  bike: ['relentless', 'hammer-of-wrath'],
  jetbike: ['relentless', 'hammer-of-wrath'],
  beast: ['fleet', 'move-through-cover'],
  cavalry: ['fleet', 'hammer-of-wrath'],
  monster: ['hammer-of-wrath', 'move-through-cover', 'relentless', 'smash'],
  walker: ['relentless', 'hammer-of-wrath'],
  vehicle: ['relentless'],
};

/** The side of the square that a model covers, in inches. */
export function widthOf({ type }: Pick<Profile, 'type'>): number {
  if (type === 'vehicle') return 3;
  return type === 'walker' || type === 'monster' ? 2 : 1;
}
