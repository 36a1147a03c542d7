import { expect, test } from 'vitest';
import { bestByTrials } from '../../../src/engine/bots/search.js';
import { type Dice, seededDice } from '../../../src/engine/chance/dice.js';
import { range } from '../../../src/util/lists.js';

test('it finds the likeliest winner, within about its budget', () => {
  let spent = 0;
  const best = bestByTrials([5, 3, 6, 2, 4], 3000, seededDice(1), (needed, dice) => {
    spent += 10;
    return { score: Number(dice.d6() >= needed), work: 10 };
  });
  expect(best).toBe(2);
  expect(spent).toBeGreaterThanOrEqual(3000);
  expect(spent).toBeLessThan(3100);
});

test('plans share their luck, so a slight edge shows at once and a tie goes to the first', () => {
  const noisy = (edge: number, dice: Dice) => ({ score: dice.d6() + dice.pick(range(100)) + edge, work: 1 });
  for (const seed of range(20)) {
    expect(bestByTrials([0, 0.01, 0, 0], 0, seededDice(seed), noisy)).toBe(0.01);
    expect(bestByTrials(['a', 'b', 'c'], 20, seededDice(seed), (_, dice) => noisy(0, dice))).toBe('a');
  }
});

test('a lone plan needs no trial', () => {
  expect(bestByTrials(['only'], 100, seededDice(1), () => expect.unreachable())).toBe('only');
});
