import { ok, type Result, refused } from '../../../util/result.js';
import { didYouMean, listOf, quoted } from '../../../util/words.js';
import { checked } from './checked.js';
import {
  AREAS,
  isGun,
  isMachine,
  MODEL_RULES,
  NONE,
  type Profile,
  profileSchema,
  SLOTS,
  TYPE_RULES,
  UNIT_TYPES,
  WEAPON_RULES,
  WEAPON_TYPES,
  type Weapon,
  weaponSchema,
} from './profile.js';

type Fields = Record<string, unknown>;
/** A pattern for one word, and the fields that it sets. */
type Term = readonly [RegExp, (match: string[], fields: Fields) => Fields];

const number =
  (key: string): Term[1] =>
  (match) => ({ [key]: Number(match[1]) });
const anyOf = (words: readonly string[]): RegExp => new RegExp(`^(${words.join('|')})$`);
const rule: Term[1] = (match, fields) => ({ rules: [...new Set([...((fields.rules as string[]) ?? []), match[1]])] });

const MODEL_TERMS: readonly Term[] = [
  [/^(ws|bs|s|t|w|i|a|ld|mastery|capacity)(\d+)$/, ([, key = '', value]) => ({ [key]: Number(value) })],
  [/^hp(\d+)$/, number('w')],
  [/^fire-?points?(\d+)$/, number('firePoints')],
  [/^(\d+(?:\.\d+)?)(?:pts?|points?)$/, number('points')],
  [
    /^(?:sv|save)?(\d|-)\+?\/(\d)\+\+$/,
    ([, save, other]) => ({ save: Number(save) || NONE, invulnerable: Number(other) }),
  ],
  [/^(\d)\+\+$/, number('invulnerable')],
  [/^(?:(?:sv|save)(\d|-)\+?|(\d)\+)$/, ([, named, bare]) => ({ save: Number(named ?? bare) || NONE })],
  [/^fnp(\d)\+?$/, number('feelNoPain')],
  [/^av(\d+)\/(\d+)\/(\d+)$/, (match) => ({ armour: match.slice(1).map(Number) })],
  [anyOf(UNIT_TYPES), ([, type]) => ({ type })],
  [anyOf(SLOTS), ([, slot]) => ({ slot })],
  [anyOf(MODEL_RULES), rule],
];

const WEAPON_TERMS: readonly Term[] = [
  [/^(\d+)(?:"|″|in)$/, number('range')],
  [/^s(\d+)$/, ([, strength]) => ({ strength: Number(strength), wielder: 0 })],
  [/^s([+-]\d+)$/, ([, strength]) => ({ strength: Number(strength), wielder: 1 })],
  [/^s[x×](\d)(\+\d)?$/, ([, times, bonus]) => ({ strength: Number(bonus ?? 0), wielder: Number(times) })],
  [/^ap(\d|-)$/, ([, ap]) => ({ ap: Number(ap) || NONE })],
  [/^salvo(\d+)\/(\d+)$/, ([, moved, still]) => ({ type: 'salvo', movedShots: Number(moved), shots: Number(still) })],
  [/^(assault|heavy|ordnance)(\d+)$/, ([, type, shots]) => ({ type, shots: Number(shots) })],
  [/^(\d+(?:\.\d+)?)(?:pts?|points?)$/, number('price')],
  [anyOf(WEAPON_TYPES), ([, type]) => ({ type })],
  [anyOf(AREAS), ([, area]) => ({ area })],
  [anyOf(WEAPON_RULES), rule],
];

export const MODEL_WORDS = [...UNIT_TYPES, ...SLOTS, ...MODEL_RULES];
export const WEAPON_WORDS = [...WEAPON_TYPES, ...AREAS, ...WEAPON_RULES];

/** People write `Rapid Fire`, `WS 4` and `12 pts`; the terms are single words. */
function termsIn(text: string, known: readonly string[]): string[] {
  const spaced = text
    .toLowerCase()
    .replace(/[“”]|['‘’]{2}/g, '"')
    .replace(/[–−]/g, '-')
    .replace(/[,()]/g, ' ')
    .replace(/\s+/g, ' ');
  return known
    .reduce((line, word) => line.replaceAll(word.replaceAll('-', ' '), word), spaced)
    .replace(
      /(?<![\w-])(ws|bs|s|t|w|i|a|ld|hp|sv|save|av|ap|fnp|mastery|capacity|fire-?points?|assault|heavy|salvo|ordnance) ?[:=]? ?(?=[\d+-](?![\d.]* ?(?:"|″|in\b|pts?\b|points?\b)))/g,
      '$1',
    )
    .replace(/(\d) (pts?|points?|in)\b/g, '$1$2')
    .split(' ')
    .filter(Boolean);
}

function fieldsIn(text: string, start: Fields, terms: readonly Term[], known: readonly string[]): Result<Fields> {
  const fields = { ...start };
  for (const word of termsIn(text, known)) {
    const dropped = /^no-(.+)/.exec(word)?.[1];
    const term = terms.find(([pattern]) => pattern.test(word));
    if (term) Object.assign(fields, term[1](term[0].exec(word) ?? [], fields));
    else if (dropped && known.includes(dropped))
      fields.rules = ((fields.rules as string[]) ?? []).filter((held) => held !== dropped);
    else return refused(`${quoted(word)} is not part of a stat line.${didYouMean(word, known)}`);
  }
  return ok(fields);
}

function lacking(given: Fields, needed: Readonly<Record<string, string>>): string | undefined {
  const missing = Object.entries(needed).filter(([key]) => given[key] === undefined);
  return missing.length > 0 ? `The stat line still needs ${listOf(missing.map(([, example]) => example))}.` : undefined;
}

const LIVING = { ws: 'WS', bs: 'BS', s: 'S', t: 'T', w: 'W', i: 'I', a: 'A', ld: 'Ld' };
const VEHICLE = { bs: 'BS', armour: 'armour values (AV11/10/10)', w: 'HP' };
const WALKER = { ws: 'WS', s: 'S', i: 'I', a: 'A', ...VEHICLE };

/** A new model must give every characteristic. With `before`, the line changes only what it names. */
export function readStatLine(name: string, text: string, before?: Profile): Result<Profile> {
  const { points, slot, codex, weapons, rules } = before ?? {};
  const known = before?.blank ? { points, slot, codex, weapons, rules } : before;
  const fields = fieldsIn(text, { name, ...known }, MODEL_TERMS, MODEL_WORDS);
  if (!fields.ok) return fields;
  const { type = fields.value.armour ? 'vehicle' : 'infantry' } = fields.value;
  const needed = type === 'vehicle' ? VEHICLE : type === 'walker' ? WALKER : LIVING;
  const missing = lacking(fields.value, { ...needed, points: 'a cost (12pts)' });
  return missing ? refused(missing) : checked(profileSchema, { ...fields.value, type });
}

export function readWeaponLine(name: string, text: string, before?: Weapon): Result<Weapon> {
  const fields = fieldsIn(text, { name, ...before }, WEAPON_TERMS, WEAPON_WORDS);
  if (!fields.ok) return fields;
  const { type, area } = fields.value;
  if (type === 'melee') return checked(weaponSchema, { wielder: 1, ...fields.value });
  const gun = area === 'template' ? { range: 8, ...fields.value } : fields.value;
  const missing = lacking(gun, {
    type: `a type (${listOf(WEAPON_TYPES, 'or')})`,
    range: 'a range (24")',
    strength: 'a Strength (S4)',
  });
  return missing ? refused(missing) : checked(weaponSchema, gun);
}

export function statLineOf(profile: Profile): string {
  const { ws, bs, s, t, w, i, a, ld, save, invulnerable, feelNoPain, mastery, armour, capacity, firePoints, type } =
    profile;
  if (profile.blank) return 'no stat line';
  const hull = `AV${armour?.join('/')} HP${w}`;
  const machine = type === 'walker' ? `WS${ws} BS${bs} S${s} I${i} A${a} ${hull}` : `BS${bs} ${hull}`;
  return [
    isMachine(profile) ? machine : `WS${ws} BS${bs} S${s} T${t} W${w} I${i} A${a} Ld${ld}`,
    save < NONE && `Sv${save}+`,
    invulnerable < NONE && `${invulnerable}++`,
    feelNoPain < NONE && `FNP${feelNoPain}+`,
    mastery > 0 && `mastery${mastery}`,
    capacity > 0 && `capacity${capacity} firepoints${firePoints}`,
    ...profile.rules.filter((each) => !TYPE_RULES[type].includes(each)),
  ]
    .filter(Boolean)
    .join(' ');
}

export function weaponLineOf(weapon: Weapon): string {
  const { name, type, range, strength, wielder, ap, shots, movedShots, area, rules } = weapon;
  const bonus = strength === 0 ? '' : `${strength > 0 ? '+' : ''}${strength}`;
  const count = type === 'salvo' ? `${movedShots ?? 1}/${shots}` : /assault|heavy|ordnance/.test(type) ? shots : '';
  return [
    name,
    isGun(weapon) && area !== 'template' && `${range}"`,
    wielder === 0 ? `S${strength}` : wielder > 1 ? `Sx${wielder}${bonus}` : bonus && `S${bonus}`,
    ap < NONE && `AP${ap}`,
    `${type}${count}`,
    area,
    ...rules,
  ]
    .filter(Boolean)
    .join(' ');
}
