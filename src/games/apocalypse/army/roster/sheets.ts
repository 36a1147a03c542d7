import { nearestTo } from '../../../../util/words.js';
import {
  grant,
  isMachine,
  MODEL_RULES,
  type ModelRule,
  NONE,
  type Profile,
  profileSchema,
  revoke,
  slugOf,
  type UnitType,
} from '../profile.js';
import { hasSeventhEditionLine } from './edition.js';
import { modelNameFor, numberIn } from './names.js';
import type { Remark } from './remarks.js';
import type { Sheet } from './tree.js';

/** What a rule or a piece of wargear does to a model. */
export type Effect = (profile: Profile) => void;

/** The most particular first, since a jet pack model is also infantry. */
const TYPE_WORDS: readonly (readonly [RegExp, UnitType])[] = [
  [/monstrous|monster|gargantuan|dreadnought/, 'monster'],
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

export function isModelSheet(sheet: Sheet): boolean {
  return ['unit', 'vehicle', 'walker'].includes(sheet.type) || hasSeventhEditionLine(sheet);
}

export function isMachineSheet({ type, values }: Sheet): boolean {
  return values.has('front') || type === 'vehicle' || type === 'walker';
}

function writtenType({ values }: Sheet): string {
  return values.get('unit-type') ?? values.get('type') ?? '';
}

export function isCharacterSheet(sheet: Sheet): boolean {
  return /character/i.test(writtenType(sheet));
}

/** By its printed name. Nothing if we do not know it. */
export function ruleNamed(printed: string): Effect | undefined {
  const name = slugOf(printed);
  const pain = /^feel-no-pain(?:-([2-6]))?$/.exec(name);
  if (pain) return (profile) => (profile.feelNoPain = Math.min(profile.feelNoPain, Number(pain[1] ?? 5)));
  const psyker = /^psyker(?:-mastery-level)?(?:-([1-4]))?$/.exec(name);
  if (psyker) return (profile) => (profile.mastery = Math.max(profile.mastery, Number(psyker[1] ?? 1)));
  const rule = OTHER_NAMES.get(name) ?? MODEL_RULES.find((known) => known === name);
  return rule && ((profile) => profile.rules.includes(rule) || grant(profile, rule));
}

/** A dash is nothing. Of `5(7)` or `8/5` the first number counts, and anything else is `least`, with a remark. */
function numberOf({ name, values }: Sheet, key: string, remark: Remark, least: number, most: number): number {
  const text = values.get(key) ?? '';
  const value = Math.min(most, Math.max(least, Number(/^\d+(?!\d*d)/i.exec(text)?.[0] ?? 0)));
  if (text !== String(value) && (text !== '-' || least > 0))
    remark('value', `${name} has ${key.toUpperCase()} "${text}", taken as ${value}`);
  return value;
}

/** `3+`, `3+/4++`, `2+/4`, `3+ (5++)` or `-/4++`. */
function savesOf({ name, values }: Sheet, remark: Remark): Pick<Profile, 'save' | 'invulnerable'> {
  const text = values.get('save') ?? values.get('sv') ?? '-';
  const match = /^(?:([2-6])(?!\+\+)\+?|-)?(?:[/,(]*(?:([2-6])\+{0,2}(?:i|inv)?|-)\)?)?$/i.exec(
    text.replace(/[\s*]/g, ''),
  );
  if (!match) remark('value', `${name} has the save "${text}", taken as none`);
  return { save: Number(match?.[1] ?? NONE), invulnerable: Number(match?.[2] ?? NONE) };
}

export function typeOf(sheet: Sheet, remark?: Remark): UnitType {
  const written = writtenType(sheet);
  if (isMachineSheet(sheet)) return sheet.type === 'walker' || sheet.values.has('ws') ? 'walker' : 'vehicle';
  const words = slugOf(written);
  const type = TYPE_WORDS.find(([pattern]) => pattern.test(words))?.[1];
  const misspelt = nearestTo(words.split('-')[0] ?? '', ['infantry']);
  if (!type && !misspelt) remark?.('value', `${sheet.name} has the type "${written}", taken as infantry`);
  return type ?? 'infantry';
}

/** Seats and fire points are often prose: "Ten models", "Two, in the roof". */
function transportIn({ name, values }: Sheet, remark: Remark): Pick<Profile, 'capacity' | 'firePoints'> {
  const count = (what: string, text = ''): number => {
    const none = /^(none|-|n\/a|open|$)/i.test(text);
    const number = none ? 0 : numberIn(text);
    if (number === undefined) remark('value', `${name} has the ${what} "${text}", taken as 0`);
    return Math.min(60, number ?? 0);
  };
  return {
    capacity: count('capacity', values.get('capacity') ?? values.get('transport-capacity')),
    firePoints: count('fire points', values.get('fire-points')),
  };
}

export function profileFrom(sheet: Sheet, remark: Remark): Profile {
  const stat = (key: string, least = 0, most = 10): number => numberOf(sheet, key, remark, least, most);
  const type = typeOf(sheet, remark);
  const fighting = type === 'vehicle' ? {} : { ws: stat('ws'), s: stat('s'), i: stat('i'), a: stat('a') };
  const body = isMachine({ type })
    ? {
        w: stat('hp', 1, 20),
        armour: ['front', 'side', 'rear'].map((facing) => stat(facing, 1, 14)),
        ...transportIn(sheet, remark),
      }
    : { t: stat('t', 1), w: stat('w', 1), ld: stat('ld'), ...savesOf(sheet, remark) };
  const name = modelNameFor(sheet.name);
  const profile = profileSchema.parse({ name, type, points: 0, bs: stat('bs'), ...fighting, ...body });
  const [first = '', ...rest] = writtenType(sheet).split(/[,()]/);
  for (const part of [first, ...rest].map((each) => each.trim()).filter(Boolean)) {
    const isType =
      /infantry|vehicle|walker|tank|transport|hover/i.test(part) || (part === first.trim() && !profile.armour);
    const effect = ruleNamed(part);
    if (effect) effect(profile);
    else if (!isType) remark('rule', part);
  }
  // Nothing flies here, but what can hover need not.
  if (/hover/i.test(writtenType(sheet))) {
    revoke(profile, 'flyer');
    grant(profile, 'fast', 'skimmer');
  }
  return profile;
}

/** Armour and shields give their saves only in their description, whose first sentence says what they are for. */
function savesIn({ values }: Sheet): Effect | undefined {
  const [sentence = ''] = (values.get('description') ?? '').split(/\.\s/);
  if (/\b(against|within|enemy|instead|when|if|re-?roll\w*)\b/i.test(sentence)) return undefined;
  const invulnerable = /\b([2-6])\+{1,2} ?inv/i.exec(sentence)?.[1];
  const armour = /\b([2-6])\+ armou?r save/i.exec(sentence)?.[1];
  if (!invulnerable && !armour) return undefined;
  return (profile) => {
    profile.invulnerable = Math.min(profile.invulnerable, Number(invulnerable ?? NONE));
    if (!isMachine(profile)) profile.save = Math.min(profile.save, Number(armour ?? NONE));
  };
}

/** What a profile that is no model's and no weapon's adds to a model. Nothing if we cannot tell. */
export function effectOf(sheet: Sheet, remark: Remark): Effect | undefined {
  if (sheet.type === 'transport') {
    const transport = transportIn(sheet, remark);
    return (profile) => isMachine(profile) && Object.assign(profile, transport);
  }
  if (sheet.type === 'psyker') {
    const mastery = numberOf(sheet, 'mastery-level', remark, 0, 4);
    return (profile) => (profile.mastery = mastery);
  }
  return ruleNamed(sheet.name) ?? savesIn(sheet);
}
