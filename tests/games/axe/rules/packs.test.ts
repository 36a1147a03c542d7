import { expect, test } from 'vitest';
import { FIVE_IN_CENTRE, start } from '../support.js';

test('a new zombie, and a pack that was a Campbell, wait for the next turn', () => {
  const game = start('zombies', { campbell: 'u21 ad30', zombie: `${FIVE_IN_CENTRE} q21`, pack: 'l12' });
  expect(game.do('spawn l12 m12').why('move m12 n12')).toMatch(/cannot act again/);
  expect(game.do('move q21 r21').why('spawn u21 u22')).toMatch(/cannot act again/);
  expect(game.do('move q21 r21; end; end').allows('spawn u21 u22')).toBe(true);
});

test('idle packs spawn by row and column, on their first free side', () => {
  const { told } = start('zombies', { pack: 'ad12 l17 m12 l12', zombie: 'l13', campbell: 'u21' }).do('end');
  expect(told[0]).toBe('4 new zombies rose, on l11, m13, ad13 and m17.');
});

test('a spawn that kills a madman frees the next pack', () => {
  const layout = { pack: 'l12 p16', zombie: 'k15 n14 q11', madman: 'p15', campbell: 'u21' };
  expect(start('zombies', layout).do('end').told.slice(0, 3)).toEqual([
    '1 new zombie rose, on l13.',
    'The southwest room was overrun by a crowd of 6: the madman Hob died.',
    '1 new zombie rose, on p17.',
  ]);
});
