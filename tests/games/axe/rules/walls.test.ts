import { expect, test } from 'vitest';
import { type Layout, SIX_OUTSIDE, SOUTHWEST_NEARLY_SHUT, squares, start } from '../support.js';

test('only an open side between two rooms can be closed', () => {
  const game = start('campbells', { campbell: 'u21 s24', pack: 'l12' });
  expect(game.why('wall u21 n')).toMatch(/not between two rooms/);
  expect(game.why('wall s24 n')).toMatch(/already stands/);
  expect(game.why('wall s24 ne')).toMatch(/^Nothing is diagonal/);
});

test('a madman chops original and built walls, and a Campbell can build again', () => {
  const layout = { madman: 's25 u25', campbell: 's24', zombie: 'l13', pack: 'l12 ad12 l30' };
  const chopped = start('madmen', layout, { built: ['u24 north'] }).do('chop s25 s; chop u25 s');
  expect(chopped.state.walls).toEqual([{ at: 's24', side: 'north', change: 'chopped' }]);
  const rebuilt = start('madmen', layout).do('chop s25 s; end; end; wall s24 n');
  expect(rebuilt.state.walls).toEqual([{ at: 's24', side: 'north', change: 'built' }]);
  expect(start('madmen', layout).why('chop u25 s')).toMatch(/^No wall stands/);
});

test('a Campbell who is walled in dies and leaves no pack, unless a madman lives', () => {
  const layout = { campbell: 'q15 u21', pack: 'ad30', zombie: SIX_OUTSIDE };
  const nearlyShut = (more: Layout = {}) =>
    start('campbells', { ...layout, ...more }, { built: SOUTHWEST_NEARLY_SHUT });
  const shut = nearlyShut().do('wall q15 e; end');
  expect([squares(shut, 'campbell'), squares(shut, 'pack')]).toEqual([['u21'], ['ad30']]);
  expect(shut.told.at(-1)).toBe('Ma died, with no way out and no madman to chop one.');
  expect(squares(nearlyShut().do('end'), 'campbell')).toHaveLength(2);
  expect(squares(nearlyShut({ madman: 'x24' }).do('wall q15 e; end'), 'campbell')).toHaveLength(2);
});
