import { describe, expect, test } from 'vitest';
import { axe } from '../../../../src/games/axe/game.js';
import type { Team } from '../../../../src/games/axe/state.js';
import { type AxeTest, FIVE_IN_CENTRE, type Layout, SOUTHWEST_NEARLY_SHUT, start } from '../support.js';

const winners = ({ outcome }: AxeTest) => outcome?.winners ?? null;

describe('three players', () => {
  test('a Campbell needs a step to escape, from the rim', () => {
    const game = start('campbells', { campbell: 'u32', pack: 'l12' });
    expect(game.why('escape')).toMatch(/not at the rim/);
    expect(game.do('move u41').why('escape')).toMatch(/no step left/);
    expect(winners(start('campbells', { campbell: 'j10', pack: 'l12' }).do('escape'))).toEqual(['campbells']);
  });

  test('a pack walks one square and escapes, but only once no Campbell lives', () => {
    const layout = { pack: 'u40', madman: 'u21' };
    const game = start('zombies', layout);
    expect(game.why('move u38')).toBe('A pack goes only 1 square.');
    expect(game.do('move u41').why('escape')).toMatch(/cannot act again/);
    expect(winners(game.do('move u41; end; end; escape u41'))).toEqual(['zombies']);
    expect(start('zombies', { pack: 'u41', campbell: 'u21' }).why('escape')).toMatch(/^Packs stay put/);
    expect(start('zombies', { ...layout, zombie: 'u1' }).why('escape u1')).toMatch(/^Only a Campbell or a pack/);
  });

  test('with nobody to stop it, a pack marches out in the rounds that it would have taken', () => {
    const marched = start('zombies', { pack: 'u31' }).do('march');
    expect([winners(marched), marched.state.round]).toEqual([['zombies'], 12]);
    expect(winners(start('zombies', { pack: 'u31' }, { round: 50 }).do('march'))).toEqual(['zombies']);
    expect(start('zombies', { pack: 'u31' }, { round: 51 }).why('march')).toMatch(/needs 10 more rounds/);
    expect(start('zombies', { pack: 'u31', madman: 'l12' }).why('march')).toMatch(/only once no Campbell or madman/);
    const built = [...SOUTHWEST_NEARLY_SHUT, 'q15 e'];
    expect(start('zombies', { pack: 'l12' }, { built }).why('march')).toBe('The pack on l12 is walled in.');
  });

  test('the madmen win with the last pack and Campbell, if one of them lives', () => {
    const won = start('madmen', { madman: 'u24', pack: 'u21', campbell: 'x21', zombie: 'l12' }).do('kill u24 u21 x21');
    expect(winners(won)).toEqual(['madmen']);
    const overrun = start('madmen', { madman: 'u27', campbell: 'u21', zombie: `${FIVE_IN_CENTRE} r24` }).do(
      'kill u27 u21',
    );
    expect([winners(overrun), overrun.state.ending]).toEqual([[], 'nobody-left']);
  });

  test('the last round is played out, and then it is a draw', () => {
    const last = start('zombies', { pack: 'l12', campbell: 'u21', madman: 'x24' }, { round: 60 }).do('end; end');
    expect(last.turn).toBe('madmen');
    const over = last.do('end');
    expect([winners(over), over.state.ending]).toEqual([[], 'out-of-time']);
  });
});

describe('two players', () => {
  const layout = { campbell: 'j10', madman: 'u24', pack: 'u21' };
  const two = (turn: Team, pieces: Layout = layout) => start(turn, pieces, { players: 2 });

  test('the Campbells and the madmen are one sitting of one seat', () => {
    const game = two('campbells');
    const [first, second, third] = [game, game.do('end'), game.do('end; end')].map(
      ({ state }) => axe.status(state).awaited[0],
    );
    expect(first).toEqual({ seat: 'campbells', turn: '2', task: 'play the Campbells, then the madmen' });
    expect(second).toEqual({ seat: 'campbells', turn: '2', task: 'swing the madmen’s axes' });
    expect(third).toMatchObject({ seat: 'zombies', turn: '3' });
  });

  test('the madmen never attack Campbells', () => {
    expect(two('madmen', { ...layout, campbell: 'r24' }).why('kill u24 r24')).toBe('Ma on r24 is on your side.');
  });

  test('that seat needs both an escape and every zombie and pack dead, in either order', () => {
    expect(winners(two('campbells').do('escape'))).toBeNull();
    expect(winners(two('campbells').do('escape; kill u24 u21'))).toEqual(['campbells']);
    expect(winners(two('campbells', { ...layout, zombie: 'l12' }).do('escape; kill u24 u21'))).toBeNull();
    expect(winners(two('madmen').do('kill u24 u21'))).toBeNull();
    expect(winners(two('madmen').do('kill u24 u21; end; escape'))).toEqual(['campbells']);
  });

  test('a pack’s escape wins, or draws once a Campbell has got away', () => {
    expect(winners(two('zombies', { pack: 'u41', madman: 'u21' }).do('escape'))).toEqual(['zombies']);
    expect(winners(two('campbells', { ...layout, pack: 'u41' }).do('escape; end; escape'))).toEqual([]);
  });

  test('it is a draw as soon as neither side can win', () => {
    expect(two('campbells', { campbell: 'j10', pack: 'u21' }).do('escape').state.ending).toBe('stalemate');
    expect(two('madmen', { madman: 'u24', pack: 'u21' }).do('kill u21').state.ending).toBe('stalemate');
  });
});

describe.each([2, 3])('a position that none of %i players can win is a draw at once', (players) => {
  const built = [...SOUTHWEST_NEARLY_SHUT, 'q15 e'];

  test('every pack is walled in', () => {
    expect(start('zombies', { pack: 'l12' }, { players, built }).do('end').state.ending).toBe('stalemate');
    expect(start('zombies', { pack: 'l12 u21' }, { players, built }).do('end').outcome).toBeNull();
  });

  test('no pack can reach the rim in time', () => {
    expect(start('zombies', { pack: 'u31' }, { players, round: 50 }).do('move u32').outcome).toBeNull();
    expect(start('zombies', { pack: 'u31' }, { players, round: 50 }).do('end').state.ending).toBe('stalemate');
  });

  test('but a madman might yet chop a way out', () => {
    expect(start('zombies', { pack: 'l12', madman: 'u21' }, { players, built }).do('end').outcome).toBeNull();
  });
});
