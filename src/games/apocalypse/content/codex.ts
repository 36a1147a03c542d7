import type { z } from 'zod';
import type { Army, armySchema } from '../army/army.js';
import { type Profile, profileSchema, type Weapon, weaponSchema } from '../army/profile.js';

/** A model as its codex sells it, with the weapons that it may buy. */
export interface Listing {
  readonly profile: Profile;
  readonly options: readonly Weapon[];
}

type WrittenUnit = z.input<typeof armySchema>['units'][number];

export interface Codex {
  readonly id: Army['codex'];
  readonly title: string;
  readonly listings: readonly Listing[];
  /** The 400-point list, and the unit that each further 50 points add. */
  readonly list: Omit<z.input<typeof armySchema>, 'codex'>;
  readonly reinforcements: readonly [WrittenUnit, WrittenUnit];
}

type Details = Partial<z.input<typeof weaponSchema>>;

export function gun(name: string, type: Weapon['type'], range: number, strength: number, more: Details = {}): Weapon {
  return weaponSchema.parse({ name, type, range, strength, ...more });
}

export function blade(name: string, more: Details = {}): Weapon {
  return weaponSchema.parse({ name, type: 'melee', wielder: 1, ...more });
}

type Line = readonly [ws: number, bs: number, s: number, t: number, w: number, i: number, a: number, ld: number];

export function listing(
  name: string,
  points: number,
  [ws, bs, s, t, w, i, a, ld]: Line,
  { options = [], ...more }: Partial<Profile> & { options?: readonly Weapon[] },
): Listing {
  return { profile: profileSchema.parse({ name, points, ws, bs, s, t, w, i, a, ld, ...more }), options };
}
