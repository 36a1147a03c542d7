import { range } from '../../../util/lists.js';
import { newMemo } from '../../../util/memo.js';
import type { Fighters } from './fighters.js';
import { judge, nextRetry, type Roll } from './fights.js';

/** From the first side's point of view. `deadlyWin` is a part of `win`, and `deadlyLoss` of `loss`. */
export type Chances = Record<'win' | 'deadlyWin' | 'draw' | 'loss' | 'deadlyLoss', number>;

/** Each roll that so many dice can make, with its chance. A formula, as ten dice fall in too many ways to try. */
function rollsOf(dice: number): (Roll & { chance: number })[] {
  const rolls = range(6).flatMap((below) => {
    const high = below + 1;
    const all = high ** dice - below ** dice;
    // One die shows the highest face, and the others each a different lower one.
    const unpaired = range(dice - 1).reduce((ways, taken) => ways * Math.max(0, below - taken), dice);
    return [
      { high, pair: false, chance: unpaired / 6 ** dice },
      { high, pair: true, chance: (all - unpaired) / 6 ** dice },
    ];
  });
  return rolls.filter(({ chance }) => chance > 0);
}

function workOut(fighters: Fighters): Chances {
  const chances = { win: 0, deadlyWin: 0, draw: 0, loss: 0, deadlyLoss: 0 };
  const possible = [rollsOf(fighters[0].dice), rollsOf(fighters[1].dice)] as const;
  const follow = (sides: Fighters, first: Roll, second: Roll, chance: number): void => {
    const verdict = judge(sides, [first, second]);
    const next = nextRetry(sides, verdict);
    if (next) {
      for (const roll of possible[next.roller]) {
        follow(next.after, next.roller === 0 ? roll : first, next.roller === 1 ? roll : second, chance * roll.chance);
      }
      return;
    }
    chances[verdict.winner === null ? 'draw' : verdict.winner === 0 ? 'win' : 'loss'] += chance;
    if (verdict.deadly) chances[verdict.winner === 0 ? 'deadlyWin' : 'deadlyLoss'] += chance;
  };
  for (const first of possible[0]) {
    for (const second of possible[1]) follow(fighters, first, second, first.chance * second.chance);
  }
  return chances;
}

/** Fighters differ in only a few small numbers, so this cache stays small. */
const known = newMemo();

/** Exact, by the same `judge` and second chances that a fight is rolled with. */
export function fightChances(fighters: Fighters): Chances {
  const key = fighters
    .map(({ dice, winsTies, killsOnSix, retries }) => [dice, winsTies, killsOnSix, retries.map(({ roller }) => roller)])
    .join('|');
  return known(key, () => workOut(fighters));
}
