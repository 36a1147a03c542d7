import { expect, test } from 'vitest';
import { FIVE_IN_CENTRE, labels, SIX_OUTSIDE, SOUTHWEST_NEARLY_SHUT, start } from '../support.js';

test('a horde that would leave the outside open asks first', () => {
  const game = start('zombies', { zombie: SIX_OUTSIDE, pack: 'l12', campbell: 'u21' });
  expect(game.preview('horde all centre')).toMatchObject({
    ask: 'panel',
    text: expect.stringContaining('opens the outside'),
  });
  expect(game.preview('horde all u1').ask).toBeUndefined();
});

test('a shot first shows whom the blast takes', () => {
  expect(start('campbells', { campbell: 's19', zombie: 's22 t22', pack: 'l12' }).preview('shoot n')).toEqual({
    text: 'The blast kills 2 zombies.',
    marks: [
      { kind: 'area', squares: ['s22', 't22'], colour: 'red' },
      { kind: 'attack', from: 's19', to: 's22' },
    ],
    ask: 'panel',
  });
});

test('a shot warns when that includes a Campbell, or with two players a madman', () => {
  const game = start('campbells', { campbell: 's19 t22', zombie: 's22', pack: 'l12' });
  expect(game.preview('shoot s19 n')).toMatchObject({
    ask: 'always',
    text: expect.stringContaining('your own Pa on t22'),
  });
  expect(labels(game.choices('shoot s19'))).toEqual(['North: kills Pa!']);
  const layout = { campbell: 's19', madman: 't22', zombie: 's22', pack: 'l12' };
  const asks = [2, 3].map((players) => start('campbells', layout, { players }).preview('shoot n').ask);
  expect(asks).toEqual(['always', 'panel']);
});

test('walling oneself in, and ending the turn so, ask first', () => {
  const game = start('campbells', { campbell: 'q15', pack: 'ad30' }, { built: SOUTHWEST_NEARLY_SHUT });
  expect(game.preview('wall e').ask).toBe('always');
  expect(game.do('wall e').preview('end').ask).toBe('always');
});

test('a chain or move that ends in an overrun room asks first', () => {
  const game = start('madmen', { madman: 'u27', zombie: `${FIVE_IN_CENTRE} u21 r21`, pack: 'l12' });
  const asks = ['move u23', 'kill u21', 'kill u21 r21'].map((order) => game.preview(order).ask);
  expect(asks).toEqual(['always', 'always', undefined]);
});
