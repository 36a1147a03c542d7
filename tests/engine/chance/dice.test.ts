import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { commitmentTo, committedSource, committedValue, type Roll } from '../../../src/engine/chance/committed-dice.js';
import { Dice, seededDice } from '../../../src/engine/chance/dice.js';
import { range } from '../../../src/util/lists.js';

const word = (secret: string, message: string) => createHmac('sha256', secret).update(message).digest().readUInt32BE();

test('the commitment is the SHA-256 of the secret', () => {
  expect(commitmentTo('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
});

test('a word that would favour low values is rejected', () => {
  const sides = 3 * 2 ** 30;
  const counter = range(100).find((each) => word('s', `${each}:0`) >= sides && word('s', `${each}:1`) < sides)!;
  expect(committedValue('s', counter, sides)).toBe(word('s', `${counter}:1`) + 1);
});

test('committed dice are even', () => {
  const counts = Array(6).fill(0);
  for (const counter of range(12_000)) counts[committedValue('secret', counter, 6) - 1]++;
  // 20.5 is the chi-squared value that fair dice pass once in a thousand.
  expect(counts.reduce((total, count) => total + (count - 2000) ** 2 / 2000, 0)).toBeLessThan(20.5);
});

test('each use is logged with its counter, and a draw takes its card out of the pile', () => {
  const rolls: Roll[] = [];
  const dice = new Dice(committedSource('secret', 7, rolls));
  const pile = ['a', 'b', 'c'];
  const [face, card] = [dice.d6('zombies'), dice.draw(pile)];
  expect(rolls).toEqual([
    { counter: 7, sides: 6, value: face, chance: 'roll', roller: 'zombies' },
    { counter: 8, sides: 3, value: 'abc'.indexOf(card) + 1, chance: 'draw' },
  ]);
  expect(pile).not.toContain(card);
});

test('a reveal counts as a use, without rolling', () => {
  const dice = seededDice(1);
  expect(dice.used).toBe(false);
  dice.reveal();
  expect(dice.used).toBe(true);
});
