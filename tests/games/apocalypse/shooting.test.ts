import { describe, expect, test } from 'vitest';
import { duel, grunts, gun, squad, TRUCK } from './table.js';

const range = (weapon = {}, stats = {}, more = {}, count = 1) =>
  duel([squad('men', 'j3', { weapons: [gun(weapon)], ...stats }, { count }), grunts('j13', 1)], more);
/** Every die is a 1, so that all shots miss. */
const missed = (game: ReturnType<typeof duel>, line = 'shoot men a') => game.do(line, [], 1).first('shot');

describe('shooting', () => {
  test('a hit, a wound, a failed save and failed Feel No Pain take a wound', () => {
    expect(range().do('shoot men a', [3, 3, 3, 3]).unit('A').models).toMatchObject([{ lost: 1 }]);
  });

  test('a Lethal Blow kills with no save', () => {
    expect(range().do('shoot men a', [6, 5]).count('A')).toBe(0);
  });

  test('casualties come from the front', () => {
    const game = duel([squad('men', 'j3', { weapons: [gun()] }), grunts('j14'), grunts('j13')]);
    expect(game.do('shoot men a', [6, 5]).squares('A')).toEqual(['j14']);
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
        .first('shot').tally.wounds;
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
      range({ type: 'heavy' }, stats).do('move men j4; shoot men a', [5], 1).first('shot').tally.hits;
    expect([hits({}), hits({ rules: ['relentless'] }), hits({ rules: ['slow-and-purposeful'] })]).toEqual([0, 1, 1]);
    expect(range({ type: 'ordnance' }).do('move men j4').why('shoot men a')).toMatch(/no gun/);
  });

  test('only pistols and Assault weapons allow a charge, and "light" keeps to them', () => {
    const both = () => range({}, { weapons: [gun({ type: 'rapid-fire' }), gun({ name: 'pistol', type: 'pistol' })] });
    expect(both().do('shoot men a', [], 1).why('charge men a')).toMatch(/fired its gun/);
    expect(both().do('shoot men a light', [], 1).why('charge men a')).toBe('allowed');
  });

  test('a template hits all under it, and is not fired through friends', () => {
    const pieces = [
      squad('men', 'j3', { weapons: [gun({ area: 'template' })] }),
      grunts('j8'),
      grunts('j9'),
      grunts('k11'),
      grunts('j12'),
    ];
    expect(duel(pieces.slice(0, 3)).do('shoot men a', [], 1).first('shot').tally.hits).toBe(2);
    expect(duel([...pieces, squad('others', 'j5')]).why('shoot men a')).toMatch(/no gun/);
  });

  test('a blast covers 9 squares, a large one 21, and may drift off', () => {
    const hits = (area: string, dice: number[]) =>
      duel([squad('men', 'j3', { weapons: [gun({ area })] }), grunts('j15', area === 'blast' ? 9 : 21)])
        .do('shoot men a', dice, 1)
        .first('shot').tally.hits;
    expect([hits('blast', [5]), hits('large-blast', [5]), hits('blast', [4, 2, 2]), hits('blast', [4, 6, 6])]).toEqual([
      9, 21, 9, 0,
    ]);
  });

  test('Gets Hot wounds the shooter, and One Use Only is used up', () => {
    expect(
      range({ rules: ['gets-hot'] })
        .do('shoot men a', [1, 2])
        .count('men'),
    ).toBe(0);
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
        .first('shot').tally.hits;
    expect(['', 'move men k8;', 'move men k14;'].map((move) => hits(TRUCK, move))).toEqual([3, 1, 0]);
    expect(['move men k8;', 'move men k14;'].map((move) => hits({ ...TRUCK, rules: ['fast'] }, move))).toEqual([3, 2]);
    expect([hits({ type: 'monster' }, ''), hits({}, '')]).toEqual([2, 1]);
  });

  test('a volley fires every unit that has not acted', () => {
    const armed = (name: string, at: string) => squad(name, at, { weapons: [gun()] });
    const game = duel([armed('one', 'a1'), armed('two', 'c1'), armed('three', 'e1'), grunts('j13')]).do('run three e2');
    expect(game.preview('volley').text).toMatch(/2 units will fire, killing about 0.2.*draws about 4.0 grunts/);
    expect(
      game
        .do('volley', [], 1)
        .all('shot')
        .map(({ unit }) => unit.name),
    ).toEqual(['one', 'two']);
  });
});

describe('the noise of guns', () => {
  const noise = (weapon: object, face: number) => range(weapon).do('shoot men a', [1], face).first('shot').noise.grunts;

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
    const game = range({ rules: ['silenced'] }, {}, {}, 3);
    expect(missed(game).noise.grunts).toBe(1);
    expect(missed(game, 'end; hold a; end; shoot men a').noise.grunts).toBe(2);
  });

  test('re-rolls add D3 once, only when made, and can be declined', () => {
    const twin = (more = {}) => range({ rules: ['twin-linked'] }, {}, more, 2);
    expect(twin().do('shoot men a', [1, 1, 1, 1, 6]).first('shot').noise.grunts).toBe(7);
    expect(twin().do('shoot men a', [3, 1, 3, 1]).first('shot').noise.grunts).toBe(4);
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

describe('barricades', () => {
  const wall = (hullPoints: number) => ({ kind: 'barricade', at: 'h4', hullPoints });
  const hull = (game: ReturnType<typeof duel>) => 12 - game.unit('wall1').models[0]!.lost!;

  test('each 6 of the Troops builds one, up to a quarter of their number, in place of shooting', () => {
    const game = duel([squad('men', 'x28', { weapons: [gun()] }, { count: 11 }), grunts('x44')]);
    expect(game.do('barricade men x31', [6, 6, 6]).first('built').barricades).toMatchObject([
      { name: 'wall1', at: 'x31' },
      { name: 'wall2' },
    ]);
    expect([game.rolled, hull(game)]).toEqual([11, 6]);
    expect(game.why('shoot men a')).toMatch(/already/);
    expect(game.do('end; hold a; end').why('barricade men')).toMatch(/2 barricades standing/);
  });

  test('only Troops build, and only within 3″', () => {
    const game = duel([squad('men', 'j3', {}, { count: 4 }), squad('elite', 'a1', { slot: 'elites' })]);
    expect(game.why('barricade elite')).toMatch(/Only Troops/);
    expect(game.why('barricade men j12')).toMatch(/within 3″/);
  });

  test('Troops repair 1 on 5+, up to 6', () => {
    const mend = (points: number, face: number) =>
      hull(duel([squad('men', 'j3'), wall(points)]).do('repair men wall1', [face]));
    expect([mend(4, 4), mend(4, 5)]).toEqual([4, 5]);
    expect(duel([squad('men', 'j3'), wall(6)]).why('repair men wall1')).toMatch(/No repairer/);
    expect(duel([squad('men', 'j2'), wall(3)]).why('repair men wall1')).toMatch(/touches/);
  });

  test('a repairer of any slot adds 2 on 4+, up to 12', () => {
    const mend = (points: number, face: number) =>
      hull(
        duel([squad('men', 'j3', { slot: 'elites', rules: ['repairer'] }), wall(points)]).do('repair men wall1', [
          face,
        ]),
      );
    expect([mend(6, 3), mend(6, 4), mend(11, 4)]).toEqual([6, 8, 12]);
  });

  test('a repairer mends a vehicle on 5+', () => {
    const lost = (face: number) =>
      duel([squad('men', 'j3', { rules: ['repairer'] }), squad('truck', 'j4', TRUCK, { lost: 2 })])
        .do('repair men truck', [face])
        .unit('truck').models[0]!.lost;
    expect([lost(4), lost(5)]).toEqual([2, 1]);
  });

  test('survivors can charge one down, and it locks nobody', () => {
    const game = duel([squad('men', 'j1', { a: 2 }), wall(6)]);
    expect(game.why('charge men wall1')).toMatch(/use demolish/);
    expect(hull(game.do('demolish men wall1 charge; end', [], 3))).toBe(3);
    expect(game.do('end').all('fought')).toEqual([]);
  });

  test('any hit takes a hull point on 2+, and only the Instant Death rule takes two', () => {
    const after = (weapon: object, face: number) =>
      hull(duel([squad('men', 'j1', { weapons: [gun(weapon)] }), wall(6)]).do('demolish men wall1 shoot', [3, face]));
    expect([
      after({ strength: 10 }, 1),
      after({ strength: 1 }, 2),
      after({ strength: 10 }, 6),
      after({ rules: ['instant-death'] }, 2),
    ]).toEqual([6, 5, 5, 4]);
  });
});
