import { describe, expect, test } from 'vitest';
import { zones } from '../../../../src/games/zones/game.js';
import { testCases } from '../../../support/rules.js';
import { ann, atTable, bob, car, fat, house, play, RING, runner, walker } from '../support.js';

const room = { map: house(true) };
const FULL = { hands: ['pan', 'axe'], reserve: ['food', 'water', 'bat'] };

describe('named cases', () => testCases(zones, new URL('cases.yaml', import.meta.url)));

describe('moving', () => {
  test('costs an action a zone, and is refused whole if they do not suffice', () => {
    expect(play([ann('a1')], 'move d1').who('Ann')).toMatchObject({ at: 'd1', actionsLeft: 0 });
    const { reason, who } = play([ann('a1')], 'move e1');
    expect(reason).toBe('Ann has 3 actions left, and needs 4. e1 is 4 zones away.');
    expect(who('Ann')).toMatchObject({ at: 'a1', actionsLeft: 3 });
  });

  test('of equal ways takes one without zombies, then north first, and never a longer one', () => {
    const way = (...pieces: object[]) => play([ann('a1', { xp: 7 }), ...pieces], 'move c3', { map: RING }).told[1];
    expect(way()).toBe('Ann went a1 → a2 → a3 → b3 → c3 for 4 actions.');
    expect(way(walker('b3'))).toBe('Ann went a1 → b1 → c1 → c2 → c3 for 4 actions.');
    expect(way(walker('a2'), walker('c2'))).toBe('Ann went a1 → a2 for 1 action, and halted among zombies.');
  });

  test('passes only open doors, and no walls or corners', () => {
    expect(play([ann('a1')], 'move a2', { map: house(false) }).reason).toBe('No open way leads from a1 to a2.');
    expect(play([ann('b1')], 'move b2', room).told[1]).toBe('Ann went b1 → a1 → a2 → b2 for 3 actions.');
    expect(play([ann('a2')], 'move b2', { map: { ...house(true), walls: [['a2', 'b2']] } }).refused).not.toBeNull();
    expect(play([ann('a1')], 'move b1', { map: { rows: ['AB'] } }).refused).not.toBeNull();
    expect(play([ann('a1')], 'move c2', room).reason).toBe('c2 is no zone of this map.');
  });

  test("one's own zone lists what is there, and another shows the way and its cost", () => {
    const pieces = [ann('a1'), bob('a1'), car('a1'), walker('a1'), walker('b1'), { kind: 'objective', at: 'a1' }];
    const here = play(pieces, 'move Ann a1', { map: house(false) });
    expect(here.reason).toBe(
      'Ann is already on a1. Here: 1 walker (melee); 1 objective (take); 1 car (enter or search); ' +
        'a door to a2 (open); Bob (trade).',
    );
    expect(here.preview('move Ann c1')).toMatchObject({
      text: 'a1 → b1: 2 actions. Zombies end the move on b1.',
      marks: [{ squares: ['a1', 'b1'] }],
    });
  });
});

describe('doors', () => {
  const shut = { map: house(false), spawnDeck: [{ walker: 1 }, { runner: 1 }] };

  test('need a tool in hand, and some are loud', () => {
    expect(play([ann('a1', { hands: ['pistol'], reserve: ['axe'] })], 'open a2', shut).refused).not.toBeNull();
    expect(play([ann('a1', { hands: ['axe'] })], 'open a2', shut).all('noise')).toEqual(['a1 1 noise']);
    const quiet = play([ann('a1', { hands: ['axe', 'crowbar'] })], 'open a2', shut);
    expect(quiet.all('noise')).toEqual([]);
    expect(quiet.zombies).toEqual(['a2 1 walker', 'b2 1 runner']);
    expect(quiet.who('Ann')?.actionsLeft).toBe(2);
  });

  test('a building spawns once, and not if someone started in it or a door started open', () => {
    const locksmith = { skills: ['locksmith'] };
    expect(play([ann('a1', locksmith)], 'open a2; close a2; open a2', shut).zombies).toHaveLength(2);
    expect(play([ann('a2', locksmith)], 'open a1', shut).zombies).toEqual([]);
    expect(play([ann('a1', locksmith)], 'close a2; open a2', { ...shut, ...room }).zombies).toEqual([]);
  });

  test('closing needs the skill, and shuts zombies out', () => {
    expect(play([ann('a2')], 'close a1', room).reason).toBe('Ann lacks the locksmith skill.');
    const { zombies } = play([ann('a2', { skills: ['locksmith'] }), walker('a1')], 'close a1; end', room);
    expect(zombies).toEqual(['a1 1 walker']);
  });

  test('a locked door opens to its key alone, in silence and bare hands', () => {
    const map = { rows: ['A', '.'], doors: [{ between: ['a1', 'a2'], locked: true }] };
    const key = { kind: 'objective', at: 'a1', unlocks: ['a2', 'a1'] };
    expect(play([ann('a1', { hands: ['axe'] }), key], 'open a2', { map }).reason).toMatch(/locked/);
    const { who, all } = play([ann('a1'), key], 'take; open a2; move a2', { map, spawnDeck: [{}] });
    expect(who('Ann')).toMatchObject({ at: 'a2', xp: 5 });
    expect(all('noise', 'objective')).toEqual([]);
  });
});

describe('searching', () => {
  const deck = { ...room, searchDeck: ['food', 'smg', 'rifle', 'axe'] };

  test('needs a room or a car, and no zombies', () => {
    expect(play([ann('a1')], 'search', deck).reason).toBe('Ann can search only a room or a car.');
    expect(play([ann('a2'), walker('a2')], 'search', deck).reason).toBe('Ann cannot search with zombies on a2.');
    expect(play([ann('a1'), car('a1'), walker('a1')], 'search', deck).refused).not.toBeNull();
  });

  test('fills a hand, then the reserve, once a turn even when it is free', () => {
    const { who, refused } = play(
      [ann('a2', { hands: ['pan'], skills: ['scavenger'] })],
      'search; end; search; search',
      deck,
    );
    expect(refused?.index).toBe(3);
    expect(who('Ann')).toMatchObject({ hands: ['pan', 'food'], reserve: ['smg'], actionsLeft: 3 });
  });

  test('rearranging is free until the next action', () => {
    const armed = ann('a2', { hands: ['pan', 'bat'] });
    expect(play([armed], 'search; equip food', deck).who('Ann')).toMatchObject({
      hands: ['food', 'pan'],
      reserve: ['bat'],
      actionsLeft: 2,
    });
    expect(play([armed], 'search; noise; equip food', deck).who('Ann')?.actionsLeft).toBe(0);
  });

  test('each torch draws one more', () => {
    const { who } = play([ann('a2', { reserve: ['torch', 'torch'] })], 'search', deck);
    expect(who('Ann')).toMatchObject({ hands: ['food', 'smg'], reserve: ['torch', 'torch', 'rifle'] });
  });

  test('a car gives a weapon', () => {
    expect(play([ann('a1'), car('a1')], 'search', deck).who('Ann')?.hands).toEqual(['smg']);
  });

  test('with no slot free, the card is kept only by a discard', () => {
    expect(play([ann('a2', FULL)], 'search; discard pan', deck).who('Ann')?.hands).toEqual(['axe', 'food']);
    const dropped = play([ann('a2', FULL)], 'search; noise; discard pan', deck);
    expect(dropped.told).toContain('Ann dropped the food.');
    expect(dropped.who('Ann')?.hands).toEqual(['axe']);
    const wounded = play([ann('a2', { ...FULL, reserve: ['pan', 'pan'], wounds: 1 })], 'search', deck);
    expect(wounded.preview('end')).toMatchObject({ text: 'The food will be dropped.', ask: 'panel' });
  });

  test('the discards become the new deck', () => {
    const results = atTable({ ...room, pieces: [ann('a2', { reserve: ['torch'] })] }, 'search; end;'.repeat(40));
    const draws = results.flatMap(({ happenings }) => happenings.filter(({ event }) => event.type === 'searched'));
    expect(draws.map(({ event }) => event.type === 'searched' && event.cards.length >= 2)).toEqual(
      Array(40).fill(true),
    );
  });
});

describe('cards', () => {
  test('equip costs one action however often, and must change something', () => {
    const { who, reason } = play([ann('a1', FULL)], 'equip bat; equip water axe food; equip water');
    expect(who('Ann')).toMatchObject({ hands: ['water', 'axe'], reserve: ['food', 'bat', 'pan'], actionsLeft: 2 });
    expect(reason).toBe('Ann already carries them so.');
  });

  test('a trade swaps any cards for one action, and both then rearrange for nothing', () => {
    const pieces = [ann('a1', FULL), bob('a1', { hands: ['smg', 'pan'] })];
    const { who } = play(pieces, 'trade Ann Bob axe food smg; equip Bob food; equip Ann bat');
    expect(who('Ann')).toMatchObject({ hands: ['bat', 'pan'], reserve: ['smg', 'water'], actionsLeft: 2 });
    expect(who('Bob')).toMatchObject({ hands: ['food', 'pan'], reserve: ['axe'], actionsLeft: 3 });
    expect(play(pieces, 'trade Ann Bob take-pan').reason).toMatch(/^Ann has no room/);
    expect(play([ann('a1', FULL), bob('b1')], 'trade Ann Bob axe').reason).toBe('Bob is not with Ann on a1.');
  });

  test('combining is free', () => {
    const { who } = play([ann('a1', { hands: ['rifle', 'fuel'], reserve: ['scope', 'bottle'] })], 'combine; combine');
    expect(who('Ann')).toMatchObject({ hands: ['molotov', 'scoped-rifle'], reserve: [], actionsLeft: 3 });
  });

  test('a plain rifle is not mistaken for a scoped one', () => {
    const { who } = play([ann('a1', { hands: ['rifle'], reserve: ['scoped-rifle'] })], 'discard rifle');
    expect(who('Ann')).toMatchObject({ hands: [], reserve: ['scoped-rifle'] });
  });
});

describe('cars', () => {
  test('entering needs a free seat and no zombies; leaving needs nothing', () => {
    const riders = ['Cy', 'Di', 'Ed', 'Flo'];
    const full = [ann('a1'), ...riders.map((name) => ann('a1', { name })), car('a1', ...riders)];
    expect(play(full, 'enter Ann').reason).toBe('There is no car with a free seat on a1.');
    expect(play(full, 'seat Cy').reason).toBe('No other seat is free for Cy.');
    expect(play([...full, car('a1')], 'enter Ann passenger-2').pieces).toContainEqual(car('a1', null, 'Ann'));
    expect(play([ann('a1'), car('a1'), walker('a1')], 'enter').refused).not.toBeNull();
    expect(play([ann('a1'), car('a1', 'Ann'), walker('a1')], 'exit').pieces).toContainEqual(car('a1'));
  });

  test('only the driver drives, and riders do not walk', () => {
    const pieces = [ann('a1'), bob('a1'), car('a1')];
    const { pieces: after, who } = play(pieces, 'enter Ann; enter Bob; seat Ann; seat Bob; drive Bob b1 c1');
    expect(after).toContainEqual(car('c1', 'Bob', 'Ann'));
    expect([who('Ann'), who('Bob')]).toMatchObject([
      { at: 'c1', actionsLeft: 1, wounds: 0 },
      { at: 'c1', actionsLeft: 0 },
    ]);
    expect(play(pieces, 'enter Ann passenger; drive Ann b1').reason).toBe("Ann is not in a driver's seat.");
    expect(play(pieces, 'enter Ann; move Ann b1').reason).toBe('Ann is in a car: exit first.');
  });

  test('keeps to one or two streets, where the mission allows', () => {
    const pieces = [ann('a1'), car('a1', 'Ann')];
    expect(play(pieces, 'drive a2', room).refused).not.toBeNull();
    expect(play(pieces, 'drive Ann b1 c1 d1').reason).toMatch(/at most 2/);
    expect(play(pieces, 'drive b1', { mission: { goal: { exit: 'f1' } } }).reason).toMatch(/do not run/);
  });

  test('hits everyone outside it once a zone, unhindered, and asks first', () => {
    const pieces = [ann('a1'), car('a1', 'Ann'), bob('a1'), walker('a1', 4), fat('a1'), runner('b1')];
    const { who, zombies } = play(pieces, 'drive Ann b1 a1');
    expect([who('Ann'), who('Bob')]).toMatchObject([{ xp: 5, actionsLeft: 2 }, { wounds: 1 }]);
    expect(zombies).toEqual(['a1 1 fat']);
    expect(play(pieces, '').preview('drive Ann b1')).toMatchObject({
      text: 'a1 → b1. It kills 4 walkers and 1 runner. It wounds Bob!',
      ask: 'always',
    });
  });

  test('with dice rolls for each of them, in the ranged order', () => {
    const pieces = [ann('a1'), car('a1', 'Ann'), bob('b1'), walker('b1', 2), fat('c1'), runner('c1')];
    const rolled = play(pieces, 'drive Ann b1 c1', { options: { cars: 'dice' }, dice: [4, 3, 3, 6, 6] });
    expect(rolled.diceLeft).toBe(0);
    expect(rolled.who('Bob')?.wounds).toBe(1);
    expect(rolled.zombies).toEqual(['b1 2 walker', 'c1 1 runner', 'c1 1 fat']);
  });

  test('occupants fight and are attacked as usual', () => {
    const pieces = [ann('a1', { hands: ['axe'] }), car('a1', 'Ann'), walker('a1', 2)];
    expect(play(pieces, 'melee axe; end', { dice: [4] }).who('Ann')).toMatchObject({ xp: 1, wounds: 1 });
  });
});
