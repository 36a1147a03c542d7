import { expect, test } from 'vitest';
import { start, survivor, zombie } from '../support.js';

test('each zombie closes in and bites as often as it can', () => {
  const { told } = start('zombies', [survivor('d4'), zombie('d7'), zombie('e4'), zombie('h8')]).do('horde', [4, 5, 1]);
  expect(told.filter((text) => text.includes('went for Ann'))).toHaveLength(3);
  expect(told.at(-1)).toMatch(/^The zombie on h8 shambled/);
});

test('it passes a nearer survivor for the one named, and goes on once that one has turned', () => {
  const pieces = [survivor('d4', { bites: 2 }), survivor('e5', { seat: 'survivor-2' }), zombie('d5')];
  expect(start('zombies', pieces).do('horde ann', [1, 6]).told.slice(1)).toEqual([
    'Ann turned into a zombie on d4.',
    'The zombie on d5 went for Ben, who rolled 6 and dodged.',
  ]);
});

test('it is refused when it would do nothing', () => {
  expect(start('zombies', [survivor('d1'), zombie('d8', { stunned: true })]).why('horde')).toBe(
    'No zombie can get closer, or bite.',
  );
});
