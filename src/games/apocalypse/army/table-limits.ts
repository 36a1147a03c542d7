// The limits on a list that a table's options can set, beside its points.

import { sum, unique } from '../../../util/lists.js';
import type { Options } from '../options.js';
import { FIREPOWER_MEANING, firepowerOf } from './firepower.js';
import type { Muster } from './muster.js';
import { widthOf } from './profile.js';

/** In play each vehicle, walker and monster is a unit of its own. */
function unitsInPlay({ groups }: Muster): number {
  const large = groups.filter(({ profile }) => widthOf(profile) > 1);
  const squads = unique(groups.filter((each) => !large.includes(each)).map(({ unit }) => unit));
  return squads.length + sum(large.map(({ group }) => group.count));
}

const LIMITS = [
  { option: 'units', measure: unitsInPlay, meaning: 'Each vehicle, walker and monster is one.' },
  { option: 'firepower', measure: firepowerOf, meaning: FIREPOWER_MEANING },
] as const;

type Limits = Pick<Options, (typeof LIMITS)[number]['option']>;

interface Usage {
  readonly option: keyof Limits;
  readonly used: number;
  readonly most: number;
  readonly meaning: string;
}

/** A limit of 0 is none. */
function usagesOf(muster: Muster, limits: Limits): Usage[] {
  return LIMITS.filter(({ option }) => limits[option] > 0).map(({ option, measure, meaning }) => ({
    option,
    used: measure(muster),
    most: limits[option],
    meaning,
  }));
}

/** Such as "4 of 6 units". */
export function talliesOf(muster: Muster, limits: Limits): string[] {
  return usagesOf(muster, limits).map(({ option, used, most }) => `${used} of ${most} ${option}`);
}

/** For each limit that is broken, the end of a sentence that says who allows it. */
export function excessesOf(muster: Muster, limits: Limits): string[] {
  return usagesOf(muster, limits)
    .filter(({ used, most }) => used > most)
    .map(({ option, used, most, meaning }) => `${most} ${option}, and the army has ${used}. ${meaning}`);
}
