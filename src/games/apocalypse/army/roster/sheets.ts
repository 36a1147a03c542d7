import {
  AREAS,
  grant,
  MODEL_RULES,
  type ModelRule,
  NONE,
  type Profile,
  profileSchema,
  revoke,
  slugOf,
  type UnitType,
  WEAPON_RULES,
  type Weapon,
  weaponSchema,
} from '../profile.js';
import type { Sheet } from './tree.js';

/** Notes, for the player, something that the import left out or guessed. */
export type Remark = (text: string) => void;

/** The most particular first, since a jet pack model is also infantry. */
const TYPE_WORDS: readonly (readonly [RegExp, UnitType])[] = [
  [/monstrous|monster/, 'monster'],
  [/jet-?bike/, 'jetbike'],
  [/bike/, 'bike'],
  [/jet-?pack/, 'jet-pack'],
  [/jump/, 'jump'],
  [/cavalry/, 'cavalry'],
  [/beast/, 'beast'],
  [/infantry/, 'infantry'],
];

const OTHER_NAMES: ReadonlyMap<string, ModelRule> = new Map([
  ['blessing-of-the-omnissiah', 'repairer'],
  ['regeneration', 'regenerate'],
  ['counterattack', 'counter-attack'],
  ['frag-grenades', 'assault-grenades'],
  ['grenades-frag', 'assault-grenades'],
]);

const MODEL_SHEETS = ['unit', 'vehicle', 'walker'];

export function isModelSheet({ type }: Sheet): boolean {
  return MODEL_SHEETS.includes(type);
}

/** Gives the model a rule by its printed name. False if we do not know it. */
export function applyRule(profile: Profile, printed: string): boolean {
  const name = slugOf(printed);
  const pain = /^feel-no-pain(?:-([2-6]))?$/.exec(name);
  const psyker = /^psyker(?:-mastery-level)?(?:-([1-4]))?$/.exec(name);
  const rule = OTHER_NAMES.get(name) ?? MODEL_RULES.find((known) => known === name);
  if (pain) profile.feelNoPain = Math.min(profile.feelNoPain, Number(pain[1] ?? 5));
  if (psyker) profile.mastery = Math.max(profile.mastery, Number(psyker[1] ?? 1));
  if (rule) grant(profile, rule);
  return Boolean(pain ?? psyker ?? rule);
}

/** A dash is nothing. Anything else that is no plain number is left at `standard`, and remarked on. */
function numberOf({ name, values }: Sheet, key: string, remark: Remark, most: number, standard = 0): number {
  const text = values.get(key) ?? '';
  if (/^\d+$/.test(text) && Number(text) >= standard && Number(text) <= most) return Number(text);
  if (text !== '-' || standard > 0) remark(`${name}: ${key.toUpperCase()} "${text}" is taken as ${standard}`);
  return standard;
}

function savesOf({ name, values }: Sheet, remark: Remark): Pick<Profile, 'save' | 'invulnerable'> {
  const text = values.get('save') ?? values.get('sv') ?? '-';
  const match = /^(?:([2-6])\+?|-)?[/,(]?(?:([2-6])\+\+\)?)?$/.exec(text.replace(/\s/g, ''));
  if (!match) remark(`${name}: the save "${text}" is taken as none`);
  return { save: Number(match?.[1] ?? NONE), invulnerable: Number(match?.[2] ?? NONE) };
}

export function profileFrom(sheet: Sheet, remark: Remark): Profile {
  const stat = (key: string, standard?: number, most = 10): number => numberOf(sheet, key, remark, most, standard);
  const written = sheet.values.get('unit-type') ?? sheet.values.get('type') ?? '';
  const words = written.toLowerCase().replaceAll(' ', '-');
  const living = TYPE_WORDS.find(([pattern]) => pattern.test(words))?.[1];
  const untyped = sheet.type === 'unit' && !living;
  if (untyped) remark(`${sheet.name}: the unit type "${written}" is taken as infantry`);
  const fighting = sheet.type === 'vehicle' ? {} : { ws: stat('ws'), s: stat('s'), i: stat('i'), a: stat('a') };
  const body =
    sheet.type === 'unit'
      ? { type: living, t: stat('t', 1), w: stat('w', 1), ld: stat('ld'), ...savesOf(sheet, remark) }
      : {
          type: sheet.type,
          w: stat('hp', 1, 20),
          armour: ['front', 'side', 'rear'].map((facing) => stat(facing, 1, 14)),
        };
  const profile = profileSchema.parse({
    name: slugOf(sheet.name) || 'model',
    points: 0,
    bs: stat('bs'),
    ...fighting,
    ...body,
  });
  for (const part of written.split(/[,()]/).filter((each) => each.trim())) {
    const plain = /infantry|bike|cavalry|beast|monstrous|vehicle|walker|tank|transport|hover/i.test(part);
    if (!applyRule(profile, part) && !plain && !untyped) remark(`${sheet.name}: the type "${part.trim()}"`);
  }
  // Nothing flies here, but what can hover need not.
  if (/hover/.test(words)) {
    revoke(profile, 'flyer');
    grant(profile, 'fast', 'skimmer');
  }
  return profile;
}

/** Transport and psyker profiles add to a model. False for any other. */
export function applySheet(profile: Profile, sheet: Sheet, remark: Remark): boolean {
  const leading = (key: string, most: number): number => {
    const text = sheet.values.get(key) ?? '';
    if (/^(none|-|n\/a)$/i.test(text)) return 0;
    if (!/^\d+( models)?$/i.test(text))
      remark(`${sheet.name}: ${key} "${text}" is taken as ${Number.parseInt(text, 10) || 0}`);
    return Math.min(most, Math.max(0, Number.parseInt(text, 10) || 0));
  };
  if (sheet.type === 'transport')
    Object.assign(profile, { capacity: leading('capacity', 60), firePoints: leading('fire-points', 60) });
  if (sheet.type === 'psyker') profile.mastery = leading('mastery-level', 4);
  return sheet.type === 'transport' || sheet.type === 'psyker';
}

function strengthOf(text: string): Pick<Weapon, 'strength' | 'wielder'> | undefined {
  if (/^\d+$/.test(text)) return { strength: Number(text), wielder: 0 };
  const match = /^(?:user|as user|s)?\s*(?:([+-]\d)|[x×](\d))?$/i.exec(text);
  return match && text ? { strength: Number(match[1] ?? 0), wielder: Number(match[2] ?? 1) } : undefined;
}

/** Nothing where its range, Strength or type cannot be read. */
export function weaponFrom({ name, values }: Sheet, remark: Remark): Weapon | undefined {
  const [range = '', strength = '', ap = '-', type = ''] = ['range', 'strength', 'ap', 'type'].map((key) =>
    values.get(key),
  );
  const [first = '', ...rest] = type
    .split(',')
    .map((part) => slugOf(part))
    .filter(Boolean);
  const kind = /^(melee|pistol|rapid-fire|assault|heavy|ordnance|salvo)(?:-?(\d+))?(?:-(\d+))?$/.exec(first);
  const template = /template/i.test(range);
  const weapon = weaponSchema.safeParse({
    name,
    type: kind?.[1],
    range: kind?.[1] === 'melee' ? 0 : template ? 8 : Number(/^(\d+)\s*(?:"|”|″|'')?$/.exec(range)?.[1]),
    ...(strengthOf(strength) ?? { strength: Number.NaN }),
    ap: /^-?$/.test(ap) ? NONE : Number(ap),
    shots: Number(kind?.[3] ?? kind?.[2] ?? 1),
    ...(kind?.[3] && { movedShots: Number(kind[2]) }),
    ...(template && { area: 'template' }),
  });
  if (!weapon.success) {
    remark(`The weapon ${name} (${[range, strength, ap, type].join(' | ')}) is left out`);
    return undefined;
  }
  for (const part of rest) {
    const word = part
      .replace(/^3-|^5-(large-)?/, (size) => (size.startsWith('5') ? 'large-' : ''))
      .replace(/^poisoned-4$/, 'poisoned');
    const [area, rule] = [AREAS.find((known) => known === word), WEAPON_RULES.find((known) => known === word)];
    if (area) weapon.data.area = area;
    else if (rule) grant(weapon.data, rule);
    else remark(`${name}: the weapon rule "${part}"`);
  }
  if (/^twin-linked/.test(weapon.data.name)) grant(weapon.data, 'twin-linked');
  return weapon.data;
}
