import { expect, test } from 'vitest';
import { verbOf } from '../../../src/engine/orders/legality.js';
import { whyNothingFollows } from '../../../src/engine/orders/reasons.js';
import { order } from '../../../src/engine/verb.js';
import { axe } from '../../../src/games/axe/game.js';
import { RIM, squareOf } from '../../../src/games/axe/rules/house.js';
import { start } from '../../games/axe/support.js';
import * as rivals from '../../games/rivals/support.js';

const onRim = squareOf([...RIM][0]!);

test('a refusal is about the piece that came nearest to doing it', () => {
  const game = start('campbells', { campbell: `r18 s18 ${onRim}`, madman: 'x24' }).with((state) => {
    state.steps = 0;
  });
  const ofSis = game.why('escape sis');
  expect(game.why('escape')).toBe(ofSis);
  expect(whyNothingFollows(game.position(), verbOf(axe, order('escape')), [])).toBe(game.why('escape'));
});

test('an order that lacks its last word says what is missing', () => {
  const game = start('madmen', { campbell: 'u5', madman: 'u8 x24' });
  expect(game.why('kill hob')).toBe('Something is missing. Who is the next victim? After "kill u8", add u5.');
});

test('a refusal is about the hero whose go it is, though another is listed first', () => {
  const game = rivals
    .start([rivals.ana('a1'), rivals.bob('b1'), rivals.rex('h8')], rivals.WITH_CARDS)
    .do('activate Bob', [3])
    .do('move c2');
  expect(game.why('search')).toBe('Bob has moved, and cannot search in this go.');
});
