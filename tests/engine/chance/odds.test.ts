import { expect, test } from 'vitest';
import {
  chanceOfFace,
  chanceOfSuccesses,
  chanceOfTotal,
  chancesOf,
  chancesOfSuccesses,
  meanOf,
} from '../../../src/engine/chance/odds.js';
import { range, sum } from '../../../src/util/lists.js';

const FACES = [1, 2, 3, 4, 5, 6];
const THREE_DICE = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => [a, b, c])));
const shareOf = (holds: (faces: number[]) => boolean) => THREE_DICE.filter(holds).length / THREE_DICE.length;

test('a face or more, even one that no die has', () => {
  expect([0, 1, 3, 6, 7, 8].map(chanceOfFace)).toEqual([1, 1, 4 / 6, 1 / 6, 0, 0]);
});

test('every total of three dice, and of none', () => {
  for (const total of range(22).map((index) => index - 1)) {
    expect(chanceOfTotal(total, 3)).toBe(shareOf((faces) => sum(faces) >= total));
  }
  expect([chanceOfTotal(0, 0), chanceOfTotal(1, 0)]).toEqual([1, 0]);
});

test('exactly and at least so many of three dice showing 5 or more', () => {
  const successes = (faces: number[]) => faces.filter((face) => face >= 5).length;
  const exactly = range(4).map((count) => shareOf((faces) => successes(faces) === count));
  expect(chancesOfSuccesses(3, 1 / 3)).toEqual(exactly.map((chance) => expect.closeTo(chance, 12)));
  for (const count of range(5)) {
    const atLeast = shareOf((faces) => successes(faces) >= count);
    expect(chanceOfSuccesses(count, 3, 1 / 3)).toBeCloseTo(atLeast, 12);
  }
});

test('a roll whose number of dice depends on what they show', () => {
  const chances = chancesOf((die) => (die() >= 5 ? 'hit' : die() >= 5 ? 'second hit' : 'miss'));
  expect(Object.fromEntries(chances)).toEqual({
    hit: expect.closeTo(1 / 3, 12),
    'second hit': expect.closeTo(2 / 9, 12),
    miss: expect.closeTo(4 / 9, 12),
  });
});

test('the mean of no dice, and of the higher of two', () => {
  expect(meanOf(() => 2)).toBe(2);
  expect(meanOf((die) => Math.max(die(), die()))).toBeCloseTo(161 / 36, 12);
});
