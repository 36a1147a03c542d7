import { unique, without } from '../../../../util/lists.js';
import type { Result } from '../../../../util/result.js';
import { listingOf } from '../../content/codices.js';
import { type Army, type Group, groupsAt, UPGRADE_NAMES, type UpgradeName } from '../army.js';
import { doubtsIn, equipIn, wastesOf } from '../equip.js';
import { type Profile, SLOTS, slugOf } from '../profile.js';
import { refundFor } from '../refunds.js';
import { MODEL_WORDS, readStatLine, readWeaponLine, WEAPON_WORDS, weaponLineOf } from '../stat-line.js';
import { UPGRADES } from '../upgrades.js';
import { BadEdit, type Edit, groupsNamed, type Hint, hints, oneAmong, pathsIn } from './edit.js';

/** Why a group cannot be changed in this way, if it cannot. */
function whyNot(army: Army, group: Group, change: Partial<Group>): string | undefined {
  const [leader] = groupsAt(army, army.warlord ?? '');
  const tenacious =
    army.trait === 'tenacity' &&
    army.units.some(({ models }) => models.includes(group) && models.some((each) => each === leader));
  const [before, after] = [group, { ...group, ...change }].map((outfit) => {
    const equipped = equipIn(army, outfit, tenacious);
    return equipped && [...equipped.problems, ...wastesOf(equipped)];
  });
  return before && after ? without(after, before)[0] : 'is of no codex';
}

/** Each upgrade, and those for one weapon once for each weapon that they fit. */
export function purchasesFor(army: Army, group: Group): string[] {
  const weapons = equipIn(army, { ...group, upgrades: [] })?.profile.weapons ?? [];
  return UPGRADE_NAMES.flatMap((name) => {
    const { fits } = UPGRADES[name];
    return fits ? unique(weapons.filter(fits).map((weapon) => `${name} ${weapon.name}`)) : name;
  });
}

type List = 'upgrades' | 'take' | 'sell';

const CHOICES: Readonly<Record<List, (army: Army, group: Group) => Hint[]>> = {
  upgrades: (army, group) =>
    purchasesFor(army, group).map((word) => {
      const { summary } = UPGRADES[word.split(' ')[0] as UpgradeName];
      const doubts = doubtsIn(army, { ...group, upgrades: [...group.upgrades, word] });
      const seldom = doubts.some(({ purchase }) => purchase === word);
      return { word, detail: seldom ? `Seldom matters against zombies. ${summary}` : summary };
    }),
  take: (army, { model }) =>
    (listingOf(model, army.profiles)?.options ?? []).map((weapon) => ({
      word: weapon.name,
      detail: `${weapon.price} points: ${weaponLineOf(weapon)}`,
    })),
  sell(army, { model }) {
    const profile = listingOf(model, army.profiles)?.profile;
    return (
      profile?.weapons.map((weapon) => ({ word: weapon.name, detail: `${refundFor(weapon, profile)} points back` })) ??
      []
    );
  },
};

function afterPath(choices: (army: Army, groups: Group[]) => Hint[]): Edit['next'] {
  return (army, [path, ...rest]) => {
    if (path === undefined) return hints(pathsIn(army));
    return rest.length === 0 ? choices(army, groupsAt(army, path)) : [];
  };
}

/** The choice that some typed words mean. The weapon may be left out where only one could be meant. */
function meant(typed: readonly string[], known: readonly string[], what: string): string {
  const word = slugOf(typed.join(' '));
  const exact = known.find((each) => slugOf(each) === word);
  const longer = known.filter((each) => each.startsWith(`${word} `));
  if (!exact && longer.length > 1) throw new BadEdit(`Say which weapon: ${longer.join(' or ')}.`);
  return exact ?? longer[0] ?? oneAmong(word, known, what);
}

function adding(list: List, usage: string, summary: string, what: string): Edit {
  const extended = (group: Group, word: string): Partial<Group> => ({ [list]: [...group[list], word] });
  return {
    usage: `UNIT[/MODEL] ${usage}`,
    summary,
    needs: 2,
    next: afterPath((army, groups) =>
      (groups[0] ? CHOICES[list](army, groups[0]) : []).filter(({ word }) =>
        groups.every((group) => !whyNot(army, group, extended(group, word))),
      ),
    ),
    apply(army, [path, ...typed]) {
      for (const group of groupsNamed(army, path)) {
        const word = meant(
          typed,
          unique(CHOICES[list](army, group).map((hint) => hint.word)),
          `${what} ${group.model}`,
        );
        const reason = whyNot(army, group, extended(group, word));
        if (reason) throw new BadEdit(`The ${group.model} ${reason}.`);
        group[list].push(word);
      }
    },
  };
}

function undoing(list: List, usage: string, summary: string): Edit {
  const held = (groups: readonly Group[]): string[] => unique(groups.flatMap((group) => group[list]));
  return {
    usage: `UNIT[/MODEL] ${usage}`,
    summary,
    needs: 2,
    next: afterPath((_, groups) => hints(held(groups))),
    apply(army, [path, ...typed]) {
      const groups = groupsNamed(army, path);
      const word = meant(typed, held(groups), 'something that can be undone there');
      for (const group of groups)
        group[list] = group[list].filter((_, index) => index !== group[list].lastIndexOf(word));
    },
  };
}

function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new BadEdit(result.reason);
  return result.value;
}

const ownNames = ({ profiles }: Army): string[] => profiles.map(({ name }) => name);

function ownProfile(army: Army, typed: string | undefined): Profile {
  return army.profiles[ownNames(army).indexOf(oneAmong(typed, ownNames(army), 'a model of your own'))] as Profile;
}

export const OUTFIT_EDITS: Readonly<Record<string, Edit>> = {
  upgrade: adding('upgrades', 'UPGRADE [WEAPON]', 'buy from the price list, for each model', 'an upgrade for the'),
  downgrade: undoing('upgrades', 'UPGRADE [WEAPON]', 'undo an upgrade'),
  take: adding('take', 'WEAPON', 'buy a weapon that the codex offers', 'a weapon on offer to the'),
  drop: undoing('take', 'WEAPON', 'undo a take'),
  sell: adding('sell', 'WEAPON', 'give up a starting weapon for a refund', 'a starting weapon of the'),
  keep: undoing('sell', 'WEAPON', 'undo a sale'),
  slot: {
    usage: 'UNIT[/MODEL] SLOT',
    summary: 'change force slot: 5 points, or 10 and 10% for an HQ',
    needs: 2,
    next: afterPath(() => hints(SLOTS)),
    apply(army, [path, ...typed]) {
      for (const group of groupsNamed(army, path)) group.slot = oneAmong(typed.join(' '), SLOTS, 'a force slot');
    },
  },
  model: {
    usage: 'NAME STATS',
    summary: 'type or correct your own model: troops 12pts WS3 BS4 S3 T3 W1 I3 A1 Ld7 Sv4+',
    needs: 2,
    next: (army, words) => hints(words.length === 0 ? ownNames(army) : MODEL_WORDS),
    apply(army, [typed = '', ...stats]) {
      const index = ownNames(army).indexOf(slugOf(typed));
      const profile = valueOf(readStatLine(slugOf(typed), stats.join(' '), army.profiles[index]));
      army.profiles[index < 0 ? army.profiles.length : index] = profile;
    },
  },
  weapon: {
    usage: 'MODEL NAME STATS',
    summary: 'arm your own model: 24" S4 AP5 rapid-fire; or none to disarm it',
    needs: 3,
    next(army, [model, name]) {
      if (model === undefined) return hints(ownNames(army));
      const weapons = army.profiles.find((profile) => profile.name === model)?.weapons ?? [];
      return hints(name === undefined ? unique(weapons.map((weapon) => weapon.name)) : WEAPON_WORDS);
    },
    apply(army, [model, typed = '', ...stats]) {
      const profile = ownProfile(army, model);
      const name = slugOf(typed);
      const before = profile.weapons.find((weapon) => weapon.name === name);
      if (/^none$/i.test(stats.join(' '))) {
        oneAmong(
          name,
          profile.weapons.map((weapon) => weapon.name),
          `a weapon of the ${profile.name}`,
        );
        profile.weapons = profile.weapons.filter((weapon) => weapon !== before);
        return;
      }
      const weapon = valueOf(readWeaponLine(name, stats.join(' '), before));
      profile.weapons = before
        ? profile.weapons.map((held) => (held.name === name ? weapon : held))
        : [...profile.weapons, weapon];
    },
  },
};
