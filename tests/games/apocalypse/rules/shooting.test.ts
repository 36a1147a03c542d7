import { describe, expect, test } from 'vitest';
import type { Table } from '../table.js';
import { countOf, duel, grunts, gun, squad, squaresOf, TRUCK, unitOf } from '../table.js';

const range = (weapon = {}, stats = {}, more = {}, count = 1) =>
  duel([squad('men', 'j3', { weapons: [gun(weapon)], ...stats }, { count }), grunts('j13', 1)], more);
/** Every die is a 1, so that all shots miss. */
const missed = (game: Table, line = 'shoot men a') => game.do(line, [], 1).events('shot')[0]!;

describe('shooting', () => {
  test('a hit, a wound, a failed save and failed Feel No Pain take a wound', () => {
    expect(unitOf(range().do('shoot men a', [3, 3, 3, 3]), 'A').models).toMatchObject([{ lost: 1 }]);
  });

  test('a Lethal Blow kills with no save', () => {
    expect(countOf(range().do('shoot men a', [6, 5]), 'A')).toBe(0);
  });

  test('casualties come from the front', () => {
    const game = duel([squad('men', 'j3', { weapons: [gun()] }), grunts('j14'), grunts('j13')]);
    expect(squaresOf(game.do('shoot men a', [6, 5]), 'A')).toEqual(['j14']);
  });

  test('range, buildings, fights and other players rule a target out', () => {
    const armed = squad('men', 'j3', { weapons: [gun({ range: 12 })] });
    expect(duel([armed, grunts('j16')]).why('shoot men a')).toMatch(/no gun that can see, reach and hurt horde A, 13″/);
    expect(duel([armed, grunts('j9'), { kind: 'building', at: 'j6' }]).why('shoot men a')).toMatch(/no gun/);
    const game = duel([armed, grunts('j9'), squad('others', 'j10', {}, { seat: 'player-2' })]);
    expect(game.why('shoot men a')).toMatch(/locked in a fight/);
    expect(game.why('shoot men others')).toMatch(/cannot fire on survivors/);
  });

  test('a barricade gives cover, unless the shooter stands by it', () => {
    const wounds = (at: string) =>
      duel([squad('men', 'j3', { weapons: [gun()] }), grunts('j13'), { kind: 'barricade', at }])
        .do('shoot men a', [3, 3, 2], 1)
        .events('shot')[0]!.tally.wounds;
    expect([wounds('h11'), wounds('h4')]).toEqual([0, 1]);
  });

  test.each([
    [{ type: 'rapid-fire', range: 20 }, 2, 2],
    [{ type: 'rapid-fire', range: 18 }, 1, 2],
    [{ type: 'salvo', shots: 4, movedShots: 2 }, 4, 2],
    [{ type: 'assault', shots: 3 }, 3, 3],
  ])('%j fires %i shots, and %i after moving 1″ closer', (weapon, still, moved) => {
    expect(missed(range(weapon)).tally.attacks).toBe(still);
    expect(missed(range(weapon), 'move men j4; shoot men a').tally.attacks).toBe(moved);
  });

  test('after moving, Heavy snap-shoots and Ordnance cannot fire, unless Relentless', () => {
    const hits = (stats: object) =>
      range({ type: 'heavy' }, stats).do('move men j4; shoot men a', [5], 1).events('shot')[0]!.tally.hits;
    expect([hits({}), hits({ rules: ['relentless'] }), hits({ rules: ['slow-and-purposeful'] })]).toEqual([0, 1, 1]);
    expect(range({ type: 'ordnance' }).do('move men j4').why('shoot men a')).toMatch(/no gun/);
  });

  test('only pistols and Assault weapons allow a charge, and "light" keeps to them', () => {
    const both = () => range({}, { weapons: [gun({ type: 'rapid-fire' }), gun({ name: 'pistol', type: 'pistol' })] });
    expect(both().do('shoot men a', [], 1).why('charge men a')).toMatch(/fired its gun/);
    expect(both().do('shoot men a light', [], 1).allows('charge men a')).toBe(true);
  });

  test('a template hits all under it, and is not fired through friends', () => {
    const pieces = [
      squad('men', 'j3', { weapons: [gun({ area: 'template' })] }),
      grunts('j8'),
      grunts('j9'),
      grunts('k11'),
      grunts('j12'),
    ];
    expect(duel(pieces.slice(0, 3)).do('shoot men a', [], 1).events('shot')[0]!.tally.hits).toBe(2);
    expect(duel([...pieces, squad('others', 'j5')]).why('shoot men a')).toMatch(/no gun/);
  });

  test('a blast covers 9 squares, a large one 21, and may drift off', () => {
    const hits = (area: string, dice: number[]) =>
      duel([squad('men', 'j3', { weapons: [gun({ area })] }), grunts('j15', area === 'blast' ? 9 : 21)])
        .do('shoot men a', dice, 1)
        .events('shot')[0]!.tally.hits;
    expect([hits('blast', [5]), hits('large-blast', [5]), hits('blast', [4, 2, 2]), hits('blast', [4, 6, 6])]).toEqual([
      9, 21, 9, 0,
    ]);
  });

  test('Gets Hot wounds the shooter, and One Use Only is used up', () => {
    expect(countOf(range({ rules: ['gets-hot'] }).do('shoot men a', [1, 2]), 'men')).toBe(0);
    expect(
      range({ rules: ['one-use-only'] })
        .do('shoot men a; end; hold a; end', [], 1)
        .why('shoot men a'),
    ).toMatch(/no gun/);
  });

  test('a vehicle fires all its guns still, one aimed at combat speed and none when cruising; a monster fires two', () => {
    const hits = (stats: object, move: string) =>
      duel([squad('men', 'j3', { ...stats, weapons: [gun(), gun(), gun()] }), grunts('j22')])
        .do(`${move}shoot men a`, [], 4)
        .events('shot')[0]!.tally.hits;
    expect(['', 'move men k8;', 'move men k14;'].map((move) => hits(TRUCK, move))).toEqual([3, 1, 0]);
    expect(['move men k8;', 'move men k14;'].map((move) => hits({ ...TRUCK, rules: ['fast'] }, move))).toEqual([3, 2]);
    expect([hits({ type: 'monster' }, ''), hits({}, '')]).toEqual([2, 1]);
  });

  test('a volley fires every unit that has not acted', () => {
    const armed = (name: string, at: string) => squad(name, at, { weapons: [gun()] });
    const game = duel([armed('one', 'a1'), armed('two', 'c1'), armed('three', 'e1'), grunts('j13')]).do('run three e2');
    expect(game.preview('volley').text).toMatch(/2 units will fire, killing about 0.1.*draws about 3.9 grunts/);
    expect(
      game
        .do('volley', [], 1)
        .events('shot')
        .map(({ unit }) => unit.name),
    ).toEqual(['one', 'two']);
  });
});

describe('the noise of guns', () => {
  const noise = (weapon: object, face: number) =>
    range(weapon).do('shoot men a', [1], face).events('shot')[0]!.noise.grunts;

  test.each([
    ['pistol', 1, 1],
    ['assault', 2, 2],
    ['rapid-fire', 1, 3],
    ['salvo', 1, 3],
    ['heavy', 2, 7],
    ['ordnance', 2, 7],
  ])('%s draws %i to %i', (type, least, most) => {
    expect([1, 6].map((face) => noise({ type, range: 12 }, face))).toEqual([least, most]);
  });

  test('a template adds 2', () => {
    expect(
      missed(duel([squad('men', 'j3', { weapons: [gun({ area: 'template' })] }), grunts('j8')])).noise.grunts,
    ).toBe(4);
  });

  test.each([
    ['weapon', 6],
    ['shot', 12],
    ['unit', 2],
  ])('counted by %s, three two-shot guns draw %i', (option, drawn) => {
    expect(missed(range({ shots: 2 }, {}, { options: { noise: option } }, 3)).noise).toMatchObject({
      grunts: drawn,
      side: 'south',
    });
  });

  test('silencers quarter the noise, and the fraction is kept', () => {
    const game = range({ rules: ['silenced'] }, {}, {}, 3).do('shoot men a', [], 1);
    expect(game.events('shot')[0]!.noise.grunts).toBe(1);
    expect(missed(game, 'end; hold a; end; shoot men a').noise.grunts).toBe(2);
  });

  test('re-rolls add D3 once, only when made, and can be declined', () => {
    const twin = (more = {}) => range({ rules: ['twin-linked'] }, {}, more, 2);
    expect(twin().do('shoot men a', [1, 1, 1, 1, 6]).events('shot')[0]!.noise.grunts).toBe(7);
    expect(twin().do('shoot men a', [3, 1, 3, 1]).events('shot')[0]!.noise.grunts).toBe(4);
    expect(missed(twin({ standing: { 'player-1': { rerolls: 'never' } } }))).toMatchObject({
      noise: { grunts: 4 },
      tally: { dice: { hit: '11' } },
    });
  });

  test('Heavy Support fires twice or twin-linked, with no more noise', () => {
    const heavy = () => range({ shots: 2 }, { slot: 'heavy-support' }, { options: { noise: 'shot' } });
    expect(missed(heavy())).toMatchObject({ tally: { attacks: 4 }, noise: { grunts: 4 } });
    expect(missed(heavy(), 'shoot men a twin')).toMatchObject({
      tally: { attacks: 2, dice: { hit: '1111' } },
      noise: { grunts: 4 },
    });
    expect(range().why('shoot men a twin')).toMatch(/would change nothing/);
  });
});
