import type { UpgradeName } from './army.js';
import { grant, has, isGun, isMachine, NONE, type Profile, revoke, type Weapon } from './profile.js';

/** The price in points, or why it cannot be bought. */
type Outcome = number | string;

export interface Upgrade {
  readonly title: string;
  /** What it does, and the same with its prices. */
  readonly effect: string;
  readonly summary: string;
  /** It can be bought again, step by step. */
  readonly ladder?: boolean;
  /** The weapons that it can be bought for, one at a time. */
  readonly fits?: (weapon: Weapon) => boolean;
  /** Changes the profile, unless it is refused. */
  buy(profile: Profile, weapon: Weapon): Outcome;
}

/** The price of a step, by the value reached. */
type Prices = Readonly<Record<number, number>>;

const CHARACTERISTIC = 3.5;
const ARMOUR: Prices = { 6: 0, 5: 1, 4: 2, 3: 5, 2: 7 };
const HQ_ARMOUR: Prices = { 6: 1, 5: 3, 4: 5, 3: 10, 2: 15 };
const ARMOUR_VALUES: Prices = { 11: 5, 12: 8, 13: 11, 14: 14 };
const BEST_ARMOUR_VALUE = 14;

const NO_FURTHER = 'the price list has no such step';
const NOT_FOR_MACHINES = 'it is not for vehicles and walkers';
const ONLY_FOR_MACHINES = 'it is only for vehicles and walkers';

function plusOne(key: 'ws' | 'bs' | 's' | 't' | 'a' | 'ld', name: string, effect: string): Upgrade {
  return {
    title: `+1 ${name}`,
    effect,
    summary: `+1 ${name}, ${CHARACTERISTIC} points`,
    buy(profile) {
      if (isMachine(profile) && profile[key] === 0) return `it has no ${name}`;
      if (profile[key] === 10) return `${name} stops at 10`;
      profile[key]++;
      return CHARACTERISTIC;
    },
  };
}

function climb(profile: Profile, key: 'w' | 'save' | 'feelNoPain' | 'mastery', step: 1 | -1, prices: Prices): Outcome {
  const price = prices[profile[key] + step];
  if (price === undefined) return NO_FURTHER;
  profile[key] += step;
  return price;
}

function living(buy: (profile: Profile) => Outcome): Upgrade['buy'] {
  return (profile) => (isMachine(profile) ? NOT_FOR_MACHINES : buy(profile));
}

export function improveArmourValues(profile: Profile): void {
  const raised = (value: number): number => Math.min(BEST_ARMOUR_VALUE, value + 1);
  if (profile.armour)
    profile.armour = [raised(profile.armour[0]), raised(profile.armour[1]), raised(profile.armour[2])];
}

export const UPGRADES: Readonly<Record<UpgradeName, Upgrade>> = {
  silencer: {
    title: 'Silencers',
    effect: 'A quarter of the noise, so fewer zombies come',
    summary: 'A quarter of the noise, 0.5 points for each gun',
    buy({ weapons }) {
      const guns = weapons.filter(isGun);
      for (const gun of guns) grant(gun, 'silenced');
      return guns.length === 0 ? 'it has no gun' : guns.length * 0.5;
    },
  },
  ws: plusOne('ws', 'Weapon Skill', 'Fights better, and is harder to hit'),
  bs: plusOne('bs', 'Ballistic Skill', 'Shoots straighter'),
  toughness: plusOne('t', 'Toughness', 'Harder to kill outright'),
  attack: plusOne('a', 'Attack', 'One more blow in a fight'),
  strength: plusOne('s', 'Strength', 'Harder blows'),
  leadership: plusOne('ld', 'Leadership', 'Its unit is less likely to flee'),
  'weapon-strength': {
    title: '+1 Strength',
    effect: 'Wounds more easily',
    summary: `+1 Strength for one weapon, ${CHARACTERISTIC} points`,
    fits: ({ strength }) => strength < 10,
    buy(_, weapon) {
      weapon.strength++;
      return CHARACTERISTIC;
    },
  },
  'twin-linked': {
    title: 'Twin-linked',
    effect: 'Re-rolls its misses',
    summary: 'One gun re-rolls its misses, 5 points',
    fits: (weapon) => isGun(weapon) && !has(weapon, 'twin-linked'),
    buy(_, weapon) {
      grant(weapon, 'twin-linked');
      return 5;
    },
  },
  wound: {
    title: '+1 Wound',
    effect: 'Survives one more wound',
    summary: '+1 Wound: 2, 5 and 8 points to reach 2, 3 and 4',
    ladder: true,
    buy: living((profile) => climb(profile, 'w', 1, { 2: 2, 3: 5, 4: 8 })),
  },
  armour: {
    title: 'Better armour',
    effect: 'Stops more blows',
    summary: 'A better armour save: 0, 1, 2, 5, 7 points to reach 6+ to 2+ (HQ: 1, 3, 5, 10, 15)',
    ladder: true,
    buy: living((profile) => climb(profile, 'save', -1, profile.slot === 'hq' ? HQ_ARMOUR : ARMOUR)),
  },
  invulnerable: {
    title: 'Invulnerable save',
    effect: 'A save that nothing pierces',
    summary: 'A 5+ invulnerable save, 3 points',
    buy(profile) {
      if (profile.invulnerable <= 5) return 'it already has as good a save';
      profile.invulnerable = 5;
      return 3;
    },
  },
  'feel-no-pain': {
    title: 'Feel No Pain',
    effect: 'Shrugs off some unsaved wounds',
    summary: 'Feel No Pain (5+), 4 points',
    buy: living((profile) => {
      if (profile.feelNoPain !== NONE) return 'it already has Feel No Pain: use feel-no-pain-step';
      profile.feelNoPain = 5;
      // Listed at 5, but the first two steps of the ladder give the same for less.
      return 4;
    }),
  },
  'feel-no-pain-step': {
    title: 'Better Feel No Pain',
    effect: 'Shrugs off more unsaved wounds',
    summary: 'Better Feel No Pain: 1, 3, 7, 10, 20 points to reach 6+ to 2+',
    ladder: true,
    buy: living((profile) => climb(profile, 'feelNoPain', -1, { 6: 1, 5: 3, 4: 7, 3: 10, 2: 20 })),
  },
  mastery: {
    title: '+1 Mastery Level',
    effect: 'Casts powers, if a player has the zombies',
    summary: '+1 Mastery Level: 5, 10 and 15 points to reach 1, 2 and 3',
    ladder: true,
    buy: living((profile) => climb(profile, 'mastery', 1, { 1: 5, 2: 10, 3: 15 })),
  },
  relentless: {
    title: 'Relentless',
    effect: 'Can run and fire overwatch',
    summary: 'Relentless in place of printed Slow and Purposeful, 5 points',
    buy(profile) {
      if (!has(profile, 'slow-and-purposeful')) return 'only printed Slow and Purposeful can be replaced';
      revoke(profile, 'slow-and-purposeful');
      grant(profile, 'relentless');
      return 5;
    },
  },
  'slow-and-purposeful': {
    title: 'Slow and Purposeful',
    effect: 'Fires as if still, but cannot run or fire overwatch',
    summary: 'Fires as if still, but cannot run or fire overwatch, 5 points',
    buy(profile) {
      if (has(profile, 'slow-and-purposeful')) return 'it already has that rule';
      grant(profile, 'slow-and-purposeful');
      return 5;
    },
  },
  'hull-point': {
    title: '+1 Hull Point',
    effect: 'Survives one more hit',
    summary: '+1 Hull Point: 2 and 5 points to reach 3 and 4',
    ladder: true,
    buy: (profile) => (isMachine(profile) ? climb(profile, 'w', 1, { 3: 2, 4: 5 }) : ONLY_FOR_MACHINES),
  },
  'armour-value': {
    title: 'Thicker armour',
    effect: 'Harder to damage',
    summary: '+1 to each armour value: 5, 8, 11, 14 points as the highest below 14 reaches 11 to 14',
    ladder: true,
    buy(profile) {
      if (!profile.armour) return ONLY_FOR_MACHINES;
      const price = ARMOUR_VALUES[Math.max(...profile.armour.filter((value) => value < BEST_ARMOUR_VALUE)) + 1];
      if (price !== undefined) improveArmourValues(profile);
      return price ?? NO_FURTHER;
    },
  },
};
