import { expect, test } from 'vitest';
import { labels, SIX_OUTSIDE, start } from '../support.js';

test('a Campbell’s destinations begin with firing lines, windows and doorways, and every square in reach follows', () => {
  const offered = start('campbells', { campbell: 'u23', zombie: `${SIX_OUTSIDE} n21 m21`, pack: 'l12' }).choices(
    'move u23',
  );
  expect(labels(offered.slice(0, 15))).toEqual(
    expect.arrayContaining(['u21 can shoot 2 there', 'u31 north window', 'u24 north doorway', 'm22 towards west']),
  );
  expect(offered.length).toBeGreaterThan(100);
  expect(offered.find(({ value }) => value === 'r18')?.detail).toBe('8 steps, centre');
});
