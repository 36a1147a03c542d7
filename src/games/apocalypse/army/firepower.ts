import { sum } from '../../../util/lists.js';
import type { Muster } from './muster.js';
import { gunsAtOnce, isGun, type Profile, type Weapon } from './profile.js';

/** What a marker counts as, since it hits all under it. */
const MARKER_SHOTS: Readonly<Record<NonNullable<Weapon['area']>, number>> = { template: 3, blast: 3, 'large-blast': 6 };

function shotsOfGun({ type, shots, area }: Weapon): number {
  return (type === 'rapid-fire' ? 1 : shots) * (area ? MARKER_SHOTS[area] : 1);
}

/** The most that a model fires in a turn, standing still and at full range. */
export function shotsOfModel(profile: Profile): number {
  if (profile.bs === 0) return 0;
  const guns = profile.weapons.filter(isGun).map(shotsOfGun);
  const fired = guns.sort((a, b) => b - a).slice(0, gunsAtOnce(profile));
  return sum(fired) * (profile.slot === 'heavy-support' ? 2 : 1);
}

export function shotsOfArmy({ groups }: Muster): number {
  return sum(groups.map(({ profile, group }) => shotsOfModel(profile) * group.count));
}
