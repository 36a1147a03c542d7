import { expect, test } from 'vitest';
import { start } from '../support.js';

const layout = { pack: 'l12', campbell: 'u21', madman: 'x24' };

test('turns go round the three seats, and skip one with no piece', () => {
  const turns = ['end', 'end; end', 'end; end; end'].map((orders) => start('zombies', layout).do(orders).turn);
  expect(turns).toEqual(['campbells', 'madmen', 'zombies']);
  expect(start('campbells', { pack: 'l12', campbell: 'u21' }).do('end').state).toMatchObject({
    turn: 'zombies',
    round: 3,
  });
});

test('a seat gives only its own orders, to its own pieces', () => {
  expect(start('zombies', layout).why('shoot u21 n')).toMatch(/^Only the Campbells shoot/);
  expect(start('campbells', layout).why('move x24 x23')).toMatch(/^Hob on x24 is not one of the Campbells/);
});

test('the Campbells share their steps, and each has one shot or wall at any point', () => {
  const family = { campbell: 't20 v20', zombie: 't28 v14 u30', pack: 'l12' };
  const game = start('campbells', family).do('move ma t23; shoot ma n; move ma u24; shoot pa s; move pa v16');
  expect(game.state.steps).toBe(0);
  expect(game.why('move pa v15')).toMatch(/no step left/);
  expect(game.why('wall ma n')).toBe('Ma on u24 has no shot or wall left in this turn.');
  expect(start('campbells', family, { options: { dice: 2 } }).told).toEqual(['The Campbells rolled 3 and 3: 6 steps.']);
});

test.each(['move s24 s23', 'kill s24 s22', 'chop s24 n'])('after "%s" a madman has done', (first) => {
  const game = start('madmen', { madman: 's24', zombie: 's22', pack: 'l12' }).do(first);
  expect(game.why('move hob r23')).toMatch(/has had this turn’s one move, chain or chop/);
});
