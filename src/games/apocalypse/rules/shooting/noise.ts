import type { Die } from '../../../../engine/chance/odds.js';
import { leastBy, range } from '../../../../util/lists.js';
import type { Weapon } from '../../army/profile.js';
import { has } from '../../army/profile.js';
import type { State } from '../../state.js';
import { d3 } from '../dice.js';
import type { NoiseSource } from '../noise.js';
import { expectedNoise } from '../noise.js';
import type { Gun } from './gun.js';

const TEMPLATE = 2;

const LOUDNESS: Readonly<Record<Weapon['type'], (die: Die) => number>> = {
  melee: () => 0,
  pistol: () => 1,
  assault: () => 2,
  'rapid-fire': d3,
  salvo: d3,
  heavy: (die) => die() + 1,
  ordnance: (die) => die() + 1,
};

export function noiseOfGun(weapon: Weapon): NoiseSource {
  const roll = (die: Die): number => LOUDNESS[weapon.type](die) + (weapon.area === 'template' ? TEMPLATE : 0);
  return { roll, silenced: has(weapon, 'silenced') };
}

/** `rerollers` are the guns that really re-rolled a miss. */
export function noiseOfGuns({ options }: State, guns: readonly Gun[], rerollers: readonly Gun[] = []): NoiseSource[] {
  const each = guns.flatMap(({ blow, ownShots }) =>
    range(options.noise === 'shot' ? ownShots : 1).map(() => noiseOfGun(blow.weapon)),
  );
  const loudest = options.noise === 'unit' ? leastBy(each, (source) => -expectedNoise([source])) : undefined;
  const heard = rerollers.filter(({ silentRerolls }) => !silentRerolls);
  const silenced = heard.every(({ blow }) => has(blow.weapon, 'silenced'));
  return [...(loudest ? [loudest] : each), ...(heard.length > 0 ? [{ roll: d3, silenced }] : [])];
}
