import { describe, expect, test } from 'vitest';
import { previewOf } from '../../../src/engine/orders/legality.js';
import { order } from '../../../src/engine/verb.js';
import { ROSTER } from '../../../src/games/rivals/content/heroes.js';
import { rivals } from '../../../src/games/rivals/game.js';
import { ana, bob, goOn, item, mapWith, play, played, rex, WITH_CARDS, zombie } from './support.js';

describe('a go', () => {
  test('heroes act one after another, each once', () => {
    const pieces = [ana('d5'), bob('a1')];
    expect(play(pieces, 'move Ana d6').reason).toBe('Begin Ana’s go first: activate Ana.');
    expect(play(pieces, 'activate Ana; activate Bob', [3]).reason).toMatch(/^It is Ana’s go/);
    expect(play(pieces, 'activate Ana; done; activate Ana', [3]).reason).toBe('Ana’s go is over for this turn.');
    expect(played(pieces, 'activate Ana; done; activate Bob', [3, 2]).pieces).toMatchObject([
      { stepsLeft: 0 },
      { stepsLeft: 2 },
    ]);
    expect(play([...pieces, rex('h8')], 'activate Rex').reason).toBe('Rex is not yours. You play Ana and Bob.');
  });

  test.each([
    ['move b2; search', 'Ana has moved, and cannot search in this go.'],
    ['search; move b2', 'Ana has searched, and cannot move on in this go.'],
    ['give Bob torch; move b2', 'Ana has given an item, and cannot move on in this go.'],
    ['shoot c1; give Bob torch', 'Ana has shot, and cannot give anything in this go.'],
    ['shoot c1; shoot c1', 'Ana has shot, and cannot shoot again in this go.'],
  ])('it never runs backwards: %s', (orders, reason) => {
    const pieces = [ana('a1', { items: ['revolver', 'torch'] }), bob('a1'), zombie('c1')];
    expect(play(pieces, `activate Ana; ${orders}`, [3, 2], WITH_CARDS).reason).toBe(reason);
  });

  test('done fights each zombie in turn, and end does so for all who remain', () => {
    const pieces = [ana('d5'), bob('a1'), rex('h8'), zombie('d5', 2), zombie('a1')];
    const { told } = played(pieces, 'activate Ana; end', [1, 5, 5, 4, 5, 2, 4, 1, 2, 3]);
    expect(told.slice(1)).toEqual([
      'Ana [5 5] killed a zombie [4] on d5.',
      'Ana [5 2] fended off a zombie [4] on d5.',
      'Bob [1 2] was beaten by a zombie [3] on a1.',
      'Bob was wounded: 1 of 3.',
    ]);
  });

  test('an order that may kill one’s own hero asks first', () => {
    const ask = (wounds: number, ...words: [string, ...string[]]) => {
      const { position } = played([ana('d5', { wounds }), zombie('d5'), zombie('d6')], 'activate Ana', [3]);
      return previewOf(rivals, position('team-1'), order(...words)).ask;
    };
    expect([ask(2, 'move', 'Ana', 'd6'), ask(2, 'end'), ask(2, 'move', 'Ana', 'd4')]).toEqual([
      'always',
      'always',
      undefined,
    ]);
    expect([ask(0, 'move', 'Ana', 'd6'), ask(0, 'end')]).toEqual(['panel', undefined]);
  });
});

describe('moving', () => {
  const stepsTo = (to: string, map = {}, more: object[] = []) =>
    6 - Number(played([ana('d5'), ...more], `activate Ana; move ${to}`, [6], mapWith(map)).piece('Ana')?.stepsLeft);

  test('diagonals count 1, and moves may be repeated while steps remain', () => {
    expect(played([ana('d5')], 'activate Ana; move f7; f7-f8', [3]).piece('Ana')).toMatchObject({
      at: 'f8',
      stepsLeft: 0,
    });
    expect(play([ana('d5')], 'activate Ana; move h5', [3]).reason).toBe('h5 is 4 steps away, and Ana has 3 left.');
    expect(play([ana('d5')], 'activate Ana; move d5', [3]).reason).toBe('Ana already stands on d5.');
    expect(play([ana('d5')], 'activate Ana; move z9', [3]).reason).toMatch(/off the board/);
  });

  test('walls stop heroes, doors do not, and no diagonal passes either', () => {
    expect(stepsTo('e5', { walls: ['d5 east'] })).toBe(3);
    expect(stepsTo('e5', { doors: ['e5 west'] })).toBe(1);
    expect(stepsTo('e6', { doors: ['d5 east'] })).toBe(2);
    expect(stepsTo('e6', { walls: ['e6 south'] })).toBe(2);
    expect(stepsTo('e6', { walls: ['e6 north'] })).toBe(1);
  });

  test('the way goes round zombies and rivals, and through team-mates', () => {
    const alley = { walls: ['e5 north', 'e5 south'] };
    expect([bob('e5'), rex('e5'), zombie('e5')].map((piece) => stepsTo('f5', alley, [piece]))).toEqual([2, 4, 4]);
  });

  test('entering zombies ends the movement, and leaving them is free', () => {
    expect(play([ana('d5'), zombie('e5')], 'activate Ana; move e5; move f5', [6]).reason).toMatch(/run into zombies/);
    expect(stepsTo('e5', {}, [zombie('d5')])).toBe(1);
  });
});

describe('shooting', () => {
  const fire = (gun: string, target: string, dice: number[], more: object[], map = {}, traits = {}) =>
    play(
      [ana('d5', { items: gun.split(' '), ...traits }), ...more],
      `activate Ana; shoot ${target}`,
      [1, ...dice],
      mapWith(map),
    );

  test.each([
    [4, {}, ['revolver']],
    [3, { g8: 1 }, ['revolver']],
    [1, { g8: 1 }, []],
  ])('a revolver rolls %i at range 3', (roll, left, items) => {
    const { zombies, piece } = fire('revolver', 'g8', [roll], [zombie('g8')]);
    expect([zombies, piece('Ana')?.items]).toEqual([left, items]);
  });

  test('range', () => {
    expect(fire('revolver', 'h5', [], [zombie('h5')]).reason).toBe('h5 is 4 away from Ana, and the range is 3.');
    expect(fire('shotgun', 'g5', [], [zombie('g5')]).reason).toMatch(/the range is 2/);
    expect(fire('shotgun rifle', 'i5', [4], [zombie('i5')]).zombies).toEqual({});
  });

  test('a shotgun rolls for each zombie, and then for itself', () => {
    const lost = fire('shotgun', 'f5', [3, 2, 6, 2], [zombie('f5', 3)]);
    expect([lost.zombies, lost.piece('Ana')?.items]).toEqual([{ f5: 1 }, []]);
    expect(fire('shotgun', 'f5', [1, 3], [zombie('f5')]).piece('Ana')?.items).toEqual(['shotgun']);
  });

  test('at a hero it is -1, a hit is one wound, and ammunition goes by the natural die', () => {
    expect(fire('revolver', 'Rex', [5], [rex('f5')]).piece('Rex')).toMatchObject({ wounds: 1, at: 'f5' });
    expect(fire('revolver', 'f5', [2], [rex('f5')]).piece('Ana')?.items).toEqual(['revolver']);
    expect([3, 4].map((roll) => fire('shotgun', 'Rex', [roll, 6], [rex('f5')]).piece('Rex')?.wounds)).toEqual([0, 1]);
    expect(fire('revolver', 'Bob', [], [bob('f5')]).reason).toBe('Bob is on your side.');
  });

  test.each([
    ['a wall between', 'g5', { walls: ['e5 east'] }, false],
    ['a wall that the target stands against', 'g5', { walls: ['g5 west'] }, false],
    ['a wall that the shooter stands against', 'g5', { walls: ['d5 east'] }, true],
    ['further along that wall', 'e9', { walls: ['d5 east', 'd6 east', 'd7 east'] }, true],
    ['another wall in line with it', 'e9', { walls: ['d5 east', 'd7 east'] }, false],
    ['a second wall behind it', 'g5', { walls: ['d5 east', 'f5 east'] }, false],
    ['a door', 'g5', { doors: ['e5 east'] }, true],
    ['a wall’s very end', 'f7', { walls: ['e6 east'] }, true],
    ['the joint of a wall', 'f7', { walls: ['e6 east', 'e7 east'] }, false],
    ['a corner', 'f7', { walls: ['f7 west', 'f7 south'] }, false],
  ])('sight past %s', (_, at, map, seen) => {
    expect(fire('rifle', at, [6], [zombie(at)], map).reason).toBe(seen ? undefined : `A wall hides ${at} from Ana.`);
  });

  test('ammo is lost in place of the gun; the poacher aims better, and the ranger further', () => {
    expect(fire('revolver ammo', 'f5', [1], [zombie('f5')]).piece('Ana')?.items).toEqual(['revolver']);
    expect(fire('revolver', 'f5', [3], [zombie('f5')], {}, { ability: 'poacher' }).zombies).toEqual({});
    expect(fire('revolver', 'i5', [4], [zombie('i5')], {}, { ability: 'ranger' }).zombies).toEqual({});
  });

  test('ordinary zombies are hit before dead heroes, who take a wound', () => {
    const dead = zombie('f5', 1, { name: 'Zed' });
    expect(fire('revolver', 'f5', [6], [dead, zombie('f5')]).zombies).toEqual({});
    expect(fire('revolver', 'f5', [6], [dead]).piece('Zed')).toMatchObject({ wounds: 1 });
    expect(fire('revolver', 'Zed', [6], [{ ...dead, wounds: 2 }]).piece('Zed')).toBeUndefined();
  });
});

describe('items and abilities', () => {
  test.each([
    [{ items: ['crowbar'] }, [5, 2, 2, 4, 2], 'Ana [5 2 2] killed'],
    [{ items: ['crowbar', 'crowbar'] }, [5, 2, 1, 4, 1], 'Ana’s crowbar broke [1].'],
    [{ items: ['axe'] }, [6, 1, 4, 2], 'Ana [6 1] killed'],
    [{ items: ['spade'] }, [1, 2, 4, 3, 1], 'Ana [3 1] was beaten'],
    [{ items: ['pitchfork'] }, [4, 1, 4], 'fended off'],
    [{ items: ['coat'] }, [1, 2, 4], 'Ana’s coat took the wound'],
    [{ ability: 'smith' }, [5, 2, 2, 4], 'Ana [5 2 2] killed'],
    [{ ability: 'boxer' }, [4, 4, 4], 'killed'],
    [{ ability: 'butcher' }, [6, 1, 4], 'killed'],
    [{ ability: 'farmer' }, [1, 2, 4, 5, 1], 'Ana [5 1] fended off'],
  ])('in a fight: %j', (traits, dice, text) => {
    expect(played([ana('d5', traits), zombie('d5')], 'activate Ana; done', [1, ...dice]).told.join(' ')).toContain(
      text,
    );
  });

  test('the courier and trainers add steps, and the nurse heals', () => {
    expect(
      played([ana('d5', { ability: 'courier', items: ['trainers'] })], 'activate', [2]).piece('Ana')?.stepsLeft,
    ).toBe(4);
    const tended = played([ana('d5', { ability: 'nurse', wounds: 1 }), bob('d5', { wounds: 2 })], 'activate Ana', [2]);
    expect(tended.pieces).toMatchObject([{ wounds: 1 }, { wounds: 1 }]);
  });

  test('the bouncer pushes further, and the gymnast is never down', () => {
    const pieces = [ana('d5', { ability: 'bouncer' }), rex('e5', { ability: 'gymnast' }), zombie('h5')];
    expect(played(pieces, 'activate; move e5; push east', [1, 4, 1, 3, 1]).piece('Rex')).toMatchObject({
      at: 'h5',
      down: false,
    });
  });

  test('a hero carries 4 items, at most 2 of them weapons, and the porter 6', () => {
    const give = (items: string[], gift: string, more = {}) =>
      play([ana('d5', { items: [gift] }), bob('d5', { items, ...more })], `activate Ana; give Ana Bob ${gift}`, [1]);
    const four = ['torch', 'ammo', 'coat', 'axe'];
    expect(give(['axe', 'spade'], 'torch').pieces).toMatchObject([{ items: [] }, { items: ['axe', 'spade', 'torch'] }]);
    expect(give(['axe', 'spade'], 'rifle').reason).toBe('Bob can carry only 2 weapons.');
    expect(give(four, 'ammo').reason).toBe('Bob can carry only 4 items.');
    expect(give(four, 'ammo', { ability: 'porter' }).reason).toBeUndefined();
    expect(play([ana('d5', { items: ['axe'] }), bob('d6')], 'activate Ana; give Bob axe', [1]).reason).toMatch(
      /not a team-mate in/,
    );
  });

  test('take picks an item up, leaving another to make room, but not among zombies', () => {
    const pieces = [ana('d5', { items: ['axe', 'spade'] }), item('d5', 'rifle')];
    expect(play(pieces, 'activate; take rifle', [1]).reason).toMatch(/only 2 weapons. Name one to leave/);
    expect(played(pieces, 'activate; take rifle axe', [1]).pieces).toMatchObject([
      { items: ['spade', 'rifle'] },
      { item: 'axe' },
    ]);
    expect(play([...pieces, zombie('d5')], 'activate; take Ana rifle axe', [1]).reason).toMatch(/among zombies/);
  });

  test('a search is indoors, and what finds no room is left there', () => {
    expect(play([ana('d5')], 'activate; search', [1], WITH_CARDS).reason).toBe('Ana can search only indoors.');
    expect(play([ana('d5')], 'activate; search', [1]).reason).toBe('There are no cards to find.');
    const { state } = played([ana('a1', { ability: 'caretaker', items: ['axe'] })], 'activate', [1], WITH_CARDS);
    state.decks.heroes = { pile: ['rifle'], discards: ['spade'] };
    const after = goOn(state, 'search');
    expect([after.hero('Ana')?.items, after.state.loot]).toEqual([['axe', 'rifle'], [{ at: 'a1', item: 'spade' }]]);
  });
});

describe('death', () => {
  const doomed = [ana('d5', { health: 2, wounds: 1, items: ['torch'] }), rex('h8'), zombie('d5', 2)];

  test('a dead hero drops all, fights no more, and rises with full health', () => {
    const { pieces } = played(doomed, 'end', [1, 2, 3]);
    expect(pieces).toContainEqual({ kind: 'item', at: 'd5', item: 'torch' });
    expect(pieces).toContainEqual(expect.objectContaining({ kind: 'zombie', name: 'Ana', health: 2, wounds: 0 }));
  });

  test('a team left with no hero ends its turn, and gets a fresh one as its next begins', () => {
    const { state, turn } = played(doomed, 'activate; done', [1, 1, 2, 3], { homes: ['h8', 'a1'] });
    expect([turn, state.heroes.length]).toEqual(['team-2', 1]);
    const fresh = goOn(state, 'end; end').state.heroes[1];
    // Rex stands on its home.
    expect(fresh).toMatchObject({ seat: 'team-1', at: 'h9', wounds: 0 });
  });

  test('a fresh hero comes even when all twelve are walking dead', () => {
    const all = ROSTER.map(({ name }) => zombie('a1', 1, { name }));
    expect(played([...doomed, ...all], 'end; end; end', [1, 2, 3]).state.heroes[1]?.name).toMatch(/^[A-Za-z]+2$/);
  });
});

test("a token's code keeps whole letters", () => {
  const { state } = play([ana('c3', { name: 'Abc𠮷de' })], '');
  expect(rivals.scene(state, null).tokens.map(({ code }) => code)).toEqual(['Abc𠮷']);
});
