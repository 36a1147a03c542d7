import { has, type Profile, type Weapon } from './profile.js';

const CHEAP_MODEL = 12;

/** The usual refund, and the one in brackets. */
const REFUNDS: Readonly<Record<Weapon['type'], readonly [number, number]>> = {
  pistol: [1, 1],
  melee: [1, 1],
  assault: [4, 2],
  salvo: [4, 2],
  heavy: [6, 2],
  'rapid-fire': [2, 1],
  ordnance: [15, 10],
};

export function refundFor(weapon: Weapon, owner: Profile): number {
  if (weapon.price) return weapon.price / 2;
  const [usual, reduced] = REFUNDS[weapon.type];
  return (weapon.type === 'ordnance' ? has(weapon, 'one-use-only') : owner.points < CHEAP_MODEL) ? reduced : usual;
}
