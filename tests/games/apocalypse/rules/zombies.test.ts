import { describe, expect, test } from 'vitest';
import { cellOf, nearestEdge, yOf } from '../../../../src/games/apocalypse/rules/board/cells.js';
import { blowsOf, clashesOf, countOf, duel, grunts, profileOf, squad, squaresOf, table, unitOf } from '../table.js';

const ZOMBIES_TURN = { turn: 'zombies' };
const first = (at: string, more = {}) => ({ kind: 'first-zombie', at, ...more });

describe('spawning and hordes', () => {
  test('each edge gets 2D6, the players times the round, and what noise drew', () => {
    const pieces = [
      squad('men', 'x24', {}, { warlord: true }),
      squad('others', 'x25', {}, { warlord: true, seat: 'player-2' }),
    ];
    const game = duel(pieces, {
      ...ZOMBIES_TURN,
      spawning: true,
      round: 3,
      coming: { east: 5 },
      dice: [1, 2, 3, 4, 5, 6, 1, 1],
    });
    expect(game.events('spawned')[0]!.edges.map(({ placed }) => placed)).toEqual([9, 18, 17, 8]);
    expect(unitOf(game, 'A').models.filter(({ at }) => yOf(at) >= 45).length).toBeGreaterThanOrEqual(9);
    expect(game.state.coming.east).toBe(0);
  });

  test('those that find no room are held back', () => {
    const game = duel([squad('men', 'x24', {}, { warlord: true })], {
      ...ZOMBIES_TURN,
      spawning: true,
      coming: { north: 200 },
    });
    expect(game.events('spawned')[0]!.edges[0]).toMatchObject({ placed: 144, held: 63 });
    expect(game.state.coming.north).toBe(63);
  });

  test('hordes within 2″ merge under the larger name, but a locked one only with a locked one', () => {
    expect(duel([grunts('a1'), grunts('c1', 3), grunts('h1')]).state.units.map(({ name }) => name)).toEqual([
      'B',
      'C',
      'chief-1',
    ]);
    expect(countOf(duel([squad('men', 'a1'), grunts('b1'), grunts('c1')]), 'A')).toBe(1);
    expect(countOf(duel([squad('men', 'a1'), grunts('b1'), grunts('a2')]), 'A')).toBe(2);
  });

  test('the nearest edge', () => {
    expect(['x40', 'ao24', 'x3', 'c24'].map((square) => nearestEdge(cellOf(square)))).toEqual([
      'north',
      'east',
      'south',
      'west',
    ]);
  });
});

describe('the automaton', () => {
  const preyOf = (pieces: object[]) => table(pieces).do('end', [], 1).events('hordes-moved')[0]!.moves[0]!.prey;

  test('zombies move 4″ and one more for each player, and no more than the roll in terrain', () => {
    expect(squaresOf(table([squad('men', 'a1'), grunts('a30')]).do('end'), 'A')).toEqual(['a25']);
    expect(
      squaresOf(
        table([squad('men', 'a1'), squad('others', 'b1', {}, { seat: 'player-2' }), grunts('a30')]).do('end; end'),
        'A',
      ),
    ).toEqual(['a24']);
    const wood = (dice: number[]) =>
      squaresOf(
        table([squad('men', 'a1'), grunts('a30'), { kind: 'wood', at: 'a20', to: 'z30' }]).do('end', dice),
        'A',
      );
    expect([wood([1, 2]), wood([6, 6])]).toEqual([['a28'], ['a25']]);
  });

  test('it goes for the nearest unit by the way round', () => {
    const pieces = [grunts('j10'), squad('near', 'j16'), squad('far', 'j1')];
    expect(preyOf(pieces)).toBe('near');
    expect(preyOf([...pieces, { kind: 'building', at: 'a13', to: 'r13' }])).toBe('far');
  });

  test('it passes over a unit that most of the horde could not reach', () => {
    const horde = [grunts('j20', 1, { horde: 'A' }), grunts('j10', 5, { horde: 'A' })];
    expect(preyOf([...horde, squad('near', 'j24'), squad('far', 'j1')])).toBe('far');
  });

  test('it tears down a barricade when there is no way in', () => {
    const pen = [
      { kind: 'barricade', at: 'a5' },
      { kind: 'barricade', at: 'f1', upright: true },
    ];
    const game = table([squad('men', 'b2', {}, { warlord: true }), ...pen, grunts('c10', 6)]).do('end', [], 4);
    expect(game.events('lost')[0]!).toMatchObject({ unit: { name: 'wall1' }, how: 'torn down' });
  });

  test('it never disengages, and Fleet re-rolls its charge', () => {
    expect(
      table([squad('men', 'a1', { a: 0 }), grunts('a2')])
        .do('end', [], 1)
        .events('hordes-moved'),
    ).toEqual([]);
    expect(
      table([squad('men', 'a1'), grunts('a14')])
        .do('end', [1, 5, 2], 1)
        .events('charged')[0]!,
    ).toMatchObject({ needed: 7, reached: true });
  });
});

describe('a zombie player', () => {
  test('steers some hordes, and the automaton moves the rest', () => {
    const game = duel(
      [squad('near', 'a1'), squad('far', 'q40'), grunts('a20'), grunts('e20'), grunts('i20'), grunts('m14')],
      ZOMBIES_TURN,
    );
    expect(game.why('charge a near')).toMatch(/hunt/);
    const ended = game.do('hunt a far; hold b; move c i25; end');
    expect(
      ended
        .events('hordes-moved')[0]!
        .moves.map(({ unit, prey }) => [unit.name, prey])
        .toSorted(),
    ).toEqual([
      ['A', 'far'],
      ['D', 'near'],
    ]);
    expect(squaresOf(ended, 'B')).toEqual(['e20']);
  });
});

describe('the Plague', () => {
  const slain = (stats: object, piece = {}) =>
    duel([squad('men', 'j10', { a: 0, save: 7, ...stats }, piece), grunts('j11')]);

  test('counts wounds that were healed', () => {
    const game = slain({ w: 2, rules: ['regenerate', 'stubborn'] }).do('end', [1, 1, 5, 4, 1, 1, 1, 4]);
    expect(game.events('healed')[0]!.wounds).toBe(1);
    expect(game.do('end', [1, 1, 5, 4, 5, 4, 3]).events('plague')[0]!.risen).toHaveLength(1);
  });

  test('a Brute keeps its profile, at full wounds, and joins the horde as a zombie', () => {
    const game = slain({ slot: 'hq', ws: 7, w: 3, feelNoPain: 6 }, { lost: 2 }).do('end', [1, 1, 5, 4, 1]);
    expect([game.events('plague')[0]!.risen, unitOf(game, 'A').models[1]!.lost]).toEqual([
      [{ name: 'men', at: 'j10' }],
      undefined,
    ]);
    expect(profileOf(game, 'A', 1)).toMatchObject({
      nature: 'brute',
      ws: 7,
      w: 3,
      bs: 0,
      feelNoPain: 4,
      rules: ['armourbane', 'fearless', 'fleet', 'slow-and-purposeful'],
    });
  });

  test('a risen HQ counts as charging, for Hammer of Wrath but no extra attack', () => {
    const lord = squad('lord', 'j10', { slot: 'hq', save: 7, rules: ['hammer-of-wrath'] });
    const game = duel([lord, squad('men', 'k9', { a: 0, w: 4 }), grunts('j11')]).do('end', [1, 1, 1, 5, 4], 1);
    expect(blowsOf(game.do('end', [], 1), 'A')?.attacks).toBe(2 + 1 + 1);
  });
});

describe('the First Zombie', () => {
  test('is summoned at an edge in round 1, and only with its option', () => {
    expect(duel([], ZOMBIES_TURN).why('summon a1')).toMatch(/firstZombie/);
    const game = duel([], { ...ZOMBIES_TURN, options: { firstZombie: true } });
    expect(game.why('summon j10')).toMatch(/within 3″/);
    const summoned = game.do('summon a1');
    expect(profileOf(summoned, 'A')).toMatchObject({
      ws: 6,
      bs: 0,
      s: 6,
      t: 6,
      w: 5,
      i: 5,
      a: 5,
      ld: 10,
      save: 3,
      invulnerable: 3,
    });
    expect(summoned.why('summon a9')).toMatch(/once/);
    expect(table([], { ...ZOMBIES_TURN, options: { firstZombie: true } }).events('summoned')).toHaveLength(1);
  });

  test('moves 6″, regenerates on 4+, and strikes at its Initiative with no bonus or Fear', () => {
    expect(unitOf(table([squad('men', 'a1'), first('a30', { lost: 2 })]).do('end', [4]), 'A').models).toMatchObject([
      { at: cellOf('a24'), lost: 1 },
    ]);
    const game = duel([squad('men', 'a1'), first('a9')], ZOMBIES_TURN).do('end', [], 1);
    expect([clashesOf(game)[0]!.unit.name, blowsOf(game, 'A')?.attacks, game.events('tested')]).toEqual(['A', 5, []]);
  });

  test('always passes its wounds on, and joins a horde unless told not to', () => {
    const game = duel([
      squad('men', 'j3', { weapons: [{ name: 'gun', type: 'assault', range: 24, strength: 8 }] }),
      first('j13'),
      grunts('j14'),
    ]);
    expect(squaresOf(game.do('shoot men a', [3, 4, 1]), 'A')).toEqual(['j13']);
    expect(
      countOf(duel([first('j13'), grunts('j14')], { standing: { zombies: { 'first-zombie': 'alone' } } }), 'A'),
    ).toBe(1);
  });

  test('alone, it runs down those who break', () => {
    const game = duel([squad('men', 'j10', { a: 0, w: 4, save: 7 }), first('j11')]);
    expect(game.do('end', [3, 2, 1, 1, 1, 1, 6, 6, 3, 4]).events('lost')[0]!.how).toBe('run down');
  });
});
