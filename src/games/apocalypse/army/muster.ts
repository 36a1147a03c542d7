import { sum } from '../../../util/lists.js';
import { didYouMean, quoted } from '../../../util/words.js';
import { everyListing, listingOf } from '../content/codices.js';
import type { Options } from '../options.js';
import { type Army, type ArmyUnit, type Group, groupsAt, labelOf } from './army.js';
import { equip } from './equip.js';
import type { Profile } from './profile.js';

/** A group of an army list, worked out. */
export interface Mustered {
  readonly unit: ArmyUnit;
  readonly group: Group;
  /** As an edit names it: `rifles`, or `rifles/sergeant`. */
  readonly path: string;
  readonly printed: Profile;
  readonly profile: Profile;
  /** Of one model. */
  readonly cost: number;
  /** Its first model is the warlord. */
  readonly warlord: boolean;
  /** With Tenacity, if it is in the unit of a warlord that has it. */
  readonly tenacity?: number;
}

export interface Muster {
  readonly groups: readonly Mustered[];
  readonly points: number;
  /** What could not be bought or sold. */
  readonly problems: readonly string[];
}

/** Adding up in thousandths keeps 0.1 and 0.2 at 0.3. */
export function exactly(points: number): number {
  return Math.round(points * 1000) / 1000;
}

export function pathOf(unit: ArmyUnit, group: Group): string {
  return unit.models.length > 1 ? `${unit.name}/${labelOf(group)}` : unit.name;
}

export function muster(army: Army, ladders: Options['ladders'] = 'steps'): Muster {
  const [leader] = groupsAt(army, army.warlord ?? '');
  const pricing = { elites: army.elites, ladders };
  const problems: string[] = [];
  const groups = army.units.flatMap((unit) =>
    unit.models.flatMap((group): Mustered[] => {
      const path = pathOf(unit, group);
      const listing = listingOf(group.model, army.profiles);
      if (!listing) {
        const known = everyListing(army.profiles).map(({ profile }) => profile.name);
        problems.push(`${path}: there is no model named ${quoted(group.model)}.${didYouMean(group.model, known)}`);
        return [];
      }
      const plain = equip(listing, group, pricing);
      const tenacious = army.trait === 'tenacity' && leader !== undefined && unit.models.includes(leader);
      const priced = tenacious ? equip(listing, group, { ...pricing, tenacious }) : plain;
      problems.push(...priced.problems.map((problem) => `${path} ${problem}.`));
      const tenacity = tenacious ? priced.profile.feelNoPain : undefined;
      const warlord = group === leader;
      return [
        { unit, group, path, printed: listing.profile, profile: plain.profile, cost: priced.cost, warlord, tenacity },
      ];
    }),
  );
  const points = sum(groups.map(({ cost, group }) => cost * group.count)) + sum(army.units.map(({ extra }) => extra));
  return { groups, problems, points: exactly(points) };
}
