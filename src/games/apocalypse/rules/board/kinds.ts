import { grant, type Profile, profileSchema, revoke } from '../../army/profile.js';
import { type Kind, NOBODY, ZOMBIES } from '../../state.js';

export const BARRICADE_LENGTH = 5;
export const BARRICADE_HULL = { built: 6, most: 12 };
const ZOMBIE_PAIN = 4;

function kind(nature: Kind['nature'], seat: string, profile: Partial<Profile>): Kind {
  return { ...profileSchema.parse({ name: nature, points: 0, ...profile }), nature, seat, columns: 1, rows: 1 };
}

/** Gives the Zombie Special Rules that survivors can also have. Those that only zombies have test `isZombie`. */
function zombified(living: Kind): Kind {
  const zombie = { ...living, seat: ZOMBIES, bs: 0, feelNoPain: Math.min(living.feelNoPain, ZOMBIE_PAIN) };
  grant(zombie, 'armourbane', 'fearless', 'fleet', 'slow-and-purposeful');
  return zombie;
}

const barricade = kind('barricade', NOBODY, { type: 'vehicle', ws: 1, w: BARRICADE_HULL.most, armour: [7, 7, 7] });

export const GRUNT = zombified(
  kind('grunt', ZOMBIES, { ws: 3, s: 4, t: 3, w: 2, i: 5, a: 2, ld: 7, save: 4, invulnerable: 4 }),
);

/** Every game's first kinds, in the order of `KIND`. */
export const STANDARD_KINDS: readonly Kind[] = [
  GRUNT,
  kind('first-zombie', ZOMBIES, {
    ...{ ws: 6, s: 6, t: 6, w: 5, i: 5, a: 5, ld: 10, save: 3, invulnerable: 3, feelNoPain: 3 },
    rules: ['rending', 'regenerate', 'eternal-warrior', 'independent-character'],
  }),
  { ...barricade, columns: BARRICADE_LENGTH },
  { ...barricade, rows: BARRICADE_LENGTH },
];
export const KIND = { grunt: 0, firstZombie: 1, barricade: 2, uprightBarricade: 3 } as const;

/** Stands for the attacker where there is none, as in an explosion. */
export const NO_ONE = kind('barricade', NOBODY, { w: 1 });

export function isZombie({ nature }: Kind): boolean {
  return nature === 'grunt' || nature === 'brute';
}

export function bruteOf({ home, warlord, tenacity, ...living }: Kind): Kind {
  const brute = zombified({ ...living, nature: 'brute' });
  revoke(brute, 'lone');
  return brute;
}
