import { describe, expect, test } from 'vitest';
import { axe } from '../../../src/games/axe/game.js';
import { testCases } from '../../support/rules.js';
import { FIVE_IN_CENTRE, play, SIX_OUTSIDE } from './support.js';

describe('named cases', () => testCases(axe, new URL('cases.yaml', import.meta.url)));

describe('turns', () => {
  test('go round the three seats, and skip one with no piece', () => {
    const layout = { pack: 'l12', campbell: 'u21', madman: 'x24' };
    expect(['end', 'end; end', 'end; end; end'].map((orders) => play('zombies', layout, orders).turn)).toEqual([
      'campbells',
      'madmen',
      'zombies',
    ]);
    expect(play('campbells', { pack: 'l12', campbell: 'u21' }, 'end').state).toMatchObject({
      turn: 'zombies',
      round: 3,
    });
  });

  test('a seat gives only its own orders, to its own pieces', () => {
    const layout = { pack: 'l12', campbell: 'u21', madman: 'x24' };
    expect(play('zombies', layout, 'shoot u21 n').reason).toMatch(/^Only the Campbells shoot/);
    expect(play('campbells', layout, 'move x24 x23').reason).toMatch(/^Hob on x24 is not one of the Campbells/);
  });

  test('the Campbells share their steps, and each has one deed at any point', () => {
    const layout = { campbell: 't20 v20', zombie: 't28 v14 u30', pack: 'l12' };
    const orders = 'move ma t23; shoot ma n; move ma u24; shoot pa s; move pa v16';
    expect(play('campbells', layout, orders)).toMatchObject({ refused: null, state: { steps: 0 } });
    expect(play('campbells', layout, `${orders}; move pa v15`).reason).toMatch(/no step left/);
    expect(play('campbells', layout, `${orders}; wall ma n`).reason).toBe(
      'Ma on u24 has had this turn’s one shot or wall.',
    );
    expect(play('campbells', layout, '', { options: { dice: 2 } }).told).toEqual([
      'The Campbells rolled 3 and 3: 6 steps.',
    ]);
  });

  test.each(['move s24 s23', 'kill s24 s22', 'chop s24 n'])('after "%s" a madman has done', (first) => {
    const { reason } = play('madmen', { madman: 's24', zombie: 's22', pack: 'l12' }, `${first}; move hob r23`);
    expect(reason).toMatch(/has had this turn’s one move, chain or chop/);
  });
});

describe('moving', () => {
  test.each([
    ['move u21 u24', 'A zombie goes only 1 or 2 squares.'],
    ['move u21 v22', 'v22 is not in a straight line from u21.'],
    ['move u21 s21', 'A wall or a piece stands between u21 and s21.'],
    ['move u21 t21', 't21 is taken by Ma.'],
    ['move u21 a1', 'a1 is off the board.'],
    ['move u21 u22; move u22 u23', 'The zombie on u22 cannot act again until your next turn.'],
    ['move l12 l13', 'Packs stay put while a Campbell is on the board.'],
  ])('%s: %s', (orders, reason) => {
    expect(play('zombies', { zombie: 'u21', campbell: 't21', pack: 'l12' }, orders).reason).toBe(reason);
  });

  test('a Campbell goes round an overrun room', () => {
    const layout = { campbell: 'q21', zombie: FIVE_IN_CENTRE, pack: 'x23' };
    expect(play('campbells', layout, 'move y21').reason).toBe('y21 is 28 steps away, and the Campbells have 9 left.');
    expect(play('campbells', layout, 'move y21', { options: { threshold: 7 } }).refused).toBeNull();
  });
});

describe('packs', () => {
  test('a new zombie, and a pack that was a Campbell, wait for the next turn', () => {
    const layout = { campbell: 'u21 ad30', zombie: `${FIVE_IN_CENTRE} q21`, pack: 'l12' };
    expect(play('zombies', layout, 'spawn l12 m12; move m12 n12').refused?.index).toBe(1);
    expect(play('zombies', layout, 'move q21 r21; spawn u21 u22').refused?.index).toBe(1);
    expect(play('zombies', layout, 'move q21 r21; end; end; spawn u21 u22').refused).toBeNull();
  });

  test('idle packs spawn by row and column, on their first free side', () => {
    const { told } = play('zombies', { pack: 'ad12 l17 m12 l12', zombie: 'l13', campbell: 'u21' }, 'end');
    expect(told[0]).toBe('4 new zombies rose, on l11, m13, ad13 and m17.');
  });

  test('a spawn that kills a madman frees the next pack', () => {
    const layout = { pack: 'l12 p16', zombie: 'k15 n14 q11', madman: 'p15', campbell: 'u21' };
    expect(play('zombies', layout, 'end').told.slice(0, 3)).toEqual([
      '1 new zombie rose, on l13.',
      'The southwest room was overrun by 6: the madman Hob died.',
      '1 new zombie rose, on p17.',
    ]);
  });
});

describe('the horde', () => {
  const layout = { zombie: 'u27 u28 n21 u35', pack: 'l12', campbell: 'ad12' };

  test.each([
    ['horde north centre', 'u25 u26 n21 u35'],
    ['horde t30 center', 'u25 u26 n21 u35'],
    ['horde house centre', 'u25 u26 p21 u35'],
    ['horde all u21', 'u25 u26 p21 u33'],
    ['horde n out', 'u29 u30 n21 u35'],
    ['move u27 t27; horde north centre', 't27 u26 n21 u35'],
  ])('%s', (orders, squares) => {
    expect(play('zombies', layout, orders).squares('zombie').join(' ')).toBe(squares);
  });

  test('goes by the doorways, and a zombie that cannot get closer keeps its act', () => {
    const { squares, refused } = play('zombies', { ...layout, zombie: 'r25 u21' }, 'horde all centre; move u21 u22');
    expect([refused, squares('zombie')]).toEqual([null, ['t25', 'u22']]);
    expect(play('zombies', { ...layout, zombie: 'u21' }, 'horde all centre').reason).toMatch(/^None of those/);
  });

  test('those in the room make way at its doorways', () => {
    const { squares, told } = play('zombies', { ...layout, zombie: 'u24 u25' }, 'horde all centre');
    expect(squares('zombie')).toEqual(['w24', 'u23']);
    expect(told).toEqual(['2 zombies shambled towards the centre room.']);
  });

  test('of two moves as close, it takes the one apart from other zombies', () => {
    expect(play('zombies', { ...layout, zombie: 's19 r21' }, 'move r21 s21; horde all w23').squares('zombie')[0]).toBe(
      'u19',
    );
    const beside = { ...layout, zombie: 's19 r22' };
    expect(play('zombies', beside, 'move r22 r23; horde all w23').squares('zombie')[0]).toBe('s21');
    expect(play('zombies', beside, 'move r22 r21; horde all w23').squares('zombie')[0]).toBe('u19');
  });
});

describe('shots', () => {
  const pack = 'ad12';

  test('a blast passes through the living, but not through a wall', () => {
    const layout = { campbell: 's19 t24', zombie: 's24 s25 v24', madman: 'u24', pack };
    expect(play('campbells', layout, 'shoot s19 n').told[1]).toBe(
      'Ma fired at s24, killing 2 zombies, Pa and the madman Hob.',
    );
  });

  test('a lone pack dies, and takes an adjacent shooter with it', () => {
    const layout = { campbell: 's19 w19', pack: `s20 w22 ${pack}` };
    const { squares } = play('campbells', layout, 'shoot w19 n; shoot s19 n');
    expect([squares('campbell'), squares('pack')]).toEqual([['w19'], [pack]]);
  });

  test('a corner window covers two sides, and a corner square lies on both', () => {
    const layout = { campbell: 'k31 k12 n21', zombie: 'u35 c21 j32 u5', pack };
    for (const orders of ['window k31 u35', 'window k31 c21', 'window k12 j32']) {
      expect(play('campbells', layout, orders).refused).toBeNull();
    }
    expect(play('campbells', layout, 'window k31 u5').reason).toMatch(/outside, north or west of the house/);
    expect(play('campbells', layout, 'window n21 c21').reason).toMatch(/is not at a window/);
  });

  test('the truce can be made longer', () => {
    const layout = { campbell: 'u20', madman: 'u24', pack };
    expect(play('campbells', layout, 'shoot n').refused).toBeNull();
    expect(play('campbells', layout, 'shoot n', { options: { truce: 2 } }).reason).toMatch(/until round 3/);
  });
});

describe('walls', () => {
  test('only an open side between two rooms can be closed', () => {
    const layout = { campbell: 'u21 s24', pack: 'l12' };
    expect(play('campbells', layout, 'wall u21 n').reason).toMatch(/not between two rooms/);
    expect(play('campbells', layout, 'wall s24 n').reason).toMatch(/already stands/);
    expect(play('campbells', layout, 'wall s24 ne').reason).toMatch(/^Nothing is diagonal/);
  });

  test('a madman chops original and built walls, and a Campbell can build again', () => {
    const layout = { madman: 's25 u25', campbell: 's24', zombie: 'l13', pack: 'l12 ad12 l30' };
    const chopped = play('madmen', layout, 'chop s25 s; chop u25 s', { built: ['u24 north'] });
    expect(chopped.state.walls).toEqual([{ at: 's24', side: 'north', change: 'chopped' }]);
    const rebuilt = play('madmen', layout, 'chop s25 s; end; end; wall s24 n');
    expect(rebuilt.state.walls).toEqual([{ at: 's24', side: 'north', change: 'built' }]);
    expect(play('madmen', layout, 'chop u25 s').reason).toMatch(/^No wall stands/);
  });

  test('a Campbell who is walled in dies and leaves no pack, unless a madman lives', () => {
    const built = ['m17 n', 'n17 n', 'o17 n', 'q13 e', 'q14 e'];
    const layout = { campbell: 'q15 u21', pack: 'ad30', zombie: SIX_OUTSIDE };
    const { squares, told } = play('campbells', layout, 'wall q15 e; end', { built });
    expect([squares('campbell'), squares('pack')]).toEqual([['u21'], ['ad30']]);
    expect(told.at(-1)).toBe('Ma died, with no way out and no madman to chop one.');
    expect(play('campbells', layout, 'end', { built }).squares('campbell')).toHaveLength(2);
    expect(
      play('campbells', { ...layout, madman: 'x24' }, 'wall q15 e; end', { built }).squares('campbell'),
    ).toHaveLength(2);
  });
});

describe('chains', () => {
  test('the first victim may be adjacent, and the chain may cross its own path', () => {
    const layout = { madman: 'u21', zombie: 'u22 u19 u24', pack: 'l12' };
    expect(play('madmen', layout, 'kill u21 u22 u19 u24').told).toEqual([
      'The madman Hob cut down 3 zombies, from u21 to u24.',
    ]);
  });

  test.each([
    ['kill s24 s25', 'A wall or a piece stands between s24 and s25.'],
    ['kill s24 s19', 'A wall or a piece stands between s24 and s19.'],
    ['kill s24 s22 s22', 'By then nobody else is on s22.'],
    ['kill s24 s22 w24', 'w24 is not in a straight line from s22.'],
    ['kill s24 w24', 'Ike on w24 is no victim: madmen spare each other.'],
  ])('%s: %s', (orders, reason) => {
    expect(play('madmen', { madman: 's24 w24', zombie: 's25 s22 s19', pack: 'l12' }, orders).reason).toBe(reason);
  });

  test('the third-last pack opens the way to a Campbell in the same chain', () => {
    const layout = { madman: 'u24', pack: 'u21 l12 ad12', campbell: 'x21 r24' };
    expect(play('madmen', layout, 'kill u24 u21 x21').squares('campbell')).toEqual(['r24']);
    expect(play('madmen', layout, 'kill u24 r24').refused?.index).toBe(0);
    expect(play('madmen', layout, 'kill u24 r24', { options: { bloodlust: 3 } }).refused).toBeNull();
  });
});
