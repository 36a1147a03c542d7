import type { Icon } from '../../../engine/scene.js';
import type { Described, Traits } from './traits.js';

export interface Gun {
  readonly range: number;
  readonly hitsOn: number;
  /** It is lost on this natural roll or less. */
  readonly lostOn: number;
  /** It rolls a die for each zombie in the space, and one more to see whether it is lost. */
  readonly scatters?: true;
}

export interface Item extends Described, Traits {
  readonly icon: Icon;
  /** `goods` are what a mission is about. */
  readonly kind: 'weapon' | 'gear' | 'goods';
  /** In the heroes' deck. */
  readonly copies: number;
  readonly gun?: Gun;
  /** After each fight that its hero wins, it is lost on this roll or less. */
  readonly breaksOn?: number;
}

const items = {
  revolver: {
    name: 'Revolver',
    text: 'range 3, hits on 4+, lost on a 1',
    icon: 'revolver',
    kind: 'weapon',
    copies: 4,
    gun: { range: 3, hitsOn: 4, lostOn: 1 },
  },
  shotgun: {
    name: 'Shotgun',
    text: 'range 2, a die for each zombie in a space, hits on 3+, then lost on 1 or 2 of another die',
    icon: 'sawed-off-shotgun',
    kind: 'weapon',
    copies: 3,
    gun: { range: 2, hitsOn: 3, lostOn: 2, scatters: true },
  },
  rifle: {
    name: 'Rifle',
    text: 'range 5, hits on 4+, lost on a 1',
    icon: 'winchester-rifle',
    kind: 'weapon',
    copies: 2,
    gun: { range: 5, hitsOn: 4, lostOn: 1 },
  },
  crowbar: {
    name: 'Crowbar',
    text: '1 more fight die; after a win it breaks on a 1',
    icon: 'crowbar',
    kind: 'weapon',
    copies: 3,
    dice: 1,
    breaksOn: 1,
  },
  axe: {
    name: 'Axe',
    text: 'a win with a 6 kills; after a win it breaks on a 1',
    icon: 'fire-axe',
    kind: 'weapon',
    copies: 2,
    killsOnSix: true,
    breaksOn: 1,
  },
  spade: { name: 'Spade', text: 'roll again when beaten', icon: 'spade', kind: 'weapon', copies: 2, rerolls: true },
  pitchfork: { name: 'Pitchfork', text: 'wins ties', icon: 'pitchfork', kind: 'weapon', copies: 2, winsTies: true },
  torch: { name: 'Torch', text: 'sees in the dark', icon: 'flashlight', kind: 'gear', copies: 1, seesInDark: true },
  ammo: { name: 'Ammo', text: 'is lost in place of a gun', icon: 'bullets', kind: 'gear', copies: 2 },
  coat: { name: 'Coat', text: 'is lost in place of a wound', icon: 'moncler-jacket', kind: 'gear', copies: 2 },
  trainers: { name: 'Trainers', text: '1 more step', icon: 'running-shoe', kind: 'gear', copies: 2, steps: 1 },
  crate: { name: 'Crate', text: 'carry it home', icon: 'cardboard-box', kind: 'goods', copies: 0 },
  keys: { name: 'Keys', text: 'start the truck', icon: 'car-key', kind: 'goods', copies: 0 },
  fuel: { name: 'Fuel', text: 'fills the truck', icon: 'jerrycan', kind: 'goods', copies: 0 },
} satisfies Record<string, Item>;

export type ItemId = keyof typeof items;
export const ITEMS: Readonly<Record<ItemId, Item>> = items;

export function isItem(id: string): id is ItemId {
  return Object.hasOwn(ITEMS, id);
}

export function isGoods(item: ItemId): boolean {
  return ITEMS[item].kind === 'goods';
}

/** "a crate", "an axe", "the keys" */
export function anItem(item: ItemId): string {
  if (item === 'keys' || item === 'fuel') return `the ${item}`;
  if (item === 'ammo' || item === 'trainers') return item;
  return `${item === 'axe' ? 'an' : 'a'} ${item}`;
}
