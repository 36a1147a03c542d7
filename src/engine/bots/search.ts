import { range, sortedBy } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { type ChanceSource, Dice, seededSource } from '../chance/dice.js';

/** One imagined future. */
export interface Trial {
  /** Higher is better for the searcher. */
  readonly score: number;
  /** What it cost, in any unit that follows time: pieces moved, turns played. */
  readonly work: number;
}

const TAPE_SIDES = 2 ** 30;
const SEEDS = range(1024);

/** Gives any number of throwaway dice that all roll alike. */
function sameLuck(source: ChanceSource): () => Dice {
  const tape: number[] = [];
  return () => {
    let position = 0;
    return new Dice((sides) => {
      if (position === tape.length) tape.push(source(TAPE_SIDES, 'pick') - 1);
      return 1 + Math.floor((must(tape[position++]) * sides) / TAPE_SIDES);
    });
  };
}

/**
 * The plan that does best in trials, by successive halving: all are tried with the same luck, the worse half is
 * dropped, and so on. The budget is of work and not of time, so a seeded search repeats on any machine. Give the
 * likeliest plan first, since it wins ties.
 */
export function bestByTrials<P>(
  plans: readonly P[],
  budget: number,
  dice: Dice,
  trial: (plan: P, dice: Dice) => Trial,
): P {
  const source = seededSource(dice.pick(SEEDS));
  const heatBudget = budget / Math.ceil(Math.log2(plans.length));
  let field = plans.map((plan) => ({ plan, total: 0 }));
  while (field.length > 1) {
    let spent = 0;
    do {
      const luck = sameLuck(source);
      for (const entry of field) {
        const { score, work } = trial(entry.plan, luck());
        entry.total += score;
        spent += Math.max(1, work);
      }
    } while (spent < heatBudget);
    field = sortedBy(field, ({ total }) => -total).slice(0, Math.ceil(field.length / 2));
  }
  return must(field[0], 'a plan to choose').plan;
}
