import { z } from 'zod';
import type { Icon } from '../../../engine/scene.js';
import { must } from '../../../util/result.js';
import { type OwnContent, WEAPON_LOOKS } from './own.js';

export interface Weapon {
  /** The least and the greatest. A melee weapon has none. */
  readonly range?: readonly [number, number];
  /** With none, it kills everything in the zone and is used up. */
  readonly dice: number;
  readonly precision: number;
  readonly damage: number;
  readonly double?: boolean;
  readonly noisy?: boolean;
  readonly opens?: 'silently' | 'loudly';
  readonly picksTargets?: boolean;
}

interface CardFace {
  readonly icon: Icon;
  /** How many the search deck holds. */
  readonly copies: number;
  readonly weapon?: Weapon;
  /** What a card that is no weapon is for. */
  readonly use?: string;
  readonly supply?: boolean;
}

const RIFLE: Weapon = { range: [1, 3], dice: 1, precision: 3, damage: 1, noisy: true };
const SUPPLY = { copies: 3, use: 'supplies', supply: true };

const FACES = {
  pan: { icon: 'wok', copies: 1, weapon: { dice: 1, precision: 6, damage: 1 } },
  crowbar: { icon: 'crowbar', copies: 2, weapon: { dice: 1, precision: 4, damage: 1, opens: 'silently' } },
  axe: { icon: 'fire-axe', copies: 2, weapon: { dice: 1, precision: 4, damage: 2, opens: 'loudly' } },
  machete: { icon: 'machete', copies: 3, weapon: { dice: 1, precision: 4, damage: 2, double: true } },
  bat: { icon: 'baseball-bat', copies: 2, weapon: { dice: 1, precision: 3, damage: 1 } },
  sledge: { icon: 'flat-hammer', copies: 2, weapon: { dice: 1, precision: 5, damage: 3, opens: 'loudly' } },
  chainsaw: { icon: 'chainsaw', copies: 2, weapon: { dice: 5, precision: 5, damage: 2, noisy: true, opens: 'loudly' } },
  pistol: {
    icon: 'pistol-gun',
    copies: 3,
    weapon: { range: [0, 1], dice: 1, precision: 4, damage: 1, double: true, noisy: true },
  },
  smg: {
    icon: 'uzi',
    copies: 2,
    weapon: { range: [0, 1], dice: 3, precision: 5, damage: 1, double: true, noisy: true },
  },
  shotgun: {
    icon: 'sawed-off-shotgun',
    copies: 3,
    weapon: { range: [0, 1], dice: 2, precision: 4, damage: 2, noisy: true },
  },
  rifle: { icon: 'winchester-rifle', copies: 2, weapon: RIFLE },
  crossbow: { icon: 'crossbow', copies: 1, weapon: { range: [1, 2], dice: 1, precision: 4, damage: 2 } },
  'scoped-rifle': { icon: 'crosshair', copies: 0, weapon: { ...RIFLE, picksTargets: true } },
  molotov: { icon: 'molotov', copies: 0, weapon: { range: [0, 1], dice: 0, precision: 0, damage: 3 } },
  bottle: { icon: 'beer-bottle', copies: 3, use: 'with fuel, makes a molotov' },
  fuel: { icon: 'jerrycan', copies: 3, use: 'with a bottle, makes a molotov' },
  scope: { icon: 'arrow-scope', copies: 2, use: 'lets a rifle pick its targets' },
  torch: { icon: 'flashlight', copies: 2, use: 'one more card a search' },
  ammo: { icon: 'bullets', copies: 2, use: 'one more die a shot' },
  vest: { icon: 'kevlar-vest', copies: 2, use: 'is lost in place of a wound' },
  food: { icon: 'canned-fish', ...SUPPLY },
  water: { icon: 'water-bottle', ...SUPPLY },
  medicine: { icon: 'medicine-pills', ...SUPPLY },
} as const satisfies Record<string, CardFace>;

/** One of `STANDARD_CARDS`, or a mission's own weapon. */
export type Card = string;
export const cardSchema = z.string();

const STANDARD: ReadonlyMap<Card, CardFace> = new Map(Object.entries(FACES));
export const STANDARD_CARDS = [...STANDARD.keys()];

export function faceOf({ weapons }: OwnContent, card: Card): CardFace {
  const standard = STANDARD.get(card);
  if (standard) return standard;
  const weapon = must(weapons.find(({ name }) => name === card));
  return { icon: WEAPON_LOOKS[weapon.look ?? (weapon.range ? 'revolver' : 'spade')], copies: weapon.copies, weapon };
}

export function weaponOf(own: OwnContent, card: Card): Weapon | undefined {
  return faceOf(own, card).weapon;
}

export function isSupply(card: Card): boolean {
  return !!STANDARD.get(card)?.supply;
}

export const RECIPES: ReadonlyMap<Card, readonly Card[]> = new Map([
  ['molotov', ['bottle', 'fuel']],
  ['scoped-rifle', ['rifle', 'scope']],
]);

export function searchDeck(own: OwnContent): Card[] {
  const cards = [...STANDARD_CARDS, ...own.weapons.map(({ name }) => name)];
  return cards.flatMap((card) => Array<Card>(faceOf(own, card).copies).fill(card));
}

/** A combined card goes back to the deck as its parts. */
export function partsOf(card: Card): readonly Card[] {
  return RECIPES.get(card) ?? [card];
}

export function isWeapon(card: Card): boolean {
  const standard = STANDARD.get(card);
  return !standard || !!standard.weapon;
}

export function describeCard(own: OwnContent, card: Card): string {
  const { weapon, use = '' } = faceOf(own, card);
  if (!weapon) return use;
  const { range, dice, precision, damage, double, noisy, opens, picksTargets } = weapon;
  return [
    range ? `range ${range.join('-')}` : 'melee',
    dice === 0 ? 'kills everything in the zone' : `${dice}d at ${precision}+, damage ${damage}`,
    double && 'double',
    noisy && 'noisy',
    opens && `opens doors ${opens}`,
    picksTargets && 'picks its targets',
  ]
    .filter(Boolean)
    .join(', ');
}
