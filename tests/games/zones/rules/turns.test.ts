import { describe, expect, test } from 'vitest';
import { zones } from '../../../../src/games/zones/game.js';
import { ann, atTable, bob, car, cat, play, RING, STREET, walker } from '../support.js';

const two = { seat: 'player-2' };
const awaited = ({ state }: ReturnType<typeof play>) => zones.status(state).awaited.map(({ seat }) => seat);

describe('rounds', () => {
  const pieces = [ann('a1'), bob('a1', two), cat('a1'), walker('f1')];

  test('all seats are awaited at once, and the zombies wait for the last', () => {
    expect(awaited(play(pieces, ''))).toEqual(['player-1', 'player-2']);
    const half = play(pieces, 'move Ann b1; player-2: noise; noise Cat; move Ann a1; player-2: end; player-2: noise');
    expect([half.refused?.index, awaited(half), half.zombies]).toEqual([5, ['player-1'], ['f1 1 walker']]);
    expect(play(pieces, 'move Bob b1').refused).not.toBeNull();
  });

  test('then noise is cleared, actions return, and the first seat becomes the last', () => {
    const next = play(pieces, 'noise Ann; end; end');
    expect([awaited(next), next.zombies, next.all('noise')]).toEqual([['player-2', 'player-1'], ['e1 1 walker'], []]);
    expect([next.who('Ann')?.actionsLeft, zones.status(next.state).round]).toEqual([3, 2]);
  });

  test('a strict line takes seats, and survivors, one after another', () => {
    const strict = { options: { order: 'strict' } };
    expect(play(pieces, 'player-2: noise', strict).refused?.index).toBe(0);
    expect(awaited(play(pieces, 'end; end', strict))).toEqual(['player-2']);
    expect(play(pieces, 'noise Cat; noise Ann; noise Cat', strict).reason).toBe('Cat has finished for this round.');
  });

  test('survivors bound for one zone share a button, except in a strict line', () => {
    const labels = (orders: string, order: string) =>
      zones
        .shortcuts(
          play([ann('a1'), cat('a1')], orders, { mission: { goal: { exit: 'c1' } }, options: { order } }).position(
            'player-1',
          ),
        )
        .map(({ label }) => label);
    expect(labels('', 'free')).toEqual(['All → c1']);
    expect(labels('noise Cat', 'strict')).toEqual(['Cat → c1']);
  });

  test("seats before a scenario's turn have already played", () => {
    const { turn, zombies } = play(pieces, 'end', { turn: 'player-2' });
    expect([turn, zombies]).toEqual(['player-2', ['e1 1 walker']]);
  });

  test("the death of a seat's last survivor ends its turn", () => {
    const doomed = [ann('a1'), bob('c1', { ...two, hands: ['molotov'] }), walker('f1')];
    const after = play(doomed, 'end; shoot molotov c1');
    expect([awaited(after), after.zombies]).toEqual([['player-1'], ['e1 1 walker']]);
  });
});

describe('goals', () => {
  const mission = (goal: object, more = {}) => ({ mission: { goal, ...more } });
  const objective = { kind: 'objective', at: 'a1' };

  test('a mission is won at once, by every seat', () => {
    const pieces = [ann('a1'), bob('a1', { ...two, wounds: 1 }), objective];
    expect(play(pieces, 'take', mission({ objectives: true }))).toMatchObject({
      winners: ['player-1', 'player-2'],
      turn: null,
    });
    expect(play(pieces, 'take').winners).toBeNull();
  });

  test('an exit needs everyone, no zombie, and the rest of the goal', () => {
    const exit = mission({ exit: 'b1', supplies: 2 });
    const pieces = [ann('a1', { hands: ['food', 'axe'] }), bob('a1', { reserve: ['water'] })];
    expect(play(pieces, 'move Ann b1', exit).winners).toBeNull();
    expect(play(pieces, 'discard Ann food; move Ann b1; move Bob b1', exit).winners).toBeNull();
    const fight = (face: number) =>
      play([...pieces, walker('b1')], 'move Ann b1; move Bob b1; melee Ann axe', { ...exit, dice: [face] }).winners;
    expect([fight(3), fight(4)]).toEqual([null, ['player-1']]);
  });

  test('an escape by car needs everyone in one', () => {
    const getaway = mission({ exit: 'b1', byCar: true }, { driving: true });
    expect(play([ann('a1'), car('a1')], 'move b1', getaway).winners).toBeNull();
    const pieces = [ann('a1'), car('a1'), { kind: 'fat', at: 'b1' }];
    expect(play(pieces, 'enter; drive b1', getaway).winners).toEqual(['player-1']);
  });

  test('a molotov destroys a spawn zone only where that is the goal', () => {
    const pieces = [ann('b1'), { ...objective, at: 'b1', gives: 'molotov', xp: 0 }];
    const map = { ...STREET, spawns: ['a1'] };
    expect(play(pieces, 'take; shoot molotov a1', { map, ...mission({ spawns: true }) }).winners).toEqual(['player-1']);
    expect(play(pieces, 'take; shoot molotov a1', { map }).state.spawns).toEqual(['a1']);
  });

  test('it is lost when all die, when too many do, or when its last round ends', () => {
    const ending = (orders: string, pieces: object[], more = {}) =>
      zones.status(play(pieces, orders, mission({ exit: 'f1' }, more)).state).outcome;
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
      atTable({ map: RING, pieces }, 'end; end', { 'player-1': first, 'player-2': second })[1]!.state;
    expect(after({}).survivors.map(({ wounds }) => wounds)).toEqual([1, 1, 0]);
    expect(after({ wounds: 'mine' }).dead).toEqual([{ name: 'Ann', seat: 'player-1' }]);
    expect(after({ wounds: 'novice' }).survivors[2]).toMatchObject({ hands: ['food', 'axe'], reserve: [] });
    expect(after({ wounds: 'novice' }, { card: 'worst' }).survivors[2]).toMatchObject({
      hands: ['axe'],
      reserve: ['smg'],
    });
    expect([after({}).zombies.a2, after({ split: 'west' }).zombies.b1]).toEqual([{ walker: 1 }, { walker: 1 }]);
  });

  test('or are asked of the seat that they concern, and the phase then goes on', () => {
    const asked = (orders: string) => play(pieces, `end; end; ${orders}`, { map: RING, options: { reactions: 'ask' } });
    expect(zones.status(asked('').state).awaited).toMatchObject([{ seat: 'player-1', offTurn: true }]);
    expect(asked('end').reason).toBe('First choose who is wounded.');
    expect(awaited(asked('choose Cat'))).toEqual(['player-2']);
    const done = asked('choose Cat; choose axe; choose b1');
    expect(done.who('Cat')).toMatchObject({ wounds: 1, hands: ['food'], reserve: ['smg'] });
    expect([done.zombies, awaited(done)]).toEqual([
      ['b1 1 walker', 'c3 1 walker'],
      ['player-2', 'player-1'],
    ]);
    expect(done.told).toContain('Cat was chosen to take the hit.');
    expect(done.told.join()).not.toMatch(/standing order/);
  });

  test("friendly fire asks too, and the shooter's turn then goes on", () => {
    const shot = [ann('a1', { hands: ['rifle'] }), bob('b1', { ...two, hands: ['pan', 'axe'] })];
    const more = { options: { reactions: 'ask' }, dice: [6] };
    expect(awaited(play(shot, 'shoot rifle b1', more))).toEqual(['player-2']);
    const after = play(shot, 'shoot rifle b1; choose pan', more);
    expect([after.who('Bob')?.hands, after.who('Ann')?.actionsLeft, after.turn]).toEqual([['axe'], 2, 'player-1']);
  });
});
