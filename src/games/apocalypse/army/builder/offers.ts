// What can be bought, sold or undone for a group of models. Each offer is tried as its typed edit, which gives its price.

import { unique, without } from '../../../../util/lists.js';
import { must } from '../../../../util/result.js';
import { capitalised } from '../../../../util/words.js';
import { listingOf } from '../../content/codices.js';
import { type Army, type Group, labelOf, type UpgradeName } from '../army.js';
import { edit } from '../editing/edits.js';
import { purchasesFor } from '../editing/outfit-edits.js';
import { doubtsIn, equipIn } from '../equip.js';
import { fielded } from '../fielded.js';
import { exactly, type Muster, type Mustered, muster } from '../muster.js';
import { SLOTS, type Slot } from '../profile.js';
import { breachesOf } from '../restrictions.js';
import { statLineOf, weaponLineOf } from '../stat-line.js';
import { UPGRADES } from '../upgrades.js';
import { describedForSale } from '../worth.js';
import { type Building, type Choice, priced, titled } from './parts.js';

const SLOT_EFFECTS: Readonly<Record<Slot, string>> = {
  hq: 'As warlord it has a trait',
  troops: 'Builds barricades',
  elites: 'Has your two Elite traits',
  'fast-attack': 'Moves further',
  'heavy-support': 'Relentless, and fires twice',
};

interface Trial {
  readonly after: Mustered;
  /** For the whole unit. */
  readonly price: number;
  /** It breaks a rule that the unit kept before. */
  readonly breaks: boolean;
}

/** "W1 → W2": what differs between two stat lines. */
function changeIn(before: Mustered, after: Mustered): string {
  const wordsOf = ({ profile, tenacity }: Mustered): string[] =>
    [statLineOf({ ...profile, feelNoPain: tenacity ?? profile.feelNoPain }), ...profile.weapons.map(weaponLineOf)]
      .join(' ')
      .split(' ');
  const [lost, gained] = [without(wordsOf(before), wordsOf(after)), without(wordsOf(after), wordsOf(before))];
  return [unique(lost).join(' '), unique(gained).join(' ')].filter(Boolean).join(' → ');
}

export class Offers {
  /** The army with this unit alone, which is much quicker to edit. */
  private readonly army: Army;
  private readonly before: Muster;
  private readonly path: string;
  private readonly group: Group;

  constructor(
    private readonly building: Building,
    private readonly mustered: Mustered,
  ) {
    this.army = fielded({ ...building.army, units: [mustered.unit], notUnderstood: [] });
    this.before = muster(this.army, building.options.ladders);
    this.group = mustered.group;
    this.path = `${mustered.unit.name}/${labelOf(mustered.group)}`;
  }

  weapons(): Choice[] {
    const { path, group, mustered } = this;
    const { options, profile } = must(listingOf(group.model, this.army.profiles));
    const lineOf = (name: string): string | undefined =>
      [...options, ...profile.weapons].filter((weapon) => weapon.name === name).map(describedForSale)[0];
    const offer = (verb: string, label: string, name: string, change: Partial<Group> = {}): Choice[] =>
      this.offer(`${verb}/${name}`, `${label} ${name}`, this.undoingFirst(change, `${verb} ${path} ${name}`), () =>
        lineOf(name),
      );
    const starting = mustered.profile.weapons.filter(({ bought }) => !bought).map(({ name }) => name);
    return [
      ...options.flatMap(({ name }) => (group.take.includes(name) ? [] : offer('take', 'Take', name))),
      ...unique(starting).flatMap((name) => offer('sell', 'Sell', name, { sell: [...group.sell, name] })),
      ...unique(group.take).flatMap((name) => offer('drop', 'Give back', name, { take: without(group.take, [name]) })),
      ...unique(group.sell).flatMap((name) => offer('keep', 'Buy back', name)),
    ];
  }

  /** Those that seldom matter come last, and then what can be undone. */
  upgrades(): Choice[] {
    const { path, group, army, mustered } = this;
    const keyOf = (purchase: string): string =>
      `${purchase.replaceAll(' ', '/')}/${group.upgrades.filter((held) => held === purchase).length}`;
    const titleOf = (purchase: string): string => {
      const [name, weapon] = purchase.split(' ') as [UpgradeName, string?];
      return weapon ? `${UPGRADES[name].title}: ${weapon}` : UPGRADES[name].title;
    };
    const { options } = this.building;
    const doubted = doubtsIn(army, group, options).length;
    const purchases = purchasesFor(army, group).map((purchase) => {
      const upgrades = [...group.upgrades, purchase];
      const name = purchase.split(' ')[0] as UpgradeName;
      const doubts = doubtsIn(army, { ...group, upgrades }, options);
      const seldom = doubts.length > doubted ? doubts.findLast((each) => each.purchase === purchase)?.why : undefined;
      const effect = ({ after }: Trial): string =>
        `${capitalised(changeIn(mustered, after))}. ${seldom ? `Seldom matters against zombies: ${seldom}` : UPGRADES[name].effect}`;
      return { seldom, offer: this.offer(keyOf(purchase), titleOf(purchase), `upgrade ${path} ${purchase}`, effect) };
    });
    const undoing = unique(group.upgrades).flatMap((purchase) =>
      this.offer(
        `undo/${keyOf(purchase)}`,
        `Undo ${titleOf(purchase)}`,
        `downgrade ${path} ${purchase}`,
        ({ after }) => changeIn(mustered, after) || 'It does nothing for this model',
        true,
      ),
    );
    return [
      ...purchases.flatMap(({ seldom, offer }) => (seldom ? [] : offer)),
      ...purchases.flatMap(({ seldom, offer }) => (seldom ? offer : [])),
      ...undoing,
    ];
  }

  slots(): Choice[] {
    const { unit, profile } = this.mustered;
    return SLOTS.filter((slot) => slot !== profile.slot).flatMap((slot) =>
      this.offer(
        `slot/${slot}`,
        `Make it ${titled(slot)}`,
        `slot ${unit.name} ${slot}`,
        () => SLOT_EFFECTS[slot],
        true,
      ),
    );
  }

  /** Upgrades go with the weapon that they were bought for. */
  private undoingFirst(change: Partial<Group>, line: string): string {
    const unsoldIn = (group: Group): readonly string[] => equipIn(this.army, group)?.unsold ?? [];
    const lost = without(unsoldIn({ ...this.group, ...change }), unsoldIn(this.group));
    return [...lost.map((purchase) => `downgrade ${this.path} ${purchase}`), line].join('; ');
  }

  private offer(
    key: string,
    label: string,
    line: string,
    detailOf: (trial: Trial) => string | undefined,
    evenIfItBreaks = false,
  ): Choice[] {
    const trial = this.trial(line);
    if (!trial || (trial.breaks && !evenIfItBreaks)) return [];
    const { count } = this.group;
    const each = exactly(trial.after.cost - this.mustered.cost);
    const shared = count > 1 && each !== 0 && exactly(each * count) === exactly(trial.price);
    const price = `${priced(trial.price)}${shared ? ` (${Math.abs(each)} each)` : ''}`;
    return [{ key, label: `${label} · ${price}`, detail: detailOf(trial), edit: line }];
  }

  private trial(line: string): Trial | undefined {
    const { options } = this.building;
    const edited = edit(this.army, line);
    if (!edited.ok) return undefined;
    const now = muster(edited.value, options.ladders);
    const after = now.groups.find(({ group }) => labelOf(group) === labelOf(this.group));
    const faults = (army: Army, each: Muster): string[] => [...each.problems, ...breachesOf(army, each, options)];
    const breaks = without(faults(edited.value, now), faults(this.army, this.before)).length > 0;
    return after && { after, price: now.points - this.before.points, breaks };
  }
}
