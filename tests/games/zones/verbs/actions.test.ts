import { describe, expect, test } from 'vitest';
import { zones } from '../../../../src/games/zones/game.js';
import { testCases } from '../../../support/rules.js';
import { ann, bob, car, fat, house, listed, RING, runner, start, walker, who, zombiesIn } from '../support.js';

const room = { map: house(true) };
const FULL = { hands: ['pan', 'axe'], reserve: ['food', 'water', 'bat'] };

describe('named cases', () => testCases(zones, new URL('../cases.yaml', import.meta.url)));

describe('moving', () => {
  test('costs an action a zone, and is refused whole if they do not suffice', () => {
    expect(who(start([ann('a1')]).do('move d1'), 'Ann')).toMatchObject({ at: 'd1', actionsLeft: 0 });
    const now = start([ann('a1')]);
    expect(now.why('move e1')).toBe('Ann has 3 actions left, and needs 4. e1 is 4 zones away.');
    expect(who(now, 'Ann')).toMatchObject({ at: 'a1', actionsLeft: 3 });
  });

  test('of equal ways takes one without zombies, then north first, and never a longer one', () => {
    const way = (...pieces: object[]) => start([ann('a1', { xp: 7 }), ...pieces], { map: RING }).do('move c3').told[0];
    expect(way()).toBe('Ann went a1 → a2 → a3 → b3 → c3 for 4 actions.');
    expect(way(walker('b3'))).toBe('Ann went a1 → b1 → c1 → c2 → c3 for 4 actions.');
    expect(way(walker('a2'), walker('c2'))).toBe('Ann went a1 → a2 for 1 action, and halted among zombies.');
  });

  test('passes only open doors, and no walls or corners', () => {
    expect(start([ann('a1')], { map: house(false) }).why('move a2')).toBe('No open way leads from a1 to a2.');
    expect(start([ann('b1')], room).do('move b2').told[0]).toBe('Ann went b1 → a1 → a2 → b2 for 3 actions.');
    expect(start([ann('a2')], { map: { ...house(true), walls: [['a2', 'b2']] } }).allows('move b2')).toBe(false);
    expect(start([ann('a1')], { map: { rows: ['AB'] } }).allows('move b1')).toBe(false);
    expect(start([ann('a1')], room).why('move c2')).toBe('c2 is no zone of this map.');
  });

  test("one's own zone lists what is there, and another shows the way and its cost", () => {
    const pieces = [ann('a1'), bob('a1'), car('a1'), walker('a1'), walker('b1'), { kind: 'objective', at: 'a1' }];
    const here = start(pieces, { map: house(false) });
    expect(here.why('move Ann a1')).toBe(
      'Ann is already on a1. Here: 1 walker (melee); 1 objective (take); 1 car (enter or search); ' +
        'a shut door to a2 (open); Bob (trade).',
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
    expect(start([ann('a1', { hands: ['pistol'], reserve: ['axe'] })], shut).allows('open a2')).toBe(false);
    expect(listed(start([ann('a1', { hands: ['axe'] })], shut).do('open a2'), 'noise')).toEqual(['a1 1 noise']);
    const quiet = start([ann('a1', { hands: ['axe', 'crowbar'] })], shut).do('open a2');
    expect(listed(quiet, 'noise')).toEqual([]);
    expect(zombiesIn(quiet)).toEqual(['a2 1 walker', 'b2 1 runner']);
    expect(who(quiet, 'Ann')?.actionsLeft).toBe(2);
  });

  test('a building spawns once, and not if someone started in it or a door started open', () => {
    const locksmith = { skills: ['locksmith'] };
    expect(zombiesIn(start([ann('a1', locksmith)], shut).do('open a2; close a2; open a2'))).toHaveLength(2);
    expect(zombiesIn(start([ann('a2', locksmith)], shut).do('open a1'))).toEqual([]);
    expect(zombiesIn(start([ann('a1', locksmith)], { ...shut, ...room }).do('close a2; open a2'))).toEqual([]);
  });

  test('closing needs the skill, and shuts zombies out', () => {
    expect(start([ann('a2')], room).why('close a1')).toBe('Ann lacks the locksmith skill.');
    const now = start([ann('a2', { skills: ['locksmith'] }), walker('a1')], room).do('close a1; end');
    expect(zombiesIn(now)).toEqual(['a1 1 walker']);
  });

  test('a locked door opens to its key alone, in silence and bare hands', () => {
    const map = { rows: ['A', '.'], doors: [{ between: ['a1', 'a2'], locked: true }] };
    const key = { kind: 'objective', at: 'a1', unlocks: ['a2', 'a1'] };
    expect(start([ann('a1', { hands: ['axe'] }), key], { map }).why('open a2')).toMatch(/locked/);
    const now = start([ann('a1'), key], { map, spawnDeck: [{}] }).do('take; open a2; move a2');
    expect(who(now, 'Ann')).toMatchObject({ at: 'a2', xp: 5 });
    expect(listed(now, 'noise', 'objective')).toEqual([]);
  });
});

describe('searching', () => {
  const deck = { ...room, searchDeck: ['food', 'smg', 'rifle', 'axe'] };

  test('needs a room or a car, and no zombies', () => {
    expect(start([ann('a1')], deck).why('search')).toBe('Ann can search only a room or a car.');
    expect(start([ann('a2'), walker('a2')], deck).why('search')).toBe('Ann cannot search with zombies on a2.');
    expect(start([ann('a1'), car('a1'), walker('a1')], deck).allows('search')).toBe(false);
  });

  test('fills a hand, then the reserve, once a turn even when it is free', () => {
    const now = start([ann('a2', { hands: ['pan'], skills: ['scavenger'] })], deck).do('search; end; search');
    expect(now.why('search')).toBe('Ann has already searched in this turn.');
    expect(who(now, 'Ann')).toMatchObject({ hands: ['pan', 'food'], reserve: ['smg'], actionsLeft: 3 });
  });

  test('rearranging is free until the next action', () => {
    const armed = ann('a2', { hands: ['pan', 'bat'] });
    expect(who(start([armed], deck).do('search; equip food'), 'Ann')).toMatchObject({
      hands: ['food', 'pan'],
      reserve: ['bat'],
      actionsLeft: 2,
    });
    expect(who(start([armed], deck).do('search; noise; equip food'), 'Ann')?.actionsLeft).toBe(0);
  });

  test('each torch draws one more', () => {
    const now = start([ann('a2', { reserve: ['torch', 'torch'] })], deck).do('search');
    expect(who(now, 'Ann')).toMatchObject({ hands: ['food', 'smg'], reserve: ['torch', 'torch', 'rifle'] });
  });

  test('a car gives a weapon', () => {
    expect(who(start([ann('a1'), car('a1')], deck).do('search'), 'Ann')?.hands).toEqual(['smg']);
  });

  test('with no slot free, the card is kept only by a discard', () => {
    expect(who(start([ann('a2', FULL)], deck).do('search; discard pan'), 'Ann')?.hands).toEqual(['axe', 'food']);
    const dropped = start([ann('a2', FULL)], deck).do('search; noise; discard pan');
    expect(dropped.told).toContain('Ann dropped the food.');
    expect(who(dropped, 'Ann')?.hands).toEqual(['axe']);
    const wounded = start([ann('a2', { ...FULL, reserve: ['pan', 'pan'], wounds: 1 })], deck).do('search');
    expect(wounded.preview('end')).toMatchObject({ text: 'The food will be dropped.', ask: 'panel' });
  });

  test('the discards become the new deck', () => {
    const now = start([ann('a2', { reserve: ['torch'] })], room).do('search; end;'.repeat(40));
    expect(now.events('searched').map(({ cards }) => cards.length >= 2)).toEqual(Array(40).fill(true));
  });
});

describe('cards', () => {
  test('equip costs one action however often, and must change something', () => {
    const now = start([ann('a1', FULL)]).do('equip bat; equip water axe food');
    expect(who(now, 'Ann')).toMatchObject({ hands: ['water', 'axe'], reserve: ['food', 'bat', 'pan'], actionsLeft: 2 });
    expect(now.why('equip water')).toBe('Ann already carries them so.');
  });

  test('a trade swaps any cards for one action, and both then rearrange for nothing', () => {
    const pieces = [ann('a1', FULL), bob('a1', { hands: ['smg', 'pan'] })];
    const now = start(pieces).do('trade Ann Bob axe food smg; equip Bob food; equip Ann bat');
    expect(who(now, 'Ann')).toMatchObject({ hands: ['bat', 'pan'], reserve: ['smg', 'water'], actionsLeft: 2 });
    expect(who(now, 'Bob')).toMatchObject({ hands: ['food', 'pan'], reserve: ['axe'], actionsLeft: 3 });
    expect(start(pieces).why('trade Ann Bob take-pan')).toMatch(/^Ann has no room/);
    expect(start([ann('a1', FULL), bob('b1')]).why('trade Ann Bob axe')).toBe('Bob is not with Ann on a1.');
  });

  test('combining is free', () => {
    const now = start([ann('a1', { hands: ['rifle', 'fuel'], reserve: ['scope', 'bottle'] })]).do('combine; combine');
    expect(who(now, 'Ann')).toMatchObject({ hands: ['molotov', 'scoped-rifle'], reserve: [], actionsLeft: 3 });
  });

  test('a plain rifle is not mistaken for a scoped one', () => {
    const now = start([ann('a1', { hands: ['rifle'], reserve: ['scoped-rifle'] })]).do('discard rifle');
    expect(who(now, 'Ann')).toMatchObject({ hands: [], reserve: ['scoped-rifle'] });
  });
});

describe('cars', () => {
  test('entering needs a free seat and no zombies; leaving needs nothing', () => {
    const riders = ['Cy', 'Di', 'Ed', 'Flo'];
    const full = [ann('a1'), ...riders.map((name) => ann('a1', { name })), car('a1', ...riders)];
    expect(start(full).why('enter Ann')).toBe('There is no car with a free seat on a1.');
    expect(start(full).why('seat Cy')).toBe('No other seat is free for Cy.');
    expect(
      start([...full, car('a1')])
        .do('enter Ann passenger-2')
        .pieces(),
    ).toContainEqual(car('a1', null, 'Ann'));
    expect(start([ann('a1'), car('a1'), walker('a1')]).allows('enter')).toBe(false);
    expect(
      start([ann('a1'), car('a1', 'Ann'), walker('a1')])
        .do('exit')
        .pieces(),
    ).toContainEqual(car('a1'));
  });

  test('only the driver drives, and riders do not walk', () => {
    const pieces = [ann('a1'), bob('a1'), car('a1')];
    const now = start(pieces).do('enter Ann; enter Bob; seat Ann; seat Bob; drive Bob b1 c1');
    expect(now.pieces()).toContainEqual(car('c1', 'Bob', 'Ann'));
    expect([who(now, 'Ann'), who(now, 'Bob')]).toMatchObject([
      { at: 'c1', actionsLeft: 1, wounds: 0 },
      { at: 'c1', actionsLeft: 0 },
    ]);
    expect(start(pieces).do('enter Ann passenger').why('drive Ann b1')).toBe("Ann is not in a driver's seat.");
    expect(start(pieces).do('enter Ann').why('move Ann b1')).toBe('Ann is in a car: exit first.');
  });

  test('keeps to one or two streets, where the mission allows', () => {
    const pieces = [ann('a1'), car('a1', 'Ann')];
    expect(start(pieces, room).allows('drive a2')).toBe(false);
    expect(start(pieces).why('drive Ann b1 c1 d1')).toMatch(/at most 2/);
    expect(start(pieces, { mission: { goal: { exit: 'f1' } } }).why('drive b1')).toMatch(/do not run/);
  });

  test('hits everyone outside it once a zone, unhindered, and asks first', () => {
    const pieces = [ann('a1'), car('a1', 'Ann'), bob('a1'), walker('a1', 4), fat('a1'), runner('b1')];
    const now = start(pieces).do('drive Ann b1 a1');
    expect([who(now, 'Ann'), who(now, 'Bob')]).toMatchObject([{ xp: 5, actionsLeft: 2 }, { wounds: 1 }]);
    expect(zombiesIn(now)).toEqual(['a1 1 fat']);
    expect(start(pieces).preview('drive Ann b1')).toMatchObject({
      text: 'a1 → b1. It kills 4 walkers and 1 runner. It wounds Bob!',
      ask: 'always',
    });
  });

  test('with dice rolls for each of them, in the ranged order', () => {
    const pieces = [ann('a1'), car('a1', 'Ann'), bob('b1'), walker('b1', 2), fat('c1'), runner('c1')];
    const rolled = start(pieces, { options: { cars: 'dice' } }).do('drive Ann b1 c1', [4, 3, 3, 6, 6]);
    expect(rolled.rolled).toBe(5);
    expect(who(rolled, 'Bob')?.wounds).toBe(1);
    expect(zombiesIn(rolled)).toEqual(['b1 2 walker', 'c1 1 runner', 'c1 1 fat']);
  });

  test('occupants fight and are attacked as usual', () => {
    const pieces = [ann('a1', { hands: ['axe'] }), car('a1', 'Ann'), walker('a1', 2)];
    expect(who(start(pieces).do('melee axe; end', [4]), 'Ann')).toMatchObject({ xp: 1, wounds: 1 });
  });
});
