import { describe, expect, test } from 'vitest';
import { axe } from '../../../src/games/axe/game.js';
import { FIVE_IN_CENTRE, play } from './support.js';

describe('three players', () => {
  test('a Campbell needs a step to escape, from the rim', () => {
    const layout = { campbell: 'u32', pack: 'l12' };
    expect(play('campbells', layout, 'escape').reason).toMatch(/not at the rim/);
    expect(play('campbells', layout, 'move u41; escape').reason).toMatch(/no step left/);
    expect(play('campbells', { ...layout, campbell: 'j10' }, 'escape').winners).toEqual(['campbells']);
  });

  test('a pack walks one square and escapes, but only once no Campbell lives', () => {
    const layout = { pack: 'u40', madman: 'u21' };
    expect(play('zombies', layout, 'move u38').reason).toBe('A pack goes only 1 square.');
    expect(play('zombies', layout, 'move u41; escape').refused?.index).toBe(1);
    expect(play('zombies', layout, 'move u41; end; end; escape u41').winners).toEqual(['zombies']);
    expect(play('zombies', { pack: 'u41', campbell: 'u21' }, 'escape').refused?.index).toBe(0);
    expect(play('zombies', { ...layout, zombie: 'u1' }, 'escape u1').reason).toMatch(/^Only a Campbell or a pack/);
  });

  test('with nobody to stop it, a pack marches out in the rounds that it would have taken', () => {
    expect(play('zombies', { pack: 'u31' }, 'march')).toMatchObject({ winners: ['zombies'], state: { round: 12 } });
    expect(play('zombies', { pack: 'u31' }, 'march', { round: 50 }).winners).toEqual(['zombies']);
    expect(play('zombies', { pack: 'u31' }, 'march', { round: 51 }).reason).toMatch(/needs 10 more rounds/);
    expect(play('zombies', { pack: 'u31', madman: 'l12' }, 'march').reason).toMatch(/only once no Campbell or madman/);
    const built = ['m17 n', 'n17 n', 'o17 n', 'q13 e', 'q14 e', 'q15 e'];
    expect(play('zombies', { pack: 'l12' }, 'march', { built }).reason).toBe('The pack on l12 is walled in.');
  });

  test('the madmen win with the last pack and Campbell, if one of them lives', () => {
    expect(
      play('madmen', { madman: 'u24', pack: 'u21', campbell: 'x21', zombie: 'l12' }, 'kill u24 u21 x21').winners,
    ).toEqual(['madmen']);
    const overrun = { madman: 'u27', campbell: 'u21', zombie: `${FIVE_IN_CENTRE} r24` };
    expect(play('madmen', overrun, 'kill u27 u21')).toMatchObject({ winners: [], ending: 'nobody-left' });
  });

  test('the last round is played out, and then it is a draw', () => {
    const layout = { pack: 'l12', campbell: 'u21', madman: 'x24' };
    expect(play('zombies', layout, 'end; end', { round: 60 }).turn).toBe('madmen');
    expect(play('zombies', layout, 'end; end; end', { round: 60 })).toMatchObject({
      winners: [],
      ending: 'out-of-time',
    });
  });
});

describe('two players', () => {
  const two = (...[turn, layout, orders]: Parameters<typeof play>) => play(turn, layout, orders, { players: 2 });
  const layout = { campbell: 'j10', madman: 'u24', pack: 'u21' };

  test('the Campbells and the madmen are one sitting of one seat', () => {
    const [first, second, third] = ['', 'end', 'end; end'].map(
      (orders) => axe.status(two('campbells', layout, orders).state).awaited[0],
    );
    expect(first).toEqual({ seat: 'campbells', turn: '2', task: 'play the Campbells, then the madmen' });
    expect(second).toEqual({ seat: 'campbells', turn: '2', task: 'swing the madmen’s axes' });
    expect(third).toMatchObject({ seat: 'zombies', turn: '3' });
  });

  test('the madmen never attack Campbells', () => {
    expect(two('madmen', { ...layout, campbell: 'r24' }, 'kill u24 r24').reason).toBe('Ma on r24 is on your side.');
  });

  test('that seat needs both an escape and every zombie and pack dead, in either order', () => {
    expect(two('campbells', layout, 'escape').winners).toBeNull();
    expect(two('campbells', layout, 'escape; kill u24 u21').winners).toEqual(['campbells']);
    expect(two('campbells', { ...layout, zombie: 'l12' }, 'escape; kill u24 u21').winners).toBeNull();
    expect(two('madmen', layout, 'kill u24 u21').winners).toBeNull();
    expect(two('madmen', layout, 'kill u24 u21; end; escape').winners).toEqual(['campbells']);
  });

  test('a pack’s escape wins, or draws once a Campbell has got away', () => {
    expect(two('zombies', { pack: 'u41', madman: 'u21' }, 'escape').winners).toEqual(['zombies']);
    expect(two('campbells', { ...layout, pack: 'u41' }, 'escape; end; escape').winners).toEqual([]);
  });

  test('it is a draw as soon as neither side can win', () => {
    expect(two('campbells', { campbell: 'j10', pack: 'u21' }, 'escape').ending).toBe('stalemate');
    expect(two('madmen', { madman: 'u24', pack: 'u21' }, 'kill u21').ending).toBe('stalemate');
  });
});
