// One figure for all that a list's guns can do, so that a table can limit it however it was bought.

import { sum } from '../../../util/lists.js';
import { expectedKills } from '../rules/attack/chances.js';
import { GRUNT, NO_ONE } from '../rules/board/kinds.js';
import type { Muster } from './muster.js';
import { gunsAtOnce, isGun, type Profile, type Weapon } from './profile.js';

export const FIREPOWER_MEANING = 'Firepower is average kills a turn, leaving out Troops’ Rapid Fire guns.';

/** How many grunts a marker is taken to hit. */
const COVERED: Readonly<Record<NonNullable<Weapon['area']>, number>> = { blast: 2, template: 3, 'large-blast': 4 };

/** Troops' Rapid Fire guns need no limit, and one with room for them would be filled with better guns. */
function isCounted({ slot }: Profile, weapon: Weapon): boolean {
  return isGun(weapon) && !(slot === 'troops' && weapon.type === 'rapid-fire');
}

function killsOf(profile: Profile, weapon: Weapon): number {
  const each = expectedKills({
    mode: weapon.area ? 'automatic' : 'shot',
    by: { ...NO_ONE, ...profile, nature: 'survivor' },
    weapon,
    target: GRUNT,
    unit: { ws: GRUNT.ws, toughness: GRUNT.t, hasGrunts: true },
    options: { headshots: true },
  });
  const shots = (weapon.type === 'rapid-fire' ? 1 : weapon.shots) * (profile.slot === 'heavy-support' ? 2 : 1);
  return shots * (weapon.area ? COVERED[weapon.area] : 1) * each;
}

function firepowerOfModel(profile: Profile): number {
  if (profile.bs === 0) return 0;
  const kills = profile.weapons
    .filter((weapon) => isCounted(profile, weapon))
    .map((weapon) => killsOf(profile, weapon));
  return sum(kills.sort((a, b) => b - a).slice(0, gunsAtOnce(profile)));
}

/** The grunts that an army's counted guns kill with headshots in an average turn, standing still and at full range, to a tenth. */
export function firepowerOf({ groups }: Muster): number {
  return Math.round(10 * sum(groups.map(({ profile, group }) => firepowerOfModel(profile) * group.count))) / 10;
}
