import { chancesOf } from '../../../../engine/chance/odds.js';
import { newMemo } from '../../../../util/memo.js';
import { termsOf } from './mission-rules.js';
import { type Injury, rollToHit, rollToSave, rollToWound } from './sequence.js';
import type { Attack, Terms } from './terms.js';

const remember = newMemo();

type InjuryChances = Readonly<Record<Injury, number>>;

/** Plays the same steps that roll the dice, so the odds cannot differ from them. */
function chancesUnder(terms: Terms): InjuryChances {
  const chances = { none: 0, wound: 0, death: 0 };
  for (const [hit, toHit] of chancesOf((die) => rollToHit(terms, die))) {
    for (const [wound, toWound] of chancesOf((die) => rollToWound(terms, hit, die))) {
      for (const [injury, toInjure] of chancesOf((die) => rollToSave(terms, wound, die))) {
        chances[injury] += toHit * toWound * toInjure;
      }
    }
  }
  return chances;
}

function areAlike(a: Terms, b: Terms): boolean {
  for (const key in a) if (a[key as keyof Terms] !== b[key as keyof Terms]) return false;
  return true;
}

/** A squad asks about the same terms model after model, and making their key takes longer than comparing them. */
let last: { terms: Terms; chances: InjuryChances } | undefined;

export function injuryChances(attack: Attack): InjuryChances {
  const terms = termsOf(attack);
  if (!last || !areAlike(terms, last.terms))
    last = { terms, chances: remember(Object.values(terms).join(), () => chancesUnder(terms)) };
  return last.chances;
}

/** A wound counts as its share of a kill. */
export function expectedKills(attack: Attack): number {
  const { death, wound } = injuryChances(attack);
  return death + wound / attack.target.w;
}
