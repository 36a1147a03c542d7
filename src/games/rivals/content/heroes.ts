import type { Icon } from '../../../engine/scene.js';
import type { Described, Traits } from './traits.js';

export interface Ability extends Described, Traits {
  readonly icon: Icon;
}

const abilities = {
  smith: { name: 'Smith', text: '1 more fight die', icon: 'anvil', dice: 1 },
  bouncer: { name: 'Bouncer', text: 'pushes 2 further', icon: 'fist', push: 2 },
  courier: { name: 'Courier', text: '1 more step', icon: 'cycling', steps: 1 },
  poacher: { name: 'Poacher', text: '+1 on shots', icon: 'deer-head', aim: 1 },
  nurse: { name: 'Nurse', text: 'heals a team-mate', icon: 'nurse-female', mends: true },
  boxer: { name: 'Boxer', text: 'wins ties', icon: 'boxing-glove', winsTies: true },
  caretaker: { name: 'Caretaker', text: 'searches twice', icon: 'broom', finds: 1 },
  butcher: { name: 'Butcher', text: 'a win with a 6 kills', icon: 'meat-cleaver', killsOnSix: true },
  gymnast: { name: 'Gymnast', text: 'is never down', icon: 'acrobatic', neverDown: true },
  farmer: { name: 'Farmer', text: 're-rolls a defeat', icon: 'farmer', rerolls: true },
  porter: { name: 'Porter', text: 'can carry 6 items', icon: 'weight-lifting-up', slots: 2 },
  ranger: { name: 'Ranger', text: '+2 on range', icon: 'binoculars', range: 2 },
} satisfies Record<string, Ability>;

export type AbilityId = keyof typeof abilities;
export const ABILITIES: Readonly<Record<AbilityId, Ability>> = abilities;

export const ROSTER: readonly { readonly name: string; readonly health: 2 | 3; readonly ability: AbilityId }[] = [
  { name: 'Mara', health: 2, ability: 'smith' },
  { name: 'Dov', health: 3, ability: 'bouncer' },
  { name: 'Ines', health: 2, ability: 'courier' },
  { name: 'Otis', health: 3, ability: 'poacher' },
  { name: 'Pia', health: 3, ability: 'nurse' },
  { name: 'Hal', health: 2, ability: 'boxer' },
  { name: 'Wren', health: 2, ability: 'caretaker' },
  { name: 'Kurt', health: 3, ability: 'butcher' },
  { name: 'Yuki', health: 3, ability: 'gymnast' },
  { name: 'Gus', health: 2, ability: 'farmer' },
  { name: 'Noor', health: 3, ability: 'porter' },
  { name: 'Lena', health: 3, ability: 'ranger' },
];
