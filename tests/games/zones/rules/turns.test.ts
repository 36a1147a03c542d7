import { describe, expect, test } from 'vitest';
import { zones } from '../../../../src/games/zones/game.js';
import { ann, bob, car, cat, listed, type Now, RING, STREET, start, walker, who, zombiesIn } from '../support.js';

const two = { seat: 'player-2' };
const awaited = ({ state }: Now) => zones.status(state).awaited.map(({ seat }) => seat);

describe('rounds', () => {
  const pieces = [ann('a1'), bob('a1', two), cat('a1'), walker('f1')];

  test('all seats are awaited at once, and the zombies wait for the last', () => {
    expect(awaited(start(pieces))).toEqual(['player-1', 'player-2']);
    const half = start(pieces).do('move Ann b1; player-2: noise; noise Cat; move Ann a1; player-2: end');
    expect([half.allows('player-2: noise'), awaited(half), zombiesIn(half)]).toEqual([
      false,
      ['player-1'],
      ['f1 1 walker'],
    ]);
    expect(start(pieces).allows('move Bob b1')).toBe(false);
  });

  test('then noise is cleared, actions return, and the first seat becomes the last', () => {
    const next = start(pieces).do('noise Ann; end; end');
    expect([awaited(next), zombiesIn(next), listed(next, 'noise')]).toEqual([
      ['player-2', 'player-1'],
      ['e1 1 walker'],
      [],
    ]);
    expect([who(next, 'Ann')?.actionsLeft, zones.status(next.state).round]).toEqual([3, 2]);
  });

  test('a strict line takes seats, and survivors, one after another', () => {
    const strict = { options: { order: 'strict' } };
    expect(start(pieces, strict).allows('player-2: noise')).toBe(false);
    expect(awaited(start(pieces, strict).do('end; end'))).toEqual(['player-2']);
    expect(start(pieces, strict).do('noise Cat; noise Ann').why('noise Cat')).toBe('Cat has finished for this round.');
  });

  test("seats before a scenario's turn have already played", () => {
    const now = start(pieces, { turn: 'player-2' }).do('end');
    expect([now.turn, zombiesIn(now)]).toEqual(['player-2', ['e1 1 walker']]);
  });

  test("the death of a seat's last survivor ends its turn", () => {
    const doomed = [ann('a1'), bob('c1', { ...two, hands: ['molotov'] }), walker('f1')];
    const after = start(doomed).do('end; shoot molotov c1');
    expect([awaited(after), zombiesIn(after)]).toEqual([['player-1'], ['e1 1 walker']]);
  });
});

describe('goals', () => {
  const mission = (goal: object, more = {}) => ({ mission: { goal, ...more } });
  const objective = { kind: 'objective', at: 'a1' };

  test('a mission is won at once, by every seat', () => {
    const pieces = [ann('a1'), bob('a1', { ...two, wounds: 1 }), objective];
    expect(start(pieces, mission({ objectives: true })).do('take')).toMatchObject({
      outcome: { winners: ['player-1', 'player-2'] },
      turn: undefined,
    });
    expect(start(pieces).do('take').outcome).toBeNull();
  });

  test('an exit needs everyone, no zombie, and the rest of the goal', () => {
    const exit = mission({ exit: 'b1', supplies: 2 });
    const pieces = [ann('a1', { hands: ['food', 'axe'] }), bob('a1', { reserve: ['water'] })];
    expect(start(pieces, exit).do('move Ann b1').outcome).toBeNull();
    expect(start(pieces, exit).do('discard Ann food; move Ann b1; move Bob b1').outcome).toBeNull();
    const fight = (face: number) =>
      start([...pieces, walker('b1')], exit).do('move Ann b1; move Bob b1; melee Ann axe', [face]).outcome?.winners;
    expect([fight(3), fight(4)]).toEqual([undefined, ['player-1']]);
  });

  test('an escape by car needs everyone in one', () => {
    const getaway = mission({ exit: 'b1', byCar: true }, { driving: true });
    expect(start([ann('a1'), car('a1')], getaway).do('move b1').outcome).toBeNull();
    const pieces = [ann('a1'), car('a1'), { kind: 'fat', at: 'b1' }];
    expect(start(pieces, getaway).do('enter; drive b1').outcome?.winners).toEqual(['player-1']);
  });

  test('a molotov destroys a spawn zone only where that is the goal', () => {
    const pieces = [ann('b1'), { ...objective, at: 'b1', gives: 'molotov', xp: 0 }];
    const map = { ...STREET, spawns: ['a1'] };
    expect(start(pieces, { map, ...mission({ spawns: true }) }).do('take; shoot molotov a1').outcome?.winners).toEqual([
      'player-1',
    ]);
    expect(start(pieces, { map }).do('take; shoot molotov a1').state.spawns).toEqual(['a1']);
  });

  test('it is lost when all die, when too many do, or when its last round ends', () => {
    const ending = (orders: string, pieces: object[], more = {}) =>
      start(pieces, mission({ exit: 'f1' }, more)).do(orders).outcome;
    const pieces = [ann('a1'), walker('a1', 2)];
    expect(ending('end', pieces)).toMatchObject({ winners: [], ending: 'everyone died' });
    expect(ending('end', [...pieces, bob('e1')])).toBeNull();
    expect(ending('end', [...pieces, bob('f1')], { losses: 0 })).toMatchObject({
      winners: [],
      ending: 'too many died',
    });
    expect(ending('end', [ann('a1')], { rounds: 2 })).toBeNull();
    expect(ending('end; end', [ann('a1')], { rounds: 2 })).toMatchObject({ winners: [], ending: 'time ran out' });
  });
});

describe('off-turn choices', () => {
  const pieces = [
    ann('c3', { xp: 3, wounds: 1 }),
    bob('c3', { xp: 2, ...two }),
    cat('c3', { hands: ['food', 'axe'], reserve: ['smg'], ...two }),
    walker('c3'),
    walker('a1'),
  ];

  test('follow standing orders', () => {
    const after = (first: Record<string, string>, second = {}) =>
      start(pieces, { map: RING }, { standing: { 'player-1': first, 'player-2': second } }).do('end; end').state;
    expect(after({}).survivors.map(({ wounds }) => wounds)).toEqual([1, 1, 0]);
    expect(after({ wounds: 'mine' }).dead).toEqual([{ name: 'Ann', seat: 'player-1', at: 'c3' }]);
    expect(after({ wounds: 'novice' }).survivors[2]).toMatchObject({ hands: ['food', 'axe'], reserve: [] });
    expect(after({ wounds: 'novice' }, { card: 'worst' }).survivors[2]).toMatchObject({
      hands: ['axe'],
      reserve: ['smg'],
    });
    expect([after({}).zombies.a2, after({ split: 'west' }).zombies.b1]).toEqual([{ walker: 1 }, { walker: 1 }]);
  });

  test('or are asked of the seat that they concern, and the phase then goes on', () => {
    const asked = (orders: string) =>
      start(pieces, { map: RING, options: { reactions: 'ask' } }).do(`end; end; ${orders}`);
    expect(zones.status(asked('').state).awaited).toMatchObject([{ seat: 'player-1', offTurn: true }]);
    expect(asked('').why('end')).toBe('First choose who is wounded.');
    expect(awaited(asked('choose Cat'))).toEqual(['player-2']);
    const done = asked('choose Cat; choose axe; choose b1');
    expect(who(done, 'Cat')).toMatchObject({ wounds: 1, hands: ['food'], reserve: ['smg'] });
    expect([zombiesIn(done), awaited(done)]).toEqual([
      ['b1 1 walker', 'c3 1 walker'],
      ['player-2', 'player-1'],
    ]);
    expect(done.told).toContain('Cat was chosen to take the hit.');
    expect(done.told.join()).not.toMatch(/standing order/);
  });

  test("friendly fire asks too, and the shooter's turn then goes on", () => {
    const shot = [ann('a1', { hands: ['rifle'] }), bob('b1', { ...two, hands: ['pan', 'axe'] })];
    const more = { options: { reactions: 'ask' } };
    expect(awaited(start(shot, more).do('shoot rifle b1', [6]))).toEqual(['player-2']);
    const after = start(shot, more).do('shoot rifle b1; choose pan', [6]);
    expect([who(after, 'Bob')?.hands, who(after, 'Ann')?.actionsLeft, after.turn]).toEqual([['axe'], 2, 'player-1']);
  });
});
