import { describe, expect, test } from 'vitest';
import { ROSTER } from '../../../../src/games/rivals/content/heroes.js';
import { ana, bob, item, mapWith, rex, start, WITH_CARDS, zombie, zombiesIn } from '../support.js';

describe('a go', () => {
  test('heroes act one after another, each once', () => {
    const pieces = [ana('d5'), bob('a1')];
    expect(start(pieces).why('move Ana d6')).toBe('Begin Ana’s go first: activate Ana.');
    expect(start(pieces).do('activate Ana', [3]).why('activate Bob')).toMatch(/^It is Ana’s go/);
    expect(start(pieces).do('activate Ana; done', [3]).why('activate Ana')).toBe('Ana’s go is over for this turn.');
    expect(start(pieces).do('activate Ana; done; activate Bob', [3, 2]).pieces()).toMatchObject([
      { stepsLeft: 0 },
      { stepsLeft: 2 },
    ]);
    expect(start([...pieces, rex('h8')]).why('activate Rex')).toBe('Rex is not yours. You play Ana and Bob.');
  });

  test.each([
    ['move b2', 'search', 'Ana has moved, and cannot search in this go.'],
    ['search', 'move b2', 'Ana has searched, and cannot move on in this go.'],
    ['give Bob torch', 'move b2', 'Ana has given an item, and cannot move on in this go.'],
    ['shoot c1', 'give Bob torch', 'Ana has shot, and cannot give anything in this go.'],
    ['shoot c1', 'shoot c1', 'Ana has shot, and cannot shoot again in this go.'],
  ])('it never runs backwards: %s; %s', (first, second, reason) => {
    const pieces = [ana('a1', { items: ['revolver', 'torch'] }), bob('a1'), zombie('c1')];
    expect(start(pieces, WITH_CARDS).do('activate Ana', [3]).do(first, [], 2).why(second)).toBe(reason);
  });

  test('done fights each zombie in turn, and end does so for all who remain', () => {
    const pieces = [ana('d5'), bob('a1'), rex('h8'), zombie('d5', 2), zombie('a1')];
    const { told } = start(pieces).do('activate Ana; end', [1, 5, 5, 4, 5, 2, 4, 1, 2, 3]);
    expect(told.slice(1)).toEqual([
      'Ana [5 5] killed a zombie [4] on d5.',
      'Ana [5 2] fended off a zombie [4] on d5.',
      'Bob [1 2] was beaten by a zombie [3] on a1.',
      'Bob was wounded: 1 of 3.',
    ]);
  });

  test('an order that may kill one’s own hero asks first', () => {
    const ask = (wounds: number, order: string) =>
      start([ana('d5', { wounds }), zombie('d5'), zombie('d6')])
        .do('activate Ana', [3])
        .preview(order).ask;
    expect([ask(2, 'move Ana d6'), ask(2, 'end'), ask(2, 'move Ana d4')]).toEqual(['always', 'always', undefined]);
    expect([ask(0, 'move Ana d6'), ask(0, 'end')]).toEqual(['panel', undefined]);
  });
});

describe('moving', () => {
  const stepsTo = (to: string, map = {}, more: object[] = []) =>
    6 -
    Number(
      start([ana('d5'), ...more], mapWith(map))
        .do(`activate Ana; move ${to}`, [6])
        .piece({ name: 'Ana' })?.stepsLeft,
    );

  test('diagonals count 1, and moves may be repeated while steps remain', () => {
    expect(
      start([ana('d5')])
        .do('activate Ana; move f7; f7-f8', [3])
        .piece({ name: 'Ana' }),
    ).toMatchObject({
      at: 'f8',
      stepsLeft: 0,
    });
    expect(
      start([ana('d5')])
        .do('activate Ana', [3])
        .why('move h5'),
    ).toBe('h5 is 4 steps away, and Ana has 3 left.');
    expect(
      start([ana('d5')])
        .do('activate Ana', [3])
        .why('move Ana d5'),
    ).toBe('Ana already stands on d5.');
    expect(
      start([ana('d5')])
        .do('activate Ana', [3])
        .why('move z9'),
    ).toMatch(/off the board/);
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
    expect(
      start([ana('d5'), zombie('e5')])
        .do('activate Ana; move e5', [6])
        .why('move f5'),
    ).toMatch(/run into zombies/);
    expect(stepsTo('e5', {}, [zombie('d5')])).toBe(1);
  });
});

describe('shooting', () => {
  const armed = (gun: string, more: object[], map = {}, traits = {}) =>
    start([ana('d5', { items: gun.split(' '), ...traits }), ...more], mapWith(map)).do('activate Ana', [1]);
  const fire = (gun: string, target: string, dice: number[], more: object[], traits = {}) =>
    armed(gun, more, {}, traits).do(`shoot ${target}`, dice);

  test.each([
    [4, {}, ['revolver']],
    [3, { g8: 1 }, ['revolver']],
    [1, { g8: 1 }, []],
  ])('a revolver rolls %i at range 3', (roll, left, items) => {
    const town = fire('revolver', 'g8', [roll], [zombie('g8')]);
    expect([zombiesIn(town), town.piece({ name: 'Ana' })?.items]).toEqual([left, items]);
  });

  test('range', () => {
    expect(armed('revolver', [zombie('h5')]).why('shoot h5')).toBe('h5 is 4 away from Ana, and the range is 3.');
    expect(armed('shotgun', [zombie('g5')]).why('shoot g5')).toMatch(/the range is 2/);
    expect(zombiesIn(fire('shotgun rifle', 'i5', [4], [zombie('i5')]))).toEqual({});
  });

  test('a shotgun rolls for each zombie, and then for itself', () => {
    const lost = fire('shotgun', 'f5', [3, 2, 6, 2], [zombie('f5', 3)]);
    expect([zombiesIn(lost), lost.piece({ name: 'Ana' })?.items]).toEqual([{ f5: 1 }, []]);
    expect(fire('shotgun', 'f5', [1, 3], [zombie('f5')]).piece({ name: 'Ana' })?.items).toEqual(['shotgun']);
  });

  test('at a hero it is -1, a hit is one wound, and ammunition goes by the natural die', () => {
    expect(fire('revolver', 'Rex', [5], [rex('f5')]).piece({ name: 'Rex' })).toMatchObject({ wounds: 1, at: 'f5' });
    expect(fire('revolver', 'f5', [2], [rex('f5')]).piece({ name: 'Ana' })?.items).toEqual(['revolver']);
    expect([3, 4].map((roll) => fire('shotgun', 'Rex', [roll, 6], [rex('f5')]).piece({ name: 'Rex' })?.wounds)).toEqual(
      [0, 1],
    );
    expect(armed('revolver', [bob('f5')]).why('shoot Bob')).toBe('Bob is on your side.');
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
    const town = armed('rifle', [zombie(at)], map);
    if (seen) expect(zombiesIn(town.do(`shoot ${at}`, [6]))).toEqual({});
    else expect(town.why(`shoot ${at}`)).toBe(`A wall hides ${at} from Ana.`);
  });

  test('ammo is lost in place of the gun; the poacher aims better, and the ranger further', () => {
    expect(fire('revolver ammo', 'f5', [1], [zombie('f5')]).piece({ name: 'Ana' })?.items).toEqual(['revolver']);
    expect(zombiesIn(fire('revolver', 'f5', [3], [zombie('f5')], { ability: 'poacher' }))).toEqual({});
    expect(zombiesIn(fire('revolver', 'i5', [4], [zombie('i5')], { ability: 'ranger' }))).toEqual({});
  });

  test('ordinary zombies are hit before dead heroes, who take a wound', () => {
    const dead = zombie('f5', 1, { name: 'Zed' });
    expect(zombiesIn(fire('revolver', 'f5', [6], [dead, zombie('f5')]))).toEqual({});
    expect(fire('revolver', 'f5', [6], [dead]).piece({ name: 'Zed' })).toMatchObject({ wounds: 1 });
    expect(fire('revolver', 'Zed', [6], [{ ...dead, wounds: 2 }]).piece({ name: 'Zed' })).toBeUndefined();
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
    expect(
      start([ana('d5', traits), zombie('d5')])
        .do('activate Ana; done', [1, ...dice])
        .told.join(' '),
    ).toContain(text);
  });

  test('the courier and trainers add steps, and the nurse heals', () => {
    expect(
      start([ana('d5', { ability: 'courier', items: ['trainers'] })])
        .do('activate', [2])
        .piece({ name: 'Ana' })?.stepsLeft,
    ).toBe(4);
    const tended = start([ana('d5', { ability: 'nurse', wounds: 1 }), bob('d5', { wounds: 2 })]).do(
      'activate Ana',
      [2],
    );
    expect(tended.pieces()).toMatchObject([{ wounds: 1 }, { wounds: 1 }]);
  });

  test('the bouncer pushes further, and the gymnast is never down', () => {
    const pieces = [ana('d5', { ability: 'bouncer' }), rex('e5', { ability: 'gymnast' }), zombie('h5')];
    expect(start(pieces).do('activate; move e5; push east', [1, 4, 1, 3, 1]).piece({ name: 'Rex' })).toMatchObject({
      at: 'h5',
      down: false,
    });
  });

  test('a hero carries 4 items, at most 2 of them weapons, and the porter 6', () => {
    const giving = (gift: string, items: string[], more = {}) =>
      start([ana('d5', { items: [gift] }), bob('d5', { items, ...more })]).do('activate Ana', [1]);
    const four = ['torch', 'ammo', 'coat', 'axe'];
    expect(giving('torch', ['axe', 'spade']).do('give Ana Bob torch').pieces()).toMatchObject([
      { items: [] },
      { items: ['axe', 'spade', 'torch'] },
    ]);
    expect(giving('rifle', ['axe', 'spade']).why('give Ana Bob rifle')).toBe('Bob can carry only 2 weapons.');
    expect(giving('ammo', four).why('give Ana Bob ammo')).toBe('Bob can carry only 4 items.');
    expect(giving('ammo', four, { ability: 'porter' }).allows('give Ana Bob ammo')).toBe(true);
    expect(
      start([ana('d5', { items: ['axe'] }), bob('d6')])
        .do('activate Ana', [1])
        .why('give Bob axe'),
    ).toMatch(/not a team-mate in/);
  });

  test('take picks an item up, leaving another to make room, but not among zombies', () => {
    const pieces = [ana('d5', { items: ['axe', 'spade'] }), item('d5', 'rifle')];
    expect(start(pieces).do('activate', [1]).why('take rifle')).toMatch(/only 2 weapons. Name one to leave/);
    expect(start(pieces).do('activate; take rifle axe', [1]).pieces()).toMatchObject([
      { items: ['spade', 'rifle'] },
      { item: 'axe' },
    ]);
    expect(
      start([...pieces, zombie('d5')])
        .do('activate', [1])
        .why('take Ana rifle axe'),
    ).toMatch(/among zombies/);
  });

  test('a search is indoors, and what finds no room is left there', () => {
    expect(
      start([ana('d5')], WITH_CARDS)
        .do('activate', [1])
        .why('search'),
    ).toBe('Ana can search only indoors.');
    expect(
      start([ana('d5')])
        .do('activate', [1])
        .why('search'),
    ).toBe('There are no cards to find.');
    const after = start([ana('a1', { ability: 'caretaker', items: ['axe'] })], WITH_CARDS)
      .with(({ decks }) => (decks.heroes = { pile: ['rifle'], discards: ['spade'] }))
      .do('activate; search', [1]);
    expect([after.piece({ name: 'Ana' })?.items, after.state.loot]).toEqual([
      ['axe', 'rifle'],
      [{ at: 'a1', item: 'spade' }],
    ]);
  });
});

describe('death', () => {
  const doomed = [ana('d5', { health: 2, wounds: 1, items: ['torch'] }), rex('h8'), zombie('d5', 2)];

  test('a dead hero drops all, fights no more, and rises with full health', () => {
    const pieces = start(doomed).do('end', [1, 2, 3]).pieces();
    expect(pieces).toContainEqual({ kind: 'item', at: 'd5', item: 'torch' });
    expect(pieces).toContainEqual(expect.objectContaining({ kind: 'zombie', name: 'Ana', health: 2, wounds: 0 }));
  });

  test('a team left with no hero ends its turn, and gets a fresh one as its next begins', () => {
    const town = start(doomed, { homes: ['h8', 'a1'] }).do('activate; done', [1, 1, 2, 3]);
    expect([town.turn, town.state.heroes.length]).toEqual(['team-2', 1]);
    const fresh = town.do('end; end').state.heroes[1];
    // Rex stands on its home.
    expect(fresh).toMatchObject({ seat: 'team-1', at: 'h9', wounds: 0 });
  });

  test('a fresh hero comes even when all twelve are walking dead', () => {
    const all = ROSTER.map(({ name }) => zombie('a1', 1, { name }));
    expect(start([...doomed, ...all]).do('end; end; end', [1, 2, 3]).state.heroes[1]?.name).toMatch(/^[A-Za-z]+2$/);
  });
});
