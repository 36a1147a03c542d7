import { expect, test } from 'vitest';
import { FIVE_IN_CENTRE, inCornerRooms, shortcuts, squares, start } from '../support.js';

test('sixty zombies move with one button, and are told in one sentence', () => {
  const game = start('zombies', { zombie: inCornerRooms(15), pack: 'u5', campbell: 'u21' });
  const orders = shortcuts(game)['Indoors → centre']!;
  expect(orders).toBe('horde house centre');
  const { told, state } = game.do(orders);
  // One of them is hemmed in.
  expect(told).toEqual(['59 zombies in the house shambled towards the centre room.']);
  expect(state.pieces.filter(({ kind, acted }) => kind === 'zombie' && acted)).toHaveLength(59);
});

test('a room that can be overrun has a button, which spares the rest', () => {
  const game = start('zombies', { zombie: `${FIVE_IN_CENTRE} q21 u26`, pack: 'l12', campbell: 'u21' });
  const after = game.do(shortcuts(game)['Overrun centre']!);
  expect(squares(after, 'pack')).toEqual(['l12', 'u21']);
  expect(squares(after, 'zombie')).toContain('u26');
  expect(game.preview('horde all centre').text).toBe('That moves 2 zombies, and kills Ma.');
});

test('buttons offer each Campbell’s best shot, and the run for the rim', () => {
  expect(shortcuts(start('campbells', { campbell: 'u33 u23', zombie: 'n21 m21', pack: 'l12' }))).toMatchObject({
    'Run for it and escape': 'move u33 u41; escape u41',
    'Pa shoots 2': 'move u23 u21; shoot u21 west',
  });
});
