import { describe, expect, test } from 'vitest';
import { cellOf, nearestEdge, yOf } from '../../../src/games/apocalypse/table/cells.js';
import { duel, grunts, squad, table } from './table.js';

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
    expect(game.first('spawned').edges.map(({ placed }) => placed)).toEqual([9, 18, 17, 8]);
    expect(game.unit('A').models.filter(({ at }) => yOf(at) >= 45).length).toBeGreaterThanOrEqual(9);
    expect(game.state.coming.east).toBe(0);
  });

  test('those that find no room are held back', () => {
    const game = duel([squad('men', 'x24', {}, { warlord: true })], {
      ...ZOMBIES_TURN,
      spawning: true,
      coming: { north: 200 },
    });
    expect(game.first('spawned').edges[0]).toMatchObject({ placed: 144, held: 63 });
    expect(game.state.coming.north).toBe(63);
  });

  test('hordes within 2″ merge under the larger name, but a locked one only with a locked one', () => {
    expect(duel([grunts('a1'), grunts('c1', 3), grunts('h1')]).state.units.map(({ name }) => name)).toEqual([
      'B',
      'C',
      'chief-1',
    ]);
    expect(duel([squad('men', 'a1'), grunts('b1'), grunts('c1')]).count('A')).toBe(1);
    expect(duel([squad('men', 'a1'), grunts('b1'), grunts('a2')]).count('A')).toBe(2);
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
  const preyOf = (pieces: object[]) => table(pieces).do('end', [], 1).first('hordes-moved').moves[0]!.prey;

  test('zombies move 4″ and one more for each player, and no more than the roll in terrain', () => {
    expect(
      table([squad('men', 'a1'), grunts('a30')])
        .do('end')
        .squares('A'),
    ).toEqual(['a25']);
    expect(
      table([squad('men', 'a1'), squad('others', 'b1', {}, { seat: 'player-2' }), grunts('a30')])
        .do('end; end')
        .squares('A'),
    ).toEqual(['a24']);
    const wood = (dice: number[]) =>
      table([squad('men', 'a1'), grunts('a30'), { kind: 'wood', at: 'a20', to: 'z30' }])
        .do('end', dice)
        .squares('A');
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
    expect(game.first('lost')).toMatchObject({ unit: { name: 'wall1' }, how: 'torn down' });
  });

  test('it never disengages, and Fleet re-rolls its charge', () => {
    expect(
      table([squad('men', 'a1', { a: 0 }), grunts('a2')])
        .do('end', [], 1)
        .all('hordes-moved'),
    ).toEqual([]);
    expect(
      table([squad('men', 'a1'), grunts('a14')])
        .do('end', [1, 5, 2], 1)
        .first('charged'),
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
    game.do('hunt a far; hold b; move c i25; end');
    expect(
      game
        .first('hordes-moved')
        .moves.map(({ unit, prey }) => [unit.name, prey])
        .toSorted(),
    ).toEqual([
      ['A', 'far'],
      ['D', 'near'],
    ]);
    expect(game.squares('B')).toEqual(['e20']);
  });
});

describe('the Plague', () => {
  const slain = (stats: object, piece = {}) =>
    duel([squad('men', 'j10', { a: 0, save: 7, ...stats }, piece), grunts('j11')]);

  test('counts wounds that were healed', () => {
    const game = slain({ w: 2, rules: ['regenerate', 'stubborn'] }).do('end', [1, 1, 5, 4, 1, 1, 1, 4]);
    expect(game.first('healed').wounds).toBe(1);
    expect(game.do('end', [1, 1, 5, 4, 5, 4, 3]).first('plague').risen).toHaveLength(1);
  });

  test('a Brute keeps its profile, at full wounds, and joins the horde as a zombie', () => {
    const game = slain({ slot: 'hq', ws: 7, w: 3, feelNoPain: 6 }, { lost: 2 }).do('end', [1, 1, 5, 4, 1]);
    expect([game.first('plague').risen, game.unit('A').models[1]!.lost]).toEqual([
      [{ name: 'men', at: 'j10' }],
      undefined,
    ]);
    expect(game.profile('A', 1)).toMatchObject({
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
    expect(game.do('end', [], 1).blows('A')?.attacks).toBe(2 + 1 + 1);
  });
});

describe('the First Zombie', () => {
  test('is summoned at an edge in round 1, and only with its option', () => {
    expect(duel([], ZOMBIES_TURN).why('summon a1')).toMatch(/firstZombie/);
    const game = duel([], { ...ZOMBIES_TURN, options: { firstZombie: true } });
    expect(game.why('summon j10')).toMatch(/within 3″/);
    expect(game.do('summon a1').profile('A')).toMatchObject({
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
    expect(game.why('summon a9')).toMatch(/once/);
    expect(table([], { ...ZOMBIES_TURN, options: { firstZombie: true } }).all('summoned')).toHaveLength(1);
  });

  test('moves 6″, regenerates on 4+, and strikes at its Initiative with no bonus or Fear', () => {
    expect(
      table([squad('men', 'a1'), first('a30', { lost: 2 })])
        .do('end', [4])
        .unit('A').models,
    ).toMatchObject([{ at: cellOf('a24'), lost: 1 }]);
    const game = duel([squad('men', 'a1'), first('a9')], ZOMBIES_TURN).do('end', [], 1);
    expect([game.clashes()[0]!.unit.name, game.blows('A')?.attacks, game.all('tested')]).toEqual(['A', 5, []]);
  });

  test('always passes its wounds on, and joins a horde unless told not to', () => {
    const game = duel([
      squad('men', 'j3', { weapons: [{ name: 'gun', type: 'assault', range: 24, strength: 8 }] }),
      first('j13'),
      grunts('j14'),
    ]);
    expect(game.do('shoot men a', [3, 4, 1]).squares('A')).toEqual(['j13']);
    expect(duel([first('j13'), grunts('j14')], { standing: { zombies: { 'first-zombie': 'alone' } } }).count('A')).toBe(
      1,
    );
  });

  test('alone, it runs down those who break', () => {
    const game = duel([squad('men', 'j10', { a: 0, w: 4, save: 7 }), first('j11')]);
    expect(game.do('end', [3, 2, 1, 1, 1, 1, 6, 6, 3, 4]).first('lost').how).toBe('run down');
  });
});

describe('psychic powers', () => {
  const psyker = (mastery = 1, more: object[] = [], extras = {}) =>
    duel([squad('seer', 'j3', { mastery, w: 3 }), grunts('j13', 3), ...more], { dice: [4], ...extras });

  test('there are no psykers without a zombie player', () => {
    expect(table([squad('seer', 'j3', { mastery: 1 }), grunts('j13')]).why('cast seer ward seer')).toMatch(
      /only in a game with a zombie player/,
    );
  });

  test('each side has the roll and its levels, and the First Zombie adds half of the survivors’', () => {
    expect(psyker(3).state.warpDice).toEqual({ survivors: 7, zombies: 4 });
    expect(psyker(3, [first('a40')]).state.warpDice.zombies).toBe(5);
  });

  test('a power needs its cost in 4s, is tried once, and is denied by as many 6s', () => {
    expect(psyker().do('cast seer mire a 3', [4, 3, 3]).first('cast').result).toBe('failed');
    expect(psyker().do('cast seer scorch a 2', [4, 5, 6, 1, 1, 1]).first('cast').result).toBe('worked');
    const game = psyker().do('cast seer scorch a 2', [4, 1, 6, 1, 1, 1]);
    expect([game.first('cast').result, game.state.warpDice]).toEqual(['denied', { survivors: 3, zombies: 0 }]);
    expect(game.why('cast seer scorch a')).toMatch(/already tried/);
  });

  test('scorch, ward and mire', () => {
    const scorched = psyker().do('cast seer scorch a 1', [4, 1, 1, 1, 1, 2], 2);
    expect([scorched.count('A'), scorched.state.coming.south]).toEqual([1, 0]);
    const warded = psyker().do('cast seer ward seer 1; end', [4]);
    expect(warded.profile('seer').invulnerable).toBe(4);
    expect(warded.do('hold a; end').profile('seer').invulnerable).toBe(7);
    expect(psyker().do('cast seer mire a 2; end', [4, 4], 1).why('move a j1')).toMatch(/can go 2.5″/);
  });

  test.each([
    [[1, 1, 1], { lost: 1 }],
    [[2], { lost: 1, forgotten: [expect.any(String)] }],
    [[3, 6], { lost: 1 }],
    [[4], { lost: 1 }],
    [[5, 6, 6], { lost: 1 }],
    [[6, 1, 1], { surgesUntil: 1 }],
    [[1, 6, 6], undefined],
  ])('the perils on %j', (dice, model) => {
    const game = psyker().do('cast seer ward seer 2', [6, 6, ...dice]);
    expect(game.state.units.find(({ name }) => name === 'seer')?.models[0]).toEqual(
      model && { kind: 4, at: cellOf('j3'), ...model },
    );
  });

  test('a Brute can cast', () => {
    const game = psyker(1, [{ kind: 'brute', model: 'seer', at: 'a3' }], {
      ...ZOMBIES_TURN,
      standing: { 'player-1': { deny: 'never' } },
    });
    expect(game.do('cast b scorch seer 1', [4, 1, 2, 1]).unit('seer').models[0]!.lost).toBe(1);
  });
});
