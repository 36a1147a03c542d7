import type { EliteTrait } from './army.js';
import { grant, isMachine, type Profile, revoke } from './profile.js';

const BEST_ELITE_INVULNERABLE = 3;

const raise = (key: 'ws' | 'bs' | 'a') => (profile: Profile) => {
  if (profile[key] > 0) profile[key] = Math.min(10, profile[key] + 1);
};

const ELITE_GAINS: Readonly<Record<EliteTrait, (profile: Profile) => void>> = {
  'reroll-hits': (profile) => grant(profile, 'reroll-hits'),
  'reroll-wounds': (profile) => grant(profile, 'reroll-wounds'),
  bs: raise('bs'),
  ws: raise('ws'),
  attack: raise('a'),
  wound(profile) {
    profile.w++;
  },
  'weapon-strength'({ weapons }) {
    for (const weapon of weapons) weapon.strength = Math.min(10, weapon.strength + 1);
  },
  invulnerable(profile) {
    if (profile.invulnerable > BEST_ELITE_INVULNERABLE) profile.invulnerable--;
  },
};

/** What a model's force slot adds to its profile. The gains of Troops and Fast Attack are in the rules for barricades and moving. */
export function applySlot(profile: Profile, elites: readonly EliteTrait[]): void {
  if (profile.slot === 'elites') for (const trait of new Set(elites)) ELITE_GAINS[trait](profile);
  if (profile.slot !== 'heavy-support') return;
  grant(profile, 'relentless');
  revoke(profile, 'slow-and-purposeful');
  if (isMachine(profile)) profile.w++;
}

/** `cost` is the model's final cost without the change. */
export function slotChangePrice(printed: Profile, cost: number): number {
  return printed.slot === 'hq' ? 10 + cost / 10 : 5;
}
