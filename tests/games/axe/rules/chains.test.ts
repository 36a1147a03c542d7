import { expect, test } from 'vitest';
import { squares, start } from '../support.js';

test('the first victim may be adjacent, and the chain may cross its own path', () => {
  const game = start('madmen', { madman: 'u21', zombie: 'u22 u19 u24', pack: 'l12' });
  expect(game.do('kill u21 u22 u19 u24').told).toEqual(['The madman Hob cut down 3 zombies, from u21 to u24.']);
});

test.each([
  ['kill s24 s25', 'A wall or a piece stands between s24 and s25.'],
  ['kill s24 s19', 'A wall or a piece stands between s24 and s19.'],
  ['kill s24 s22 s22', 'By then nobody else is on s22.'],
  ['kill s24 s22 w24', 'w24 is not in a straight line from s22.'],
  ['kill s24 w24', 'Ike on w24 is no victim: madmen spare each other.'],
])('%s: %s', (order, reason) => {
  expect(start('madmen', { madman: 's24 w24', zombie: 's25 s22 s19', pack: 'l12' }).why(order)).toBe(reason);
});

test('the third-last pack opens the way to a Campbell in the same chain', () => {
  const layout = { madman: 'u24', pack: 'u21 l12 ad12', campbell: 'x21 r24' };
  expect(squares(start('madmen', layout).do('kill u24 u21 x21'), 'campbell')).toEqual(['r24']);
  expect(start('madmen', layout).why('kill u24 r24')).toMatch(/while so many packs stand/);
  expect(start('madmen', layout, { options: { bloodlust: 3 } }).allows('kill u24 r24')).toBe(true);
});
