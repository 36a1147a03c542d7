import { describe, expect, test } from 'vitest';
import { blowsOf, clashesOf, countOf, duel, grunts, gun, squad, squaresOf, TRUCK, unitOf } from '../table.js';

const ZOMBIES_TURN = { turn: 'zombies' };
const knife = { name: 'knife', type: 'melee', wielder: 1 };

describe('charges', () => {
  const facing = (stats = {}, more: object[] = []) => duel([squad('men', 'j3', stats), grunts('j10'), ...more]);

  test('a charge needs the distance on 2D6, and a short one does not move', () => {
    expect(facing().preview('charge men a').text).toMatch(/^Needs 6 on 2D6: 72%/);
    expect(squaresOf(facing().do('charge men a', [2, 3]), 'men')).toEqual(['j3']);
    expect(squaresOf(facing().do('charge men a', [3, 3]), 'men')).toEqual(['j9']);
    expect(duel([squad('men', 'j3'), grunts('j16')]).why('charge men a')).toMatch(/13″ away/);
  });

  test('difficult terrain costs 2, and the first strike unless with grenades', () => {
    const wood = [{ kind: 'wood', at: 'a6', to: 'z6' }];
    expect(facing({}, wood).do('charge men a', [3, 4]).events('charged')[0]!).toMatchObject({
      needed: 8,
      reached: false,
    });
    const first = (rules: string[]) =>
      clashesOf(
        duel([squad('men', 'j3', { i: 6, rules }), { kind: 'first-zombie', at: 'j10' }, ...wood]).do(
          'charge men a; end',
          [6, 6],
          1,
        ),
      )[0]!.unit.name;
    expect([first([]), first(['assault-grenades'])]).toEqual(['A', 'men']);
  });

  test('Fleet keeps the better die; jump troops who walked re-roll both', () => {
    expect(
      facing({ rules: ['fleet'] })
        .do('charge men a', [1, 4, 2])
        .events('charged')[0]!.reached,
    ).toBe(true);
    expect(facing({ type: 'jump' }).do('charge men a', [1, 4, 3, 3]).events('charged')[0]!.reached).toBe(true);
  });

  test('Fleet rolls both dice again where keeping one is no better', () => {
    const game = duel([squad('men', 'j3', { rules: ['fleet'] }), grunts('j14')]);
    expect(game.do('charge men a', [4, 1, 5, 5]).events('charged')[0]!).toMatchObject({ needed: 10, reached: true });
  });

  test('a unit charges only what it shot', () => {
    expect(
      facing({ weapons: [gun()] }, [grunts('c3')])
        .do('shoot men a', [], 1)
        .why('charge men b'),
    ).toMatch(/only what it shot/);
  });

  test.each([
    ['a charge', {}, 2],
    ['Rage', { rules: ['rage'] }, 3],
    ['two weapons', { weapons: [knife, gun({ type: 'pistol' })] }, 3],
    [
      'a two-handed weapon',
      { weapons: [{ ...knife, strength: 6, rules: ['two-handed'] }, gun({ type: 'pistol' })] },
      2,
    ],
    ['Hammer of Wrath', { type: 'bike' }, 3],
  ])('attacks with %s', (_, stats, attacks) => {
    expect(blowsOf(facing(stats).do('charge men a; end', [6, 6], 1), 'men')?.attacks).toBe(attacks);
  });

  test('a charge that also touches another horde is disordered, and gives no bonus', () => {
    const lane = [
      { kind: 'building', at: 'i9' },
      { kind: 'building', at: 'k9' },
    ];
    const game = facing({}, [...lane, grunts('k10'), squad('others', 'l11')]).do('charge men a; end', [6, 6], 1);
    expect(clashesOf(game).filter(({ unit }) => unit.name === 'men')).toMatchObject([{ tally: { attacks: 1 } }]);
  });

  test('zombies get no attack for charging, and Counter-attack gives one against them', () => {
    const game = duel([squad('men', 'j3', { rules: ['counter-attack'] }), grunts('j10')], ZOMBIES_TURN).do(
      'end',
      [6, 6],
      1,
    );
    expect([blowsOf(game, 'A')?.attacks, blowsOf(game, 'men')?.attacks]).toEqual([2, 2]);
  });
});

describe('overwatch', () => {
  const armed = (name: string, at: string, stats = {}, piece = {}) =>
    squad(name, at, { weapons: [gun()], ...stats }, piece);
  const firing = (pieces: object[], more = {}) =>
    duel([...pieces, grunts('j12')], { ...ZOMBIES_TURN, ...more })
      .do('hunt a men; end', [], 1)
      .events('overwatch')[0]
      ?.volleys.map(({ unit }) => unit.name);

  test('is at full skill, is noisy, and can stop the charge', () => {
    const game = duel([armed('men', 'j3'), grunts('j12')], ZOMBIES_TURN).do('end', [3, 1]);
    expect(game.events('overwatch')[0]!.volleys).toMatchObject([{ tally: { hits: 1 }, noise: { grunts: 2 } }]);
    expect(
      duel([armed('men', 'j3'), grunts('j12')], ZOMBIES_TURN)
        .do('end', [6, 6])
        .events('charged'),
    ).toEqual([]);
  });

  test('friends within 6″ join in, if they are Battle Brothers and willing', () => {
    const pieces = [armed('men', 'j3'), armed('near', 'd3', {}, { seat: 'player-2' }), armed('far', 'q3')];
    expect(firing(pieces)).toEqual(['men', 'near']);
    expect(firing(pieces, { players: { 'player-2': { alliance: 'convenience' } } })).toEqual(['men']);
    expect(
      firing(pieces, { standing: { 'player-2': { support: 'no' }, 'player-1': { overwatch: 'never' } } }),
    ).toBeUndefined();
  });

  test('blasts and the Slow and Purposeful cannot, and a template scores D3', () => {
    expect(
      firing([
        armed('men', 'j3', { rules: ['slow-and-purposeful'] }),
        armed('blast', 'h3', { weapons: [gun({ area: 'blast' })] }),
      ]),
    ).toBeUndefined();
    const game = duel([armed('men', 'j3', { weapons: [gun({ area: 'template' })] }), grunts('j12')], ZOMBIES_TURN);
    expect(game.do('end', [6], 1).events('overwatch')[0]!.volleys[0]!.tally.hits).toBe(3);
  });

  test('a unit fires once a turn', () => {
    const game = duel([armed('men', 'j10'), grunts('j19'), grunts('s10')], ZOMBIES_TURN).do('end', [], 1);
    expect([game.events('charged').length, game.events('overwatch').length]).toEqual([2, 1]);
  });

  test('by default it is held against a long shot', () => {
    const shots = (standing = {}) =>
      duel([armed('men', 'j3'), grunts('j20')], { ...ZOMBIES_TURN, standing })
        .do('end', [], 1)
        .events('overwatch').length;
    expect([shots(), shots({ 'player-1': { overwatch: 'always' } })]).toEqual([0, 1]);
  });
});

describe('fights', () => {
  test('one contact brings the whole horde’s attacks, unless they are capped', () => {
    const attacks = (options = {}) =>
      blowsOf(
        duel([squad('men', 'j3'), grunts('j4', 1, { horde: 'A' }), grunts('j10', 49, { horde: 'A' })], { options }).do(
          'end',
          [],
          1,
        ),
        'A',
      )?.attacks;
    expect([attacks(), attacks({ attackers: 10 })]).toEqual([100, 20]);
  });

  test('zombies strike after Initiative 1', () => {
    const game = duel([
      squad('men', 'j3', { weapons: [{ ...knife, strength: 4, rules: ['unwieldy'] }] }),
      grunts('j4'),
    ]);
    expect(blowsOf(game.do('end', [1, 1, 6, 6]), 'A')).toBeUndefined();
  });

  test('even the Fearless test for Fear, and failing means WS 1', () => {
    const game = duel([squad('men', 'j3', { rules: ['fearless'] }, { warlord: true }), grunts('j4')]).do(
      'end',
      [6, 6, 4, 3, 1, 3, 1],
    );
    expect(game.events('tested')[0]!).toMatchObject({ test: 'fear', passed: false });
    expect([blowsOf(game, 'men')?.hits, blowsOf(game, 'A')?.hits]).toEqual([0, 2]);
  });

  /** The grunt wounds once, and the Look Out Sir shows `face`. */
  const bitten = (rules: string[], face: number, standing = {}) =>
    unitOf(
      duel(
        [
          squad('men', 'j3', { a: 0, save: 7, w: 3, rules }),
          squad('mates', 'j2', { a: 0, save: 7, w: 3 }, { unit: 'men' }),
          grunts('j4'),
        ],
        { standing },
      ).do('end', [1, 1, 5, 4, face], 1),
      'men',
    ).models.map(({ lost }) => lost ?? 0);

  test('Look Out Sir passes a wound on 4+, or 2+ for an independent character, unless declined', () => {
    expect([bitten(['character'], 3), bitten(['character'], 4), bitten(['independent-character'], 2)]).toEqual([
      [1, 0],
      [0, 1],
      [0, 1],
    ]);
    expect(bitten(['character'], 4, { 'player-1': { 'look-out': 'never' } })).toEqual([1, 0]);
  });
});

describe('morale', () => {
  const beaten = (at: string, stats = {}, piece = {}) =>
    duel([squad('men', at, { a: 0, save: 7, w: 4, ...stats }, piece), grunts(at.replace('10', '11'))]);
  const TWO_WOUNDS = [1, 1, 5, 4, 5, 4];

  test('the loser tests less the margin, and falls back to the nearest edge unpursued', () => {
    const game = beaten('p10').do('end', [...TWO_WOUNDS, 3, 4, 2, 3]);
    expect(game.events('tested')[1]).toMatchObject({ test: 'morale', needed: 6, passed: false });
    expect([squaresOf(game, 'men'), unitOf(game, 'men').fleeingTo]).toEqual([['p5'], 'south']);
    expect(game.do('hold a; end', [6, 6, 3, 3]).events('lost')[0]!.how).toBe('fled the table');
  });

  test('a unit that regroups moves 3″, and cannot charge', () => {
    const game = beaten('p10')
      .do('end', [...TWO_WOUNDS, 3, 4, 2, 3])
      .do('hold a; end', [4, 4]);
    expect(game.why('move men p1')).toMatch(/can go 3″/);
    expect(game.why('charge men a')).toMatch(/regrouped/);
  });

  test('a fleeing unit that is charged must regroup or perish', () => {
    const game = beaten('p10').do('end', [...TWO_WOUNDS, 3, 4, 2, 3]);
    expect(game.do('end', [], 6).events('lost')[0]!.how).toBe('run down');
  });

  test('Stubborn ignores the margin; only a warlord keeps Fearless', () => {
    const needed = (stats: object, piece = {}) =>
      beaten('p10', stats, piece).do('end', TWO_WOUNDS).events('tested')[1]?.needed;
    expect([
      needed({ rules: ['stubborn'] }),
      needed({ rules: ['fearless'] }),
      needed({ rules: ['fearless'] }, { warlord: true }),
    ]).toEqual([8, 6, undefined]);
  });

  test('losing a quarter outside a fight forces a test', () => {
    const tests = (count: number) =>
      duel([squad('men', 'j3', { weapons: [gun({ rules: ['gets-hot'] })] }, { count }), grunts('j13')])
        .do('shoot men a', [1, 1], 2)
        .do('end')
        .events('tested').length;
    expect([tests(4), tests(5)]).toEqual([1, 0]);
  });
});

describe('vehicles in a fight', () => {
  /** One grunt hits, and beats the rear armour of 10. */
  const penetrated = (face: number, stats = {}, more: object[] = [], after: number[] = []) =>
    duel([squad('truck', 'j10', { ...TRUCK, weapons: [gun()], ...stats }), grunts('k13'), ...more]).do(
      'end',
      [3, 4, 3, face, ...after],
      1,
    );

  test.each([
    [3, 'shaken'],
    [4, 'stunned'],
    [5, 'disarmed'],
    [6, 'immobilised'],
  ])('a damage roll of %i: %s', (face, damage) => {
    expect(penetrated(face).events('damaged')[0]!.damage).toBe(damage);
  });

  test('a stunned vehicle cannot move in its next turn, and an unharmed one is never locked', () => {
    expect(penetrated(4).do('move a k18; hold a; end').why('move truck k5')).toMatch(/stunned/);
    expect(duel([squad('truck', 'j10', { ...TRUCK, weapons: [gun()] }), grunts('k13')]).allows('shoot truck a')).toBe(
      true,
    );
  });

  test('equalling the armour only takes a hull point', () => {
    const game = duel([squad('truck', 'j10', TRUCK), grunts('k13')]).do('end', [3, 3, 3], 1);
    expect([unitOf(game, 'truck').models[0]!.lost, game.events('damaged')]).toEqual([1, []]);
  });

  test('an open top explodes on a 6, hitting its passengers, who get out and may be pinned', () => {
    const riders = squad('men', 'j10', { ld: 2, w: 2 }, { aboard: 'truck' });
    const game = penetrated(6, { rules: ['open-topped'] }, [riders], [1, 1, 4, 1, 6, 6]);
    expect([countOf(game, 'truck'), unitOf(game, 'men').models[0]!.lost, unitOf(game, 'men').aboard]).toEqual([
      0,
      1,
      undefined,
    ]);
    expect(game.events('plague')).toEqual([]);
    expect(game.do('hold a; end').why('move men k5')).toMatch(/pinned/);
  });

  test('a walker is locked, fights back, and is struck on its front', () => {
    const game = duel([
      squad('walker', 'j10', { ...TRUCK, type: 'walker', capacity: 0, armour: [12, 11, 10], weapons: [gun()] }),
      grunts('k12'),
    ]);
    expect(game.why('shoot walker a')).toMatch(/locked/);
    const fought = game.do('end', [1, 1, 1, 5, 3, 4], 1);
    expect([blowsOf(fought, 'walker')?.attacks, blowsOf(fought, 'A')]).toMatchObject([1, { hits: 1, wounds: 0 }]);
  });
});
