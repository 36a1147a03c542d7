import { nearestTo } from '../../../../util/words.js';
import {
  grant,
  NONE,
  slugOf,
  WEAPON_RULES,
  WEAPON_TYPES,
  type Weapon,
  type WeaponRule,
  weaponSchema,
} from '../profile.js';
import type { Remark } from './remarks.js';
import type { Sheet } from './tree.js';

const TEMPLATE = 8;
/** Further than any two squares are apart. */
const ANY_RANGE = 240;

export function isWeaponSheet({ type, values }: Sheet): boolean {
  return (
    /^weapons?$/.test(type) || (!/psychic/.test(type) && ['range', 'strength', 'ap'].every((key) => values.has(key)))
  );
}

/** They are thrown once or clamped to vehicles, and the game has no rule for either. */
export function isGrenade(name: string): boolean {
  return /grenade|bombs?\b/i.test(name) && !/launcher/i.test(name);
}

/** Other editions add a number, as in `Rending (6+)`. */
export function weaponRuleNamed(printed: string): WeaponRule | undefined {
  const name = slugOf(printed)
    .replace(/-\d$/, '')
    .replace(/^one-(use|shot)(-only)?$/, 'one-use-only')
    .replace(/^poison$/, 'poisoned')
    .replace(/^armorbane$/, 'armourbane');
  return WEAPON_RULES.find((known) => known.replaceAll('-', '') === name.replaceAll('-', ''));
}

/** Of `12" - 60"` the greater counts: the game has no least range. */
function rangeOf(text: string): number | undefined {
  if (/template|hellstorm/i.test(text)) return TEMPLATE;
  if (/infinite|unlimited|∞/i.test(text)) return ANY_RANGE;
  const [, first, last] = /^(?:up to |[<>] ?)?(\d+)(?![\dd])[^\d/–-]*(?:[–-] ?(\d+))?/i.exec(text) ?? [];
  return first === undefined ? undefined : Math.min(ANY_RANGE, Number(last ?? first));
}

/** `4`, `User`, `+ 2`, `S+1`, `x2` or `2x`. */
function strengthOf(text: string): Pick<Weapon, 'strength' | 'wielder'> | undefined {
  const bare = text.replace(/\s/g, '');
  if (/^\d+$/.test(bare)) return { strength: Number(bare), wielder: 0 };
  const match = /^(?:(?:as)?user|s|-$)?(?:([+-]\d)|[x×](\d)|(\d)[x×])?$/i.exec(bare);
  return match && bare ? { strength: Number(match[1] ?? 0), wielder: Number(match[2] ?? match[3] ?? 1) } : undefined;
}

/** For a Strength that is no number: the greatest for D, a roll's average, and 1 where another rule does the wounding. */
function guessedStrength(text: string, type: string): number | undefined {
  const [, dice, sides] = /^(\d?)d(\d)/i.exec(text) ?? [];
  if (sides) return Math.min(10, averageOf(dice, sides));
  if (/^d\b/i.test(text)) return 10;
  return /sniper|poison/i.test(type) ? 1 : undefined;
}

function averageOf(dice: string | undefined, sides: string | undefined): number {
  return Math.floor(Number(dice || 1) * (sides ? (Number(sides) + 1) / 2 : 1));
}

/** `Heavy 2`, `Salvo 2/4`, or a slip such as `Ordinance 1`. A die for the shots gives its average. */
function firingIn(part: string): Partial<Weapon> | undefined {
  const [, word = '', count, die, still] = /^([a-z-]+?)(?:-?(\d*)(?:d(\d))?(?:-(\d+))?)$/.exec(slugOf(part)) ?? [];
  const named = word === 'primary-weapon' ? 'ordnance' : word.length > 4 ? nearestTo(word, WEAPON_TYPES) : undefined;
  const type = WEAPON_TYPES.find((each) => each === named);
  if (!type || weaponRuleNamed(part)) return undefined;
  const shots = averageOf(count, die);
  return type === 'salvo' && still ? { type, movedShots: shots, shots: Number(still) } : { type, shots };
}

function areaIn(part: string): Weapon['area'] {
  if (!/blast/i.test(part)) return /^template/i.test(part) ? 'template' : undefined;
  return /large|massive|apocalyptic|[57]|10/i.test(part) ? 'large-blast' : 'blast';
}

/** Of `+1/User` or `3 (charge) / 4` the first counts. */
function firstOf(text: string): string {
  return text.replace(/[/(*].*/, '').trim();
}

/** Nothing where its range, Strength or type cannot be read. */
export function weaponFrom({ name, values }: Sheet, remark: Remark): Weapon | undefined {
  const [range = '', ap = '', type = ''] = ['range', 'ap', 'type'].map((key) => values.get(key));
  const strength = values.get('strength') ?? values.get('str') ?? values.get('s') ?? '';
  const parts = type
    .split(/[,;]/)
    .map((part) => part.trim())
    .filter((part) => slugOf(part));
  const firing = parts.map(firingIn);
  const inHand = /^(-|melee|)$/i.test(range) ? ({ type: 'melee' } as const) : undefined;
  const fired = firing.find((each) => each && (inHand || each.type !== 'melee')) ?? firing.find(Boolean) ?? inHand;
  // A weapon with no Strength, such as a flare, does no harm by the numbers.
  const harm = fired?.type !== 'melee' && strength === '-' ? undefined : strengthOf(firstOf(strength));
  const guess = harm ? undefined : guessedStrength(strength, type);
  const weapon = weaponSchema.safeParse({
    name,
    ...fired,
    range: fired?.type === 'melee' ? 0 : (rangeOf(range) ?? Number.NaN),
    ...(harm ?? { strength: guess ?? Number.NaN }),
    ap: /^(-|–|n\/a|)$/i.test(ap) ? NONE : Number(firstOf(ap)),
    ...(/template|hellstorm/i.test(range) && { area: 'template' }),
  });
  if (!weapon.success) {
    remark('weapon', `${name} (${[range, `S ${strength}`, `AP ${ap}`, parts[0]].filter(Boolean).join(', ')})`);
    return undefined;
  }
  if (guess) remark('value', `${name} has Strength "${strength}", taken as ${guess}`);
  if (/\d?d\d/i.test(parts[firing.indexOf(fired)] ?? '')) remark('value', `${name} fires ${weapon.data.shots} shots`);
  if (/\//.test(strength) || /\d.*\//.test(ap)) remark('value', `${name} has the first of S ${strength} and AP ${ap}`);
  for (const part of parts.filter((_, index) => !firing[index])) {
    const [area, rule] = [areaIn(part), weaponRuleNamed(part)];
    if (area && weapon.data.type !== 'melee') weapon.data.area ??= area;
    else if (rule) grant(weapon.data, rule);
    else remark('rule', part);
  }
  return weapon.data;
}
