import { expect, test } from 'vitest';
import { axe } from '../../../../src/games/axe/game.js';
import { type AxeTest, FIVE_IN_CENTRE, squares, start } from '../support.js';

const notes = (game: AxeTest) => axe.advice.notes(game.position());

test('notes warn of a room that could be overrun', () => {
  const withOneOn = (square: string) =>
    start('campbells', { campbell: 'u21', zombie: `${FIVE_IN_CENTRE} ${square}`, pack: 'l12' });
  expect(notes(withOneOn('p21'))).toContain(
    'Danger for Ma: the centre room holds 5, and could hold 6 after the zombies’ turn.',
  );
  expect(notes(withOneOn('o21')).join()).not.toMatch(/Danger/);
});

test('a pack that is hemmed in is not counted among those that will spawn', () => {
  const game = start('zombies', { zombie: 't4 u4 v4 t5 v5 t6 u6 v6', pack: 'u5 l13', campbell: 'u21' });
  expect(notes(game)[0]).toContain('1 pack will spawn');
  expect(squares(game.do('end'), 'zombie')).toHaveLength(9);
});
