import { describe, expect, test } from 'vitest';
import { SPAWN_CARDS } from '../../../../src/games/zones/content/spawn-deck.js';
import { zones } from '../../../../src/games/zones/game.js';
import { range } from '../../../../src/util/lists.js';
import {
  abomination,
  ann,
  bob,
  cat,
  fat,
  house,
  listed,
  noise,
  RING,
  runner,
  start,
  walker,
  who,
  zombiesIn,
} from '../support.js';

const TEE = { rows: ['##.##', '.....'] };

describe('acting', () => {
  test('a step takes the action, except for a runner', () => {
    const now = start([ann('a1'), walker('b1'), fat('b1'), abomination('b1'), runner('d1')]).do('end');
    expect(who(now, 'Ann')?.wounds).toBe(0);
    expect(zombiesIn(now)).toEqual(['a1 1 walker', 'a1 1 fat', 'a1 1 abomination', 'b1 1 runner']);
  });

  test('a runner bites twice, or kills and moves on', () => {
    expect(who(start([ann('a1'), bob('f1'), runner('a1')]).do('end'), 'Ann')).toBeUndefined();
    expect(zombiesIn(start([ann('a1', { wounds: 1 }), bob('f1'), runner('a1')]).do('end'))).toEqual(['b1 1 runner']);
  });

  test('all attacks come before all steps', () => {
    const pieces = [ann('f1', { wounds: 1 }), noise('f1', 3), bob('a1'), walker('f1'), walker('c1')];
    expect(zombiesIn(start(pieces).do('end'))).toEqual(['b1 1 walker', 'f1 1 walker']);
  });

  test('wounds go to the unhurt first, in seat order', () => {
    const pieces = [ann('a1', { wounds: 1 }), bob('a1', { seat: 'player-2' }), cat('a1'), walker('a1')];
    const now = start(pieces).do('end; end');
    expect(['Ann', 'Bob', 'Cat'].map((name) => who(now, name)?.wounds)).toEqual([1, 0, 1]);
    expect(now.told).toContain('Cat was wounded (by standing order).');
  });
});

describe('where they go', () => {
  test('to the noisiest survivor in sight, counting tokens and survivors', () => {
    const pieces = [ann('a1'), bob('a1'), cat('f1'), walker('d1')];
    expect(start(pieces).do('end').told).toContain('1 walker on d1 saw Ann and Bob on a1, and moved to c1.');
    expect(zombiesIn(start([...pieces, noise('f1', 2)]).do('end'))).toEqual(['e1 1 walker']);
  });

  test('seeing nobody, to the most noise, and the recap says what they heard', () => {
    const pieces = [ann('a1', { hands: ['shotgun'] }), bob('e1'), walker('c2', 3)];
    const now = start(pieces, { map: TEE }).do('shoot Ann shotgun a1; end', [1, 1]);
    expect(now.told).toContain('3 walkers on c2 heard the shotgun on a1, and moved to c1.');
    expect(listed(now, 'noise')).toEqual([]);
  });

  test('a reachable noise beats a louder one behind a door, and they stay on it', () => {
    const pieces = [ann('a2'), noise('a2', 5), noise('e1'), walker('c1'), fat('e1')];
    expect(zombiesIn(start(pieces, { map: house(false) }).do('end'))).toEqual(['d1 1 walker', 'e1 1 fat']);
  });

  test('they halt at a closed door, and stay where no way leads', () => {
    const now = start([ann('e1'), runner('b2')], { map: house(false) }).do('end');
    expect(now.told).toContain('1 runner on a2 heard Ann on e1, and stopped at the door to a1.');
    expect(zombiesIn(start([ann('a1'), walker('d1')], { map: { rows: ['.#..'] } }).do('end'))).toEqual(['d1 1 walker']);
  });

  test('equal noises draw them equally, however far', () => {
    expect(zombiesIn(start([ann('a1'), bob('f1'), walker('b1', 2)]).do('end'))).toEqual(['a1 1 walker', 'c1 1 walker']);
  });

  test('the panel shows it before the turn ends, and it is what then happens', () => {
    const pieces = [ann('c3'), walker('a1', 3), runner('b3')];
    const before = start(pieces, { map: RING });
    const { text, marks, ask } = before.preview('end');
    expect(text).toBe(
      'Ann has not acted. As things stand, zombies would deal 1 hit on c3. ' +
        'Zombies would move: 2 walkers a1 → a2; 1 walker a1 → b1; 1 runner b3 → c3.',
    );
    expect(ask).toBe('panel');
    expect(zones.scene(before.position('player-1').view, 'player-1').marks).toEqual(marks);
    expect(zombiesIn(start(pieces, { map: RING }).do('end'))).toEqual(['b1 1 walker', 'a2 2 walker', 'c3 1 runner']);
  });
});

describe('splitting', () => {
  const add = { map: RING, options: { split: 'add' } };

  test('three ways, the odd ones north, east, south, west first', () => {
    const pieces = [ann('a1'), bob('e1'), cat('c2'), walker('c1', 5), abomination('c1')];
    expect(zombiesIn(start(pieces, { map: TEE }).do('end'))).toEqual([
      'b1 1 walker',
      'd1 2 walker',
      'c2 2 walker',
      'c2 1 abomination',
    ]);
  });

  test('with split: add, evens up without escorts, but never the abomination', () => {
    expect(zombiesIn(start([ann('c3'), walker('a1', 3), fat('a1'), abomination('a1')], add).do('end'))).toEqual([
      'b1 2 walker',
      'b1 1 fat',
      'a2 2 walker',
      'a2 1 fat',
      'a2 1 abomination',
    ]);
  });

  test('and only while figures remain, after which that kind acts again', () => {
    expect(zombiesIn(start([ann('c3'), fat('a1'), fat('a3', 7)], add).do('end'))).toEqual(['a3 1 fat', 'c3 7 fat']);
  });
});

describe('spawning', () => {
  const map = { rows: ['......'], spawns: ['f1', 'e1'], manholes: ['b1', 'c1'] };
  const after = (spawnDeck: object[], ...pieces: object[]) =>
    zombiesIn(start([ann('a1'), ...pieces], { map, spawnDeck }).do('end'));

  test('each zone draws in order, and newcomers do not act', () => {
    expect(after([{ runner: 2 }, { fat: 2 }])).toEqual(['e1 4 walker', 'e1 2 fat', 'f1 2 runner']);
  });

  test('a second abomination comes as a fat zombie', () => {
    expect(after([{ abomination: 1 }, { abomination: 1 }])).toEqual(['e1 2 walker', 'e1 1 fat', 'f1 1 abomination']);
  });

  test('an activation moves new figures too, with all their actions', () => {
    expect(after([{ runner: 1, walker: 1 }, { activate: 'runner' }])).toEqual(['d1 1 runner', 'f1 1 walker']);
  });

  test('a manhole card spawns at each manhole', () => {
    expect(after([{ manholes: { walker: 2 } }, {}])).toEqual(['b1 2 walker', 'c1 2 walker']);
  });

  test('too few figures: the rest are placed, and the kind acts again once for each card', () => {
    expect(after([{ walker: 3 }, {}], walker('f1', 39))).toEqual(['d1 39 walker', 'e1 1 walker']);
    expect(after([{ fat: 2, walker: 1 }, { walker: 1 }], walker('f1', 40))).toEqual(['c1 40 walker', 'f1 2 fat']);
    expect(after([{ walker: 1 }, {}], walker('f1', 39))).toEqual(['e1 39 walker', 'f1 1 walker']);
  });

  test('a card drawn for a room can rouse zombies in mid-turn', () => {
    const spawnDeck = [{ runner: 1 }, { activate: 'runner' }];
    const now = start([ann('a1', { hands: ['crowbar'] })], { map: house(false), spawnDeck }).do('open a2');
    expect([who(now, 'Ann'), now.turn]).toMatchObject([{ wounds: 1, actionsLeft: 2 }, 'player-1']);
  });

  test('reads the row of the most experienced living survivor', () => {
    const sealed = { rows: ['.#.'], spawns: Array(8).fill('c1') };
    const count = (...pieces: object[]) => start(pieces, { map: sealed }).do('end').state.zombies.c1;
    const blue = count(ann('a1'));
    expect(count(ann('a1', { xp: 6 }), bob('a1', { xp: 6 }))).toEqual(blue);
    expect(
      new Set([7, 19, 43].map((xp) => JSON.stringify(count(ann('a1'), bob('a1', { xp })))).concat(JSON.stringify(blue)))
        .size,
    ).toBe(4);
    expect(count(ann('a1'), bob('c1', { xp: 43, wounds: 1 }), abomination('c1'))).toEqual({ ...blue, abomination: 1 });
  });

  test('the standard cards that activate or use manholes are blank at blue, and the deck grows fiercer', () => {
    const special = SPAWN_CARDS.filter((rows) => rows.some(({ activate, manholes }) => activate ?? manholes));
    expect(special.map(([blue]) => blue)).toEqual(Array(7).fill({}));
    const sizes = range(4).map((rank) =>
      SPAWN_CARDS.flatMap((rows) => Object.values(rows[rank]!.here ?? {})).reduce((a, b) => a + b),
    );
    expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
  });
});
