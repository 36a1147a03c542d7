import { didYouMean, listOf, quoted } from '../../../../util/words.js';
import { type Army, type ArmyUnit, freeName, type Group, groupsAt, isUnitName, labelOf } from '../army.js';
import { pathOf } from '../muster.js';
import { slugOf } from '../profile.js';

export interface Hint {
  readonly word: string;
  readonly detail?: string;
}

/** One kind of edit. Its first word is its key in a table of them. */
export interface Edit {
  /** What follows its name, and what it does. */
  readonly usage: string;
  readonly summary: string;
  /** The fewest words after its name. */
  readonly needs: number;
  /** What can follow the words so far. */
  next?(army: Army, words: readonly string[]): readonly Hint[];
  /** Changes the army in place, or throws a `BadEdit`. `words` keep their letter case. */
  apply(army: Army, words: readonly string[]): void;
}

export class BadEdit extends Error {}

export function hints(words: readonly string[]): Hint[] {
  return words.map((word) => ({ word }));
}

export function oneAmong<T extends string>(typed: string | undefined, known: readonly T[], what: string): T {
  const word = (typed ?? '').split('/').map(slugOf).join('/');
  const found = known.find((each) => each === word);
  if (found) return found;
  const hint = didYouMean(word, known) || (known.length > 0 ? ` Try ${listOf(known.slice(0, 10), 'or')}.` : '');
  throw new BadEdit(`${quoted(typed ?? '')} is not ${what}.${hint}`);
}

export function unitNames({ units }: Army): string[] {
  return units.map(({ name }) => name);
}

/** For a new unit of this model. */
export function freeUnitName({ units, home = [] }: Army, model: string): string {
  return freeName(isUnitName(model) ? model : 'unit', (name) => [...units, ...home].some((unit) => unit.name === name));
}

export function freeLabel({ models }: ArmyUnit, model: string): string {
  return freeName(model, (label) => models.some((group) => labelOf(group) === label));
}

/** Each unit, and each group of a unit that has several. */
export function pathsIn({ units }: Army): string[] {
  return [...new Set(units.flatMap((unit) => [unit.name, ...unit.models.map((group) => pathOf(unit, group))]))];
}

export function unitAt(army: Army, typed: string | undefined): ArmyUnit {
  const name = oneAmong(typed?.split('/')[0], unitNames(army), 'a unit of this army');
  return army.units.find((unit) => unit.name === name) as ArmyUnit;
}

export function pathAt(army: Army, typed = ''): string {
  const path = typed.split('/').map(slugOf).join('/');
  return groupsAt(army, path).length > 0 ? path : oneAmong(typed, pathsIn(army), 'a unit of this army');
}

export function groupsNamed(army: Army, typed: string | undefined): Group[] {
  return groupsAt(army, pathAt(army, typed));
}

/** Splits a count off the front of some words. */
export function countIn(words: readonly string[]): [count: number | undefined, rest: string[]] {
  return /^\d+x?$/i.test(words[0] ?? '')
    ? [Number.parseInt(words[0] ?? '', 10), words.slice(1)]
    : [undefined, [...words]];
}
