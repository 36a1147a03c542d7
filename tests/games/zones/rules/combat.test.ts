import { describe, expect, test } from 'vitest';
import { zones } from '../../../../src/games/zones/game.js';
import { abomination, ann, bob, cat, fat, house, play, runner, walker } from '../support.js';

const holding = (at: string, ...hands: string[]) => ann(at, { hands });
const sixes = (count: number) => ({ dice: Array(count).fill(6) });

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
    const hit = play([holding('a1', weapon), walker(zone, 2)], order, { dice });
    expect([hit.diceLeft, hit.zombies, hit.all('noise')]).toEqual([
      0,
      [`${zone} 1 walker`],
      noisy ? ['a1 1 noise'] : [],
    ]);
    expect(
      play([holding('a1', weapon), walker(zone)], order, { dice: dice.with(0, precision - 1) }).zombies,
    ).toHaveLength(1);
    expect(play([holding('a1', weapon), fat(zone)], order, sixes(count)).zombies).toHaveLength(damage < 2 ? 1 : 0);
    expect(play([holding('a1', weapon), abomination(zone)], order, sixes(count)).zombies).toHaveLength(1);
    expect(play([holding('a1', weapon)], `shoot ${weapon} ${'bcde'[range]}1`).refused).not.toBeNull();
  });

  test('work only in hand, and by the right verb', () => {
    const pieces = [ann('a1', { hands: ['pistol'], reserve: ['axe'] }), walker('a1')];
    expect(play(pieces, 'melee axe').reason).toBe('The axe is in reserve: equip it first.');
    expect(play(pieces, 'melee pistol').reason).toBe('With the pistol you shoot.');
    expect(play([holding('a1', 'axe'), walker('b1')], 'melee axe').reason).toBe('There is no zombie with Ann on a1.');
  });

  test('with doubles: pair, only two attack twice', () => {
    const left = (...hands: string[]) =>
      play([holding('a1', ...hands), walker('a1')], 'melee machete', { ...sixes(2), options: { doubles: 'pair' } })
        .diceLeft;
    expect([left('machete'), left('machete', 'machete')]).toEqual([1, 0]);
  });

  test('ammo adds a die to a shot', () => {
    const pieces = [ann('a1', { hands: ['rifle'], reserve: ['ammo'] }), walker('b1', 3)];
    expect(play(pieces, 'shoot rifle b1', sixes(2)).zombies).toEqual(['b1 1 walker']);
  });

  test('a molotov kills everything without a roll, and is used up', () => {
    const pieces = [holding('a1', 'molotov'), bob('b1', { reserve: ['vest'] }), abomination('b1'), runner('b1', 2)];
    expect(play(pieces, '').preview('shoot Ann molotov b1').ask).toBe('always');
    expect(play(pieces, 'shoot Ann molotov b1').pieces).toMatchObject([{ name: 'Ann', hands: [], xp: 7 }]);
    expect(play(pieces, 'shoot Ann molotov a1').who('Ann')).toBeUndefined();
  });
});

describe('melee', () => {
  const pieces = [holding('a1', 'chainsaw'), bob('a1'), abomination('a1'), fat('a1'), runner('a1', 2), walker('a1', 2)];
  const left = (kinds: string) => play(pieces, `melee Ann chainsaw ${kinds}`, { dice: [5, 5, 1, 1, 1] });

  test('hits the most dangerous that it can kill, and never a friend', () => {
    expect(left('').zombies).toEqual(['a1 2 walker', 'a1 1 runner', 'a1 1 abomination']);
    expect(left('').who('Bob')?.wounds).toBe(0);
  });

  test('or those named, the last of them again', () => {
    expect(left('walker').zombies).toEqual(['a1 2 runner', 'a1 1 fat', 'a1 1 abomination']);
    expect(left('walker runner').zombies).toEqual(['a1 1 walker', 'a1 1 runner', 'a1 1 fat', 'a1 1 abomination']);
    expect(left('fat').zombies).toEqual(left('').zombies);
    expect(left('fat fat').refused).not.toBeNull();
  });

  test('damage 3 kills the abomination, for 5 experience', () => {
    expect(play([holding('a1', 'sledge'), abomination('a1')], 'melee sledge', sixes(1)).pieces).toMatchObject([
      { xp: 5 },
    ]);
  });
});

describe('shooting', () => {
  test('sight runs along streets and into one room', () => {
    const map = {
      rows: ['AA..BB'],
      doors: ['b1 c1', 'd1 e1'].map((pair) => ({ between: pair.split(' '), open: true })),
    };
    const reason = (from: string, to: string) =>
      play([holding(from, 'rifle')], `shoot rifle ${to}`, { map, dice: [1] }).reason;
    expect([reason('b1', 'e1'), reason('a1', 'b1'), reason('d1', 'b1')]).toEqual([undefined, undefined, undefined]);
    expect([reason('a1', 'c1'), reason('d1', 'f1')]).toEqual([
      'Ann cannot see c1 from a1.',
      'Ann cannot see f1 from d1.',
    ]);
    expect(reason('c1', 'c1')).toBe('c1 is at range 0, and the rifle reaches 1 to 3.');
    expect(play([holding('a1', 'rifle')], 'shoot rifle a2', { map: house(false) }).reason).toMatch(/cannot see/);
  });

  test('friends take every hit until they are dead, but not the shooter', () => {
    const pieces = [holding('a1', 'smg'), bob('a1'), cat('a1', { wounds: 1 }), walker('a1', 2)];
    const two = play(pieces, 'shoot Ann smg a1', { dice: [5, 5, 1, 1, 1, 1] });
    expect([two.who('Bob'), two.who('Cat')?.wounds, two.zombies]).toEqual([undefined, 1, ['a1 2 walker']]);
    const four = play(pieces, 'shoot Ann smg a1', { dice: [5, 5, 5, 5, 1, 1] });
    expect(four.pieces).toMatchObject([{ name: 'Ann', wounds: 0, xp: 1 }, walker('a1'), { kind: 'noise' }]);
  });

  test('fat zombies fall before the abomination, which screens runners', () => {
    const pieces = [holding('a1', 'shotgun'), walker('b1'), fat('b1'), abomination('b1'), runner('b1')];
    expect(play(pieces, 'shoot shotgun b1; shoot shotgun b1', sixes(4)).zombies).toEqual([
      'b1 1 runner',
      'b1 1 abomination',
    ]);
  });

  test('a scope picks its target past friends; a plain rifle cannot', () => {
    const others = [bob('c1'), walker('c1'), fat('c1'), runner('c1')];
    const { zombies, who } = play(
      [holding('a1', 'rifle', 'scope'), ...others],
      'combine Ann; shoot Ann rifle c1 runner',
      sixes(1),
    );
    expect([zombies, who('Bob')?.wounds]).toEqual([['c1 1 walker', 'c1 1 fat'], 0]);
    expect(play([holding('a1', 'rifle'), ...others], 'shoot Ann rifle c1 runner').reason).toMatch(/cannot pick/);
  });

  test('shows its chances first, and always asks if it could hit a friend', () => {
    const { preview, position } = play([holding('b1', 'pistol'), bob('c1'), walker('c1'), walker('a1', 2)], '');
    expect(preview('shoot Ann pistol a1')).toMatchObject({
      text: '2 dice at 4+, damage 1: 75% to kill a zombie, 1.0 on average.',
      ask: 'panel',
    });
    expect(preview('shoot Ann pistol c1')).toMatchObject({
      text: '2 dice at 4+, damage 1: it cannot kill anything there. 75% to hit Bob, 25% to kill Bob!',
      ask: 'always',
    });
    expect(zones.advice.odds!(position('player-1'))).toHaveLength(2);
  });
});

describe('wounds', () => {
  const after = (cards: object) => play([ann('a1', cards), walker('a1')], 'end').who('Ann');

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
    expect(play(mara(18), 'learn tough').refused?.index).toBe(0);
    expect(play(mara(42), 'learn quick').refused?.index).toBe(0);
    const { who, refused } = play(mara(43), 'learn tough; learn quick; learn frenzy');
    expect([refused?.index, who('Mara')]).toMatchObject([2, { skills: ['tough', 'quick'], actionsLeft: 5 }]);
  });
});

describe('skills', () => {
  const skilled = (skill: string, orders: string, pieces: object[] = [], more = {}) =>
    play([ann('a1', { hands: ['axe', 'pistol'], skills: [skill] }), ...pieces], orders, more);

  test.each([
    ['brawler', 'melee axe; melee axe', 2],
    ['gunner', 'shoot pistol a1; shoot pistol a1', 2],
    ['scout', 'move b1; move c1', 1],
    ['quick', 'noise', 3],
    ['sprinter', 'move d1', 0],
    ['nimble', 'move b1', 2],
  ])('%s: "%s" beside a walker leaves %i actions', (skill, orders, left) => {
    const { who, refused } = skilled(skill, orders, [walker('a1')], { dice: [1, 1, 1, 1] });
    expect([refused, who('Ann')?.actionsLeft]).toEqual([null, left]);
  });

  test.each([
    ['frenzy', 'melee axe', '2 dice at 4+, damage 2'],
    ['duellist', 'melee axe', '1 die at 3+, damage 2'],
    ['strong', 'melee axe', '1 die at 4+, damage 3'],
    ['barrage', 'shoot pistol a1', '3 dice at 4+, damage 1'],
    ['marksman', 'shoot pistol a1', '2 dice at 3+, damage 1'],
    ['farsight', 'shoot pistol c1', '2 dice at 4+, damage 1'],
  ])('%s: %s has %s', (skill, order, dice) => {
    expect(skilled(skill, '', [walker('a1')]).preview(order).text).toContain(dice);
  });

  test('zombies stop even a nimble sprinter', () => {
    expect(play([ann('a1', { skills: ['sprinter', 'nimble'] }), walker('b1')], 'move c1').who('Ann')?.at).toBe('b1');
  });

  test('deadeye spares friends', () => {
    const { who, zombies } = skilled('deadeye', 'shoot Ann pistol b1', [bob('b1'), fat('b1'), runner('b1')], sixes(2));
    expect([who('Bob')?.wounds, zombies]).toEqual([0, ['b1 1 fat']]);
  });

  test('quiet leaves noise only on purpose', () => {
    const more = { map: house(false), spawnDeck: [{}, {}], ...sixes(2) };
    expect(skilled('quiet', 'shoot pistol b1; open a2; noise', [], more).all('noise')).toEqual(['a1 1 noise']);
  });

  test('tough ignores one wound a round', () => {
    expect(skilled('tough', 'end; end', [walker('a1')]).who('Ann')?.wounds).toBe(0);
    expect(skilled('tough', 'end', [walker('a1', 2)]).who('Ann')?.wounds).toBe(1);
  });

  test('thorough draws one more', () => {
    const { who } = skilled('thorough', 'search', [], { map: { rows: ['A'] }, searchDeck: ['food', 'bat'] });
    expect(who('Ann')?.reserve).toEqual(['food', 'bat']);
  });
});
