import { describe, expect, test } from 'vitest';
import { rivals } from '../../../../src/games/rivals/game.js';
import { ASK, ana, bob, mapWith, rex, start, sue, zombie, zombiesIn } from '../support.js';

const ATTACK = 'activate Ana; move e5';
const PAIR = [ana('d5'), rex('e5')];
/** 4 steps, then Ana's dice and Rex's. */
const WIN_BY_4 = [4, 6, 3, 2, 1];
const LOSE_BY_3 = [4, 3, 1, 6, 2];
const DRAW = [4, 4, 1, 4, 2];

describe('a fight between heroes', () => {
  test('nothing else can be done until it is settled', () => {
    for (const order of ['end', 'done Ana', 'move e6', 'step north']) {
      expect(start(PAIR).do(ATTACK, WIN_BY_4).why(order)).toMatch(/not settled yet: push/);
    }
    expect(start(PAIR).do(ATTACK, DRAW).why('push north')).toMatch(/not settled yet: step/);
  });

  test('a winner moves on, and a loser loses the rest of its go', () => {
    expect(start(PAIR).do(`${ATTACK}; push east; move e8`, WIN_BY_4).piece({ name: 'Ana' })).toMatchObject({
      at: 'e8',
      stepsLeft: 0,
    });
    const armed = [ana('d5', { items: ['revolver'] }), rex('e5')];
    for (const order of ['move b6', 'shoot Ana Rex', 'activate Ana']) {
      expect(start(armed).do(ATTACK, LOSE_BY_3).why(order)).toBe('Ana’s go is over for this turn.');
    }
  });

  test.each([
    [true, false, { Ana: 'e5', Rex: 'e6' }, 'push north'],
    [false, true, { Ana: 'e6', Rex: 'e5' }, 'push north'],
    [true, true, { Ana: 'e6', Rex: 'e5' }, 'step north'],
  ])('a tie, where the attacker wins ties: %s, and the defender: %s', (mine, theirs, ends, order) => {
    const town = start([ana('d5', { winsTies: mine }), rex('e5', { winsTies: theirs })], ASK).do(
      `${ATTACK}; ${order}`,
      DRAW,
    );
    expect({ Ana: town.piece({ name: 'Ana' })?.at, Rex: town.piece({ name: 'Rex' })?.at }).toEqual(ends);
  });

  test('a draw sets off no item: nobody is beaten, and nobody wins', () => {
    const pieces = [ana('d5', { items: ['spade', 'axe'] }), rex('e5', { items: ['spade'] })];
    expect(start(pieces).do(`${ATTACK}; step north`, [4, 6, 6, 6, 1]).piece({ name: 'Rex' })).toMatchObject({
      wounds: 0,
    });
  });

  test('items work as against a zombie, and what would kill wounds', () => {
    const pieces = [ana('d5', { items: ['spade', 'axe'] }), rex('e5')];
    const town = start(pieces).do(`${ATTACK}; push north`, [4, 2, 1, 5, 3, 6, 1, 2]);
    expect(town.piece({ name: 'Rex' })).toMatchObject({ at: 'e6', wounds: 1 });
  });

  test('the loser’s pair wounds nobody', () => {
    expect(start(PAIR).do(`${ATTACK}; push east`, [4, 6, 1, 2, 2]).pieces()).toMatchObject([
      { wounds: 0 },
      { wounds: 0 },
    ]);
  });

  test('the step after a draw is free, even with no steps left, and passes no wall or rival', () => {
    expect(start(PAIR).do(`${ATTACK}; step east`, [1, 4, 1, 4, 2]).piece({ name: 'Ana' })).toMatchObject({ at: 'f5' });
    expect(
      start([...PAIR, sue('f5')])
        .do(ATTACK, DRAW)
        .why('step east'),
    ).toMatch(/blocks the way east/);
    expect(
      start(PAIR, mapWith({ walls: ['e5 east'] }))
        .do(ATTACK, DRAW)
        .why('step east'),
    ).toMatch(/blocks/);
    expect(
      start([...PAIR, bob('f5')])
        .do(`${ATTACK}; step east`, DRAW)
        .piece({ name: 'Ana' }),
    ).toMatchObject({ stepsLeft: 3 });
  });

  test('a step into zombies ends the movement, with no penalty', () => {
    const pieces = [...PAIR, zombie('f5')];
    expect(start(pieces).do(`${ATTACK}; step east`, DRAW).piece({ name: 'Ana' })).toMatchObject({
      down: false,
      stepsLeft: 0,
    });
    expect(zombiesIn(start(pieces).do(`${ATTACK}; step east; done`, [...DRAW, 5, 5, 1]))).toEqual({});
  });

  test('two heroes fight once a turn, but a team-mate may have a try, and so may the next turn', () => {
    const first = `${ATTACK}; step north`;
    expect(start(PAIR).do(first, DRAW).why('move e5')).toBe('Ana has already fought Rex in this turn.');
    const mate = start([...PAIR, bob('d4')]).do(`${first}; done; activate Bob; move e5; step south`, [
      ...DRAW,
      ...DRAW,
    ]);
    expect(mate.piece({ name: 'Bob' })).toMatchObject({ at: 'e4' });
    expect(
      start(PAIR)
        .do(`${first}; end; end; ${ATTACK}; push east`, [...DRAW, ...WIN_BY_4])
        .piece({ name: 'Rex' })?.at,
    ).toBe('i5');
  });

  test('one who dies is not pushed, and rises there', () => {
    const killed = start([ana('d5'), rex('e5', { wounds: 2 })]).do(ATTACK, [4, 6, 6, 2, 1]);
    expect(killed.pieces()).toMatchObject([
      { name: 'Ana', at: 'e5', stepsLeft: 3 },
      { kind: 'zombie', name: 'Rex', at: 'e5' },
    ]);
    const fallen = start([ana('d5', { wounds: 2 }), rex('e5')], ASK).do(ATTACK, [4, 2, 1, 6, 6]);
    expect(fallen.piece({ name: 'Ana' })).toMatchObject({ kind: 'zombie', at: 'e5' });
    expect(fallen.turn).toBe('team-2');
  });
});

describe('pushes', () => {
  test.each([
    ['the full distance', [], {}, 'east', 'i5'],
    ['less', [], {}, 'east 2', 'g5'],
    ['diagonally', [], {}, 'sw', 'a1'],
    ['up to a wall', [], { walls: ['g5 east'] }, 'east', 'g5'],
    ['through a door', [], { doors: ['f5 east'] }, 'east', 'i5'],
    ['diagonally up to a door', [], { doors: ['f6 east'] }, 'ne', 'f6'],
    ['up to a rival', [bob('h5')], {}, 'east', 'g5'],
    ['up to a team-mate', [sue('g5')], {}, 'east', 'f5'],
    ['up to the edge', [], { columns: 7 }, 'east', 'g5'],
    ['onto zombies', [zombie('g5')], {}, 'east', 'g5'],
  ])('%s', (_, more, map, words, to) => {
    expect(
      start([...PAIR, ...more], mapWith(map))
        .do(`${ATTACK}; push ${words}`, WIN_BY_4)
        .piece({ name: 'Rex' })?.at,
    ).toBe(to);
  });

  test('not by 0, nor where the first step is blocked', () => {
    expect(start(PAIR).do(ATTACK, WIN_BY_4).why('push east 0')).toBe('This push is of 1 to 4 spaces.');
    expect(
      start([...PAIR, sue('f5')])
        .do(ATTACK, WIN_BY_4)
        .why('push east'),
    ).toMatch(/blocks the way east/);
  });

  test('where every way is blocked the attacker goes back', () => {
    const cell = mapWith({ walls: ['e5 north', 'e5 east', 'e5 south'] });
    const pieces = [...PAIR, bob('d5')];
    expect(start(pieces, cell).do(ATTACK, WIN_BY_4).piece({ name: 'Ana' })).toMatchObject({ at: 'd5', stepsLeft: 3 });
    const lost = start([...pieces, zombie('d5')], { ...cell, ...ASK }).do(ATTACK, LOSE_BY_3);
    expect(lost.piece({ name: 'Ana' })).toMatchObject({ at: 'd5', stepsLeft: 0, down: true });
    expect(lost.turn).toBe('team-1');
  });
});

describe('down', () => {
  const onto = [...PAIR, zombie('f5', 2)];

  test('it fights with a die fewer as its go begins, then rolls to move, and is up', () => {
    const town = start(onto).do(`${ATTACK}; push east; end; activate Rex`, [...WIN_BY_4, 6, 1, 2, 3, 5]);
    expect(town.piece({ name: 'Rex' })).toMatchObject({ wounds: 1, down: false, stepsLeft: 5 });
    expect(town.told).toContain('Rex [6], getting up, fended off a zombie [1] on f5.');
  });

  test('a pushed attacker fights in the zombies’ turn, where latecomers bring no penalty, and then goes as usual', () => {
    const pieces = [...PAIR, zombie('c5'), zombie('b6')];
    const pushed = start(pieces, ASK).do(`${ATTACK}; push west; end`, LOSE_BY_3);
    expect(pushed.piece({ name: 'Ana' })).toMatchObject({ at: 'c5', down: true });
    const later = pushed.do('end; end; activate Ana', [6, 1, 5, 5, 1, 2]);
    expect(later.told.slice(1)).toEqual([
      'Ana [6], getting up, fended off a zombie [1] on c5.',
      'Ana [5 5] killed a zombie [1] on c5.',
      'Ana rolled [2] for 2 steps.',
    ]);
  });

  test('it keeps at least one die', () => {
    const { told } = start([ana('d5', { down: true, fightDice: 1 }), zombie('d5')]).do('end', [4, 3]);
    expect(told).toEqual(['Ana [4], getting up, fended off a zombie [3] on d5.']);
  });

  test('it has all its dice against a rival', () => {
    const pieces = [ana('d5'), rex('e5', { down: true }), zombie('e5')];
    expect(start(pieces).do(`${ATTACK}; push east`, WIN_BY_4).piece({ name: 'Rex' })).toMatchObject({
      at: 'i5',
      down: false,
    });
  });
});

describe('two defenders', () => {
  const three = [...PAIR, sue('e5')];
  const ends = (orders: string, dice: number[], pieces = three) =>
    start(pieces, ASK)
      .do(`${ATTACK}; ${orders}`, [4, ...dice])
      .pieces()
      .map(({ at, wounds }) => String(at) + '*'.repeat(Number(wounds)));

  test('their team is asked, off its turn', () => {
    const { state } = start(three, ASK).do(ATTACK, [4]);
    expect(rivals.status(state).awaited).toMatchObject([
      { seat: 'team-2', offTurn: true, task: 'choose who fights Ana' },
    ]);
    expect(start(three, ASK).do(ATTACK, [4]).why('team-1: end')).toMatch(/waits for team-2/);
    expect(start(three, ASK).do(ATTACK, [4]).why('defend Rex Rex')).toBe('Each hero fights only once.');
  });

  test('if one fights and loses, both are pushed and only that one is wounded', () => {
    expect(ends('defend Sue; push east', [5, 5, 3, 1])).toEqual(['e5', 'g5', 'g5*']);
  });

  test('any defender’s win pushes the attacker, and each fight can wound', () => {
    expect(ends('defend Rex Sue; push west', [6, 6, 1, 2, 2, 1, 4, 4])).toEqual(['c5*', 'e5*', 'e5']);
  });

  test('otherwise any win pushes both, by the larger difference', () => {
    expect(ends('defend Rex Sue; push east', [4, 1, 3, 1, 6, 1, 3, 1])).toEqual(['e5', 'h5', 'h5']);
    expect(ends('defend Rex Sue; push east', [4, 1, 4, 1, 5, 1, 3, 1])).toEqual(['e5', 'g5', 'g5']);
  });

  test('two draws are a draw', () => {
    expect(ends('defend Rex Sue; step north', [4, 1, 4, 1, 5, 1, 5, 1])).toEqual(['e6', 'e5', 'e5']);
  });

  test('the partner of one who dies is still pushed', () => {
    const pieces = [ana('d5'), rex('e5', { wounds: 2 }), sue('e5')];
    expect(ends('defend Rex; push east', [5, 5, 3, 1], pieces)).toEqual(['e5', 'g5', 'e5']);
  });
});

describe('standing orders', () => {
  test('by default both fight, and push the full distance back the way the attacker came', () => {
    const town = start([...PAIR, sue('e5')]).do(ATTACK, [4, 3, 1, 4, 1, 3, 1, 5, 1]);
    expect([town.turn, town.piece({ name: 'Ana' })?.at]).toEqual(['team-1', 'b5']);
    expect(town.told).toContain('By standing order, Orange had Rex and Sue fight.');
    expect(town.told.at(-1)).toBe('By standing order, Orange pushed Ana 3 west to b5.');
  });

  test.each([
    ['zombies', 'e3'],
    ['back', 'd5'],
    ['far', 'e8'],
  ])('push: %s', (push, to) => {
    const town = start([...PAIR, bob('c5'), zombie('e3')], {}, { standing: { 'team-2': { push } } });
    expect(town.do(ATTACK, LOSE_BY_3).piece({ name: 'Ana' })?.at).toBe(to);
  });

  test('where the way back is blocked, it goes as far as it can', () => {
    expect(
      start([...PAIR, bob('d5')])
        .do(ATTACK, LOSE_BY_3)
        .piece({ name: 'Ana' })?.at,
    ).toBe('e8');
  });

  test('only the better fighter', () => {
    const town = start([...PAIR, sue('e5', { winsTies: true })], {}, { standing: { 'team-2': { defend: 'best' } } });
    const { told } = town.do(ATTACK, LOSE_BY_3);
    expect(told).toContain('By standing order, Orange had Sue fight.');
  });
});
