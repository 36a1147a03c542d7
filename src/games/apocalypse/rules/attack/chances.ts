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

export function injuryChances(attack: Attack): InjuryChances {
  const terms = termsOf(attack);
  return remember(Object.values(terms).join(), () => chancesUnder(terms));
}

/** A wound counts as its share of a kill. */
export function expectedKills(attack: Attack): number {
  const { death, wound } = injuryChances(attack);
  return death + wound / attack.target.w;
}
