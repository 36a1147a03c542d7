// What attacks may do to a unit, as the chance of each number of wounds lost. Adding up the attacks' means would count
// blows that fall after the last death, and wounds that kill nobody.

import { range, sum } from '../../../../util/lists.js';
import { must } from '../../../../util/result.js';
import type { Kind, Model, State, Unit } from '../../state.js';
import { woundsLeft } from '../board/units.js';
import { profilesIn } from '../traits.js';
import { injuryChances } from './chances.js';
import type { Attack } from './terms.js';

/** One wound that a unit has left. */
interface Wound {
  readonly kind: Kind;
  /** How many models fall before its own. */
  readonly slain: number;
  /** With it, how many its model has left. */
  readonly left: number;
}

export interface Toll {
  readonly models: number;
  /** In the order in which they would be lost. */
  readonly wounds: readonly Wound[];
  /** Of losing none of them, one, and so on to all. */
  readonly chances: readonly number[];
}

/** The deaths to be expected, and the most that there could be. */
export interface Deaths {
  readonly mean: number;
  readonly most: number;
}

/** Before any attack. The models are struck in the order given. */
export function noToll(state: State, unit: Unit, models: readonly Model[] = unit.models): Toll {
  const profile = profilesIn(state, unit);
  const wounds: Wound[] = [];
  for (const [slain, model] of models.entries()) {
    const kind = profile(model);
    for (let left = woundsLeft(state, model); left > 0; left--) wounds.push({ kind, slain, left });
  }
  return { models: models.length, wounds, chances: [1, ...wounds.map(() => 0)] };
}

/** After so many like attacks, which reach only the first `reach` models. */
export function afterAttacks(toll: Toll, attacks: number, attackOn: (kind: Kind) => Attack, reach = toll.models): Toll {
  const wounds = toll.wounds.filter(({ slain }) => slain < reach);
  const injuries = new Map(
    [...new Set(wounds.map(({ kind }) => kind))].map((kind) => [kind, injuryChances(attackOn(kind))]),
  );
  const chances = [...toll.chances];
  const shift = (from: number, by: number, chance: number): void => {
    chances[from] = must(chances[from]) - chance;
    chances[from + by] = must(chances[from + by]) + chance;
  };
  for (let attack = 0; attack < attacks; attack++) {
    // From the last, so that no chance is moved twice by one attack.
    for (let lost = wounds.length - 1; lost >= 0; lost--) {
      const { kind, left } = must(wounds[lost]);
      const { wound, death } = must(injuries.get(kind));
      const chance = must(chances[lost]);
      shift(lost, 1, chance * wound);
      shift(lost, left, chance * death);
    }
  }
  return { ...toll, chances };
}

/** After one more model has fallen, with that chance. */
export function afterDeath(toll: Toll, chance: number): Toll {
  const chances = toll.chances.map(() => 0);
  toll.chances.forEach((before, lost) => {
    const next = lost + (toll.wounds[lost]?.left ?? 0);
    chances[lost] = must(chances[lost]) + before * (1 - chance);
    chances[next] = must(chances[next]) + before * chance;
  });
  return { ...toll, chances };
}

/** One of several tolls on the same unit, each with its chance. */
export function oneOf(outcomes: readonly (readonly [Toll, number])[]): Toll {
  const [first] = must(outcomes[0]);
  const chanceOf = (lost: number): number => sum(outcomes.map(([{ chances }, chance]) => must(chances[lost]) * chance));
  return { ...first, chances: range(first.chances.length).map(chanceOf) };
}

export function chanceOfWipeOut({ chances }: Toll): number {
  return must(chances.at(-1));
}

export function deathsIn(...tolls: Toll[]): Deaths {
  const meanOf = ({ models, wounds, chances }: Toll): number =>
    sum(chances.map((chance, lost) => chance * (wounds[lost]?.slain ?? models)));
  return { mean: sum(tolls.map(meanOf)), most: sum(tolls.map(({ models }) => models)) };
}
