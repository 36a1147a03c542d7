import { expect, test } from 'vitest';
import { median, pairedDifference, shareOf } from '../../../src/engine/bots/statistics.js';
import { percent } from '../../../src/engine/chance/odds.js';

const pairs = (both: number, firstOnly: number, secondOnly: number, neither: number) => {
  const runs = (...counts: number[]) => counts.flatMap((count, index) => Array(count).fill(index % 2 === 0));
  return [runs(both + firstOnly, secondOnly + neither), runs(both, firstOnly, secondOnly, neither)] as const;
};

test.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [29, 29, 0.883, 1],
])('Wilson’s interval for %i of %i', (hits, trials, low, high) => {
  expect(shareOf(hits, trials)).toEqual({
    value: hits / trials,
    low: expect.closeTo(low, 3),
    high: expect.closeTo(high, 3),
  });
});

test('a paired difference counts only the pairs that disagree', () => {
  // 20/102 give or take 1.96 * sqrt(41 - 400/102) / 102
  expect(pairedDifference(...pairs(40, 10, 30, 20))).toEqual({
    value: 0.2,
    low: expect.closeTo(0.0791, 3),
    high: expect.closeTo(0.3131, 3),
  });
});

test('two lucky pairs prove nothing', () => {
  expect(pairedDifference(...pairs(0, 0, 2, 0)).low).toBeLessThan(0);
});

test('the median', () => {
  expect([median([10, 2, 9]), median([4, 1, 30, 3])]).toEqual([9, 3.5]);
});

test('a chance is never rounded to a certainty', () => {
  expect([0, 0.001, 0.125, 0.999, 0.7 + 0.2 + 0.1].map(percent)).toEqual(['0%', 'under 1%', '13%', 'over 99%', '100%']);
});
