import { expect, test } from 'vitest';
import { zones } from '../../../../src/games/zones/game.js';
import { ann, cat, start } from '../support.js';

test('survivors bound for one zone share a button, except in a strict line', () => {
  const labels = (orders: string, order: string) => {
    const now = start([ann('a1'), cat('a1')], { mission: { goal: { exit: 'c1' } }, options: { order } }).do(orders);
    return zones.advice.shortcuts(now.position()).map(({ label }) => label);
  };
  expect(labels('', 'free')).toEqual(['All → c1']);
  expect(labels('noise Cat', 'strict')).toEqual(['Cat → c1']);
});
