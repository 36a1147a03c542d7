import { termsOf } from './mission-rules.js';
import { type Die, type Injury, rollToHit, rollToSave, rollToWound } from './sequence.js';
import type { Attack } from './terms.js';

/** The exact chance of each result of a roll, found by playing it with every run of faces. */
export function chancesOf<T>(roll: (die: Die) => T): Map<T, number> {
  const chances = new Map<T, number>();
  const faces: number[] = [];
  do {
    let used = 0;
    const result = roll(() => (faces[used++] ??= 1));
    chances.set(result, (chances.get(result) ?? 0) + 6 ** -faces.length);
    while (faces.at(-1) === 6) faces.pop();
    if (faces.length > 0) faces.push((faces.pop() as number) + 1);
  } while (faces.length > 0);
  return chances;
}

export function meanOf(roll: (die: Die) => number): number {
  return [...chancesOf(roll)].reduce((mean, [value, chance]) => mean + value * chance, 0);
}

const known = new Map<string, Readonly<Record<Injury, number>>>();

/** Comes from the very steps that roll the dice. */
export function injuryChances(attack: Attack): Readonly<Record<Injury, number>> {
  const terms = termsOf(attack);
  const key = Object.values(terms).join();
  const remembered = known.get(key);
  if (remembered) return remembered;
  const chances = { none: 0, wound: 0, death: 0 };
  for (const [hit, toHit] of chancesOf((die) => rollToHit(terms, die))) {
    for (const [wound, toWound] of chancesOf((die) => rollToWound(terms, hit, die))) {
      for (const [injury, toInjure] of chancesOf((die) => rollToSave(terms, wound, die))) {
        chances[injury] += toHit * toWound * toInjure;
      }
    }
  }
  known.set(key, chances);
  return chances;
}

/** A wound counts as its share of a kill. */
export function expectedKills(attack: Attack): number {
  const { death, wound } = injuryChances(attack);
  return death + wound / attack.target.w;
}
