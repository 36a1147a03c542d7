import { describe, expect, test } from 'vitest';
import { zones } from '../../../../src/games/zones/game.js';
import { abomination, ann, bob, cat, fat, house, listed, runner, start, walker, who, zombiesIn } from '../support.js';

const holding = (at: string, ...hands: string[]) => ann(at, { hands });
const sixes = (count: number) => Array(count).fill(6);

describe('weapons', () => {
  test.each([
    ['pan', 0, 1, 6, 1, false],
    ['crowbar', 0, 1, 4, 1, false],
    ['axe', 0, 1, 4, 2, false],
    ['machete', 0, 2, 4, 2, false],
    ['chainsaw', 0, 5, 5, 2, true],
    ['pistol', 1, 2, 4, 1, true],
    ['smg', 1, 6, 5, 1, true],
    ['shotgun', 1, 2, 4, 2, true],
    ['rifle', 3, 1, 3, 1, true],
  ])('%s: range %i, %i dice at %i+, damage %i, noisy %s', (weapon, range, count, precision, damage, noisy) => {
    const zone = `${'abcd'[range]}1`;
    const order = range > 0 ? `shoot ${weapon} ${zone}` : `melee ${weapon}`;
    const dice = [precision, ...Array(count - 1).fill(precision - 1)];
    const hit = start([holding('a1', weapon), walker(zone, 2)]).do(order, dice);
    expect([hit.rolled, zombiesIn(hit), listed(hit, 'noise')]).toEqual([
      count,
      [`${zone} 1 walker`],
      noisy ? ['a1 1 noise'] : [],
    ]);
    expect(zombiesIn(start([holding('a1', weapon), walker(zone)]).do(order, dice.with(0, precision - 1)))).toHaveLength(
      1,
    );
    expect(zombiesIn(start([holding('a1', weapon), fat(zone)]).do(order, sixes(count)))).toHaveLength(
      damage < 2 ? 1 : 0,
    );
    expect(zombiesIn(start([holding('a1', weapon), abomination(zone)]).do(order, sixes(count)))).toHaveLength(1);
    expect(start([holding('a1', weapon)]).allows(`shoot ${weapon} ${'bcde'[range]}1`)).toBe(false);
  });

  test('work only in hand, and by the right verb', () => {
    const pieces = [ann('a1', { hands: ['pistol'], reserve: ['axe'] }), walker('a1')];
    expect(start(pieces).why('melee axe')).toBe('The axe is in reserve: equip it first.');
    expect(start(pieces).why('melee pistol')).toBe('With the pistol you shoot.');
    expect(start([holding('a1', 'axe'), walker('b1')]).why('melee axe')).toBe('There is no zombie with Ann on a1.');
  });

  test('with doubles: pair, only two attack twice', () => {
    const rolled = (...hands: string[]) =>
      start([holding('a1', ...hands), walker('a1')], { options: { doubles: 'pair' } }).do('melee machete', [], 6)
        .rolled;
    expect([rolled('machete'), rolled('machete', 'machete')]).toEqual([1, 2]);
  });

  test('ammo adds a die to a shot', () => {
    const pieces = [ann('a1', { hands: ['rifle'], reserve: ['ammo'] }), walker('b1', 3)];
    expect(zombiesIn(start(pieces).do('shoot rifle b1', sixes(2)))).toEqual(['b1 1 walker']);
  });

  test('a molotov kills everything without a roll, and is used up', () => {
    const pieces = [holding('a1', 'molotov'), bob('b1', { reserve: ['vest'] }), abomination('b1'), runner('b1', 2)];
    expect(start(pieces).preview('shoot Ann molotov b1').ask).toBe('always');
    expect(start(pieces).do('shoot Ann molotov b1').pieces()).toMatchObject([{ name: 'Ann', hands: [], xp: 7 }]);
    expect(who(start(pieces).do('shoot Ann molotov a1'), 'Ann')).toBeUndefined();
  });
});

describe('melee', () => {
  const pieces = [holding('a1', 'chainsaw'), bob('a1'), abomination('a1'), fat('a1'), runner('a1', 2), walker('a1', 2)];
  const left = (kinds: string) => start(pieces).do(`melee Ann chainsaw ${kinds}`, [5, 5, 1, 1, 1]);

  test('hits the most dangerous that it can kill, and never a friend', () => {
    expect(zombiesIn(left(''))).toEqual(['a1 2 walker', 'a1 1 runner', 'a1 1 abomination']);
    expect(who(left(''), 'Bob')?.wounds).toBe(0);
  });

  test('or those named, the last of them again', () => {
    expect(zombiesIn(left('walker'))).toEqual(['a1 2 runner', 'a1 1 fat', 'a1 1 abomination']);
    expect(zombiesIn(left('walker runner'))).toEqual(['a1 1 walker', 'a1 1 runner', 'a1 1 fat', 'a1 1 abomination']);
    expect(zombiesIn(left('fat'))).toEqual(zombiesIn(left('')));
    expect(start(pieces).allows('melee Ann chainsaw fat fat')).toBe(false);
  });

  test('damage 3 kills the abomination, for 5 experience', () => {
    expect(
      start([holding('a1', 'sledge'), abomination('a1')])
        .do('melee sledge', sixes(1))
        .pieces(),
    ).toMatchObject([{ xp: 5 }]);
  });
});

describe('shooting', () => {
  test('sight runs along streets and into one room', () => {
    const map = {
      rows: ['AA..BB'],
      doors: ['b1 c1', 'd1 e1'].map((pair) => ({ between: pair.split(' '), open: true })),
    };
    const standing = (from: string) => start([holding(from, 'rifle')], { map });
    const sees = (from: string, to: string) => standing(from).allows(`shoot rifle ${to}`);
    const reason = (from: string, to: string) => standing(from).why(`shoot rifle ${to}`);
    expect([sees('b1', 'e1'), sees('a1', 'b1'), sees('d1', 'b1')]).toEqual([true, true, true]);
    expect([reason('a1', 'c1'), reason('d1', 'f1')]).toEqual([
      'Ann cannot see c1 from a1.',
      'Ann cannot see f1 from d1.',
    ]);
    expect(reason('c1', 'c1')).toBe('c1 is at range 0, and the rifle reaches 1 to 3.');
    expect(start([holding('a1', 'rifle')], { map: house(false) }).why('shoot rifle a2')).toMatch(/cannot see/);
  });

  test('friends take every hit until they are dead, but not the shooter', () => {
    const pieces = [holding('a1', 'smg'), bob('a1'), cat('a1', { wounds: 1 }), walker('a1', 2)];
    const two = start(pieces).do('shoot Ann smg a1', [5, 5, 1, 1, 1, 1]);
    expect([who(two, 'Bob'), who(two, 'Cat')?.wounds, zombiesIn(two)]).toEqual([undefined, 1, ['a1 2 walker']]);
    const four = start(pieces).do('shoot Ann smg a1', [5, 5, 5, 5, 1, 1]);
    expect(four.pieces()).toMatchObject([{ name: 'Ann', wounds: 0, xp: 1 }, walker('a1'), { kind: 'noise' }]);
  });

  test('fat zombies fall before the abomination, which screens runners', () => {
    const pieces = [holding('a1', 'shotgun'), walker('b1'), fat('b1'), abomination('b1'), runner('b1')];
    expect(zombiesIn(start(pieces).do('shoot shotgun b1; shoot shotgun b1', sixes(4)))).toEqual([
      'b1 1 runner',
      'b1 1 abomination',
    ]);
  });

  test('a scope picks its target past friends; a plain rifle cannot', () => {
    const others = [bob('c1'), walker('c1'), fat('c1'), runner('c1')];
    const now = start([holding('a1', 'rifle', 'scope'), ...others]).do(
      'combine Ann; shoot Ann rifle c1 runner',
      sixes(1),
    );
    expect([zombiesIn(now), who(now, 'Bob')?.wounds]).toEqual([['c1 1 walker', 'c1 1 fat'], 0]);
    expect(start([holding('a1', 'rifle'), ...others]).why('shoot Ann rifle c1 runner')).toMatch(/cannot pick/);
  });

  test('shows its chances first, and always asks if it could hit a friend', () => {
    const now = start([holding('b1', 'pistol'), bob('c1'), walker('c1'), walker('a1', 2)]);
    expect(now.preview('shoot Ann pistol a1')).toMatchObject({
      text: '2 dice at 4+, damage 1: 75% to kill a zombie, 1.0 on average.',
      ask: 'panel',
    });
    expect(now.preview('shoot Ann pistol c1')).toMatchObject({
      text: '2 dice at 4+, damage 1: it cannot kill anything there. 75% to hit Bob, 25% to kill Bob!',
      ask: 'always',
    });
    expect(zones.advice.odds!(now.position('player-1'))).toHaveLength(2);
  });
});

describe('wounds', () => {
  const after = (cards: object) => who(start([ann('a1', cards), walker('a1')]).do('end'), 'Ann');

  test('destroy the last in reserve, else the second hand, else the first', () => {
    expect(after({ hands: ['axe'], reserve: ['smg', 'food'] })).toMatchObject({ wounds: 1, reserve: ['smg'] });
    expect(after({ hands: ['axe', 'smg'] })?.hands).toEqual(['axe']);
    expect(after({ hands: ['axe'] })?.hands).toEqual([]);
    expect(after({})?.wounds).toBe(1);
  });

  test('the second kills, unless a vest goes instead', () => {
    expect(after({ wounds: 1 })).toBeUndefined();
    expect(after({ wounds: 1, hands: ['vest'], reserve: ['axe'] })).toMatchObject({
      wounds: 1,
      hands: [],
      reserve: ['axe'],
    });
  });
});

describe('experience', () => {
  test('orange offers one of two skills and red one of three, for no action', () => {
    const mara = (xp: number) => [ann('a1', { name: 'Mara', xp })];
    expect(start(mara(18)).allows('learn tough')).toBe(false);
    expect(start(mara(42)).allows('learn quick')).toBe(false);
    const now = start(mara(43)).do('learn tough; learn quick');
    expect([now.allows('learn frenzy'), who(now, 'Mara')]).toMatchObject([
      false,
      { skills: ['tough', 'quick'], actionsLeft: 5 },
    ]);
  });
});
