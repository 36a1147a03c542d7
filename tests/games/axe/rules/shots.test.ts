import { expect, test } from 'vitest';
import { squares, start } from '../support.js';

const pack = 'ad12';

test('a blast passes through the living, but not through a wall', () => {
  const game = start('campbells', { campbell: 's19 t24', zombie: 's24 s25 v24', madman: 'u24', pack });
  expect(game.do('shoot s19 n').told[0]).toBe('Ma fired at s24, killing 2 zombies, Pa and the madman Hob.');
});

test('a lone pack dies, and takes an adjacent shooter with it', () => {
  const game = start('campbells', { campbell: 's19 w19', pack: `s20 w22 ${pack}` }).do('shoot w19 n; shoot s19 n');
  expect([squares(game, 'campbell'), squares(game, 'pack')]).toEqual([['w19'], [pack]]);
});

test('a corner window covers two sides, and a corner square lies on both', () => {
  const game = start('campbells', { campbell: 'k31 k12 n21', zombie: 'u35 c21 j32 u5', pack });
  for (const order of ['window k31 u35', 'window k31 c21', 'window k12 j32']) {
    expect(squares(game.do(order), 'zombie')).toHaveLength(3);
  }
  expect(game.why('window k31 u5')).toMatch(/outside, north or west of the house/);
  expect(game.why('window n21 c21')).toMatch(/is not at a window/);
});

test('the truce can be made longer', () => {
  const layout = { campbell: 'u20', madman: 'u24', pack };
  expect(start('campbells', layout).allows('shoot n')).toBe(true);
  expect(start('campbells', layout, { options: { truce: 2 } }).why('shoot n')).toMatch(/until round 3/);
});
