import { describe, expect, test } from 'vitest';
import { seededSource } from '../../../src/engine/chance/dice.js';
import { previewOf } from '../../../src/engine/orders/legality.js';
import { applyOrder, startGame } from '../../../src/engine/play.js';
import { order } from '../../../src/engine/verb.js';
import { stomp } from '../../../src/games/stomp/game.js';
import { allOfKind, EXITS, rowOf, waysPastTrees } from '../../../src/games/stomp/rules/board.js';
import { setUpFor } from '../../support/random-play.js';
import { reasonOf, refereed, scenarioOf, testCases, valueOf } from '../../support/rules.js';

const survivor = (at: string, more = {}) => ({ kind: 'survivor', at, ...more });
const zombie = (at: string, more = {}) => ({ kind: 'zombie', at, ...more });
const tree = (at: string) => ({ kind: 'tree', at });
const play = (turn: string, pieces: object[], orders: string, more = {}) =>
  refereed(stomp, { turn, pieces, orders, ...more });

describe('named cases', () => testCases(stomp, new URL('cases.yaml', import.meta.url)));

describe('shoves and holds', () => {
  test('a tree right behind stuns, and the stunned can still bite', () => {
    const pieces = [survivor('d4'), zombie('d5'), tree('d6')];
    const { refused, told } = play('survivor-1', pieces, 'shove d5; end; bite d4; move d5 e5', { dice: [6] });
    expect(told[0]).toBe('Ann shoved the zombie on d5 into a tree: stunned.');
    expect(refused).toEqual({ index: 3, reason: 'The zombie on d5 is stunned, and cannot move this turn.' });
  });

  test('each holder must be shoved, even one that cannot move', () => {
    const pieces = [survivor('a7', { heldBy: ['a8', 'b7'] }), zombie('a8'), zombie('b7')];
    expect(play('survivor-1', pieces, 'shove a8; move a6').refused?.reason).toBe(
      'Ann on a7 is held by the zombie on b7: shove it first.',
    );
    expect(play('survivor-1', pieces, 'shove a8; shove b7').pieces[0]).toMatchObject({ heldBy: [] });
  });

  test('a zombie that walks off lets go', () => {
    const { refused } = play('zombies', [survivor('d4'), zombie('d5')], 'bite d4; move e5; end; move d1', {
      dice: [1],
    });
    expect(refused).toBeNull();
  });

  test('a stun from one’s own seat lasts through its next turn', () => {
    const pieces = [survivor('d2'), survivor('d3'), tree('d5'), zombie('h8')];
    expect(play('survivor-1', pieces, 'shove d2 d3; end; end; move d4 c4').refused?.index).toBe(3);
    expect(play('survivor-1', pieces, 'shove d2 d3; end; end; end; end; move d4 c4').refused).toBeNull();
  });

  test('a shove that may turn one’s own survivor asks first', () => {
    const ask = (seat: string) => {
      const { position } = play('survivor-1', [survivor('d2'), survivor('d3', { bites: 2, seat }), zombie('d5')], '');
      return previewOf(stomp, position('survivor-1'), order('shove', 'd2', 'd3')).ask;
    };
    expect([ask('survivor-1'), ask('survivor-2')]).toEqual(['always', undefined]);
  });
});

describe('the horde', () => {
  test('each zombie closes in and bites as often as it can', () => {
    const { told, diceLeft } = play('zombies', [survivor('d4'), zombie('d7'), zombie('e4'), zombie('h8')], 'horde', {
      dice: [4, 5, 1],
    });
    expect(told.filter((text) => text.includes('went for Ann'))).toHaveLength(3);
    expect(told.at(-1)).toMatch(/^The zombie on h8 shambled/);
    expect(diceLeft).toBe(0);
  });

  test('it passes a nearer survivor for the one named, and goes on once that one has turned', () => {
    const pieces = [survivor('d4', { bites: 2 }), survivor('e5', { seat: 'survivor-2' }), zombie('d5')];
    const { told } = play('zombies', pieces, 'horde ann', { dice: [1, 6] });
    expect(told.slice(1)).toEqual([
      'Ann turned into a zombie on d4.',
      'The zombie on d5 went for Ben, who rolled 6 and dodged.',
    ]);
  });

  test('it is refused when it would do nothing', () => {
    expect(play('zombies', [survivor('d1'), zombie('d8', { stunned: true })], 'horde').refused?.index).toBe(0);
  });
});

describe('options', () => {
  test('spawns: 3 allows one a side, a corner counting for either', () => {
    const spawning = (orders: string) => play('zombies', [survivor('d1')], orders, { options: { spawns: 3 } }).refused;
    expect(spawning('spawn a8; spawn d8; spawn h4')).toBeNull();
    expect(spawning('spawn a8; spawn a4; spawn d8')?.index).toBe(2);
    expect(spawning('spawn a5; spawn a4')?.index).toBe(1);
  });

  test('bites sets the one that turns', () => {
    const { winners } = play('zombies', [survivor('d4'), zombie('d5')], 'bite d4', {
      options: { bites: 1 },
      dice: [3],
    });
    expect(winners).toEqual(['zombies']);
  });

  test('stamina gives survivors more points, and zombies none', () => {
    const pieces = [survivor('a1'), zombie('h1', { seat: 'survivor-1' })];
    const refusal = (orders: string) => play('survivor-1', pieces, orders, { options: { stamina: 6 } }).refused?.index;
    expect([refusal('move a1 a7; move a7 a8'), refusal('move h1 h5; move h5 h6')]).toEqual([1, 1]);
  });

  test('the last round is played out, and then the turned win with the zombies', () => {
    const pieces = [survivor('a1'), zombie('h1', { seat: 'survivor-2' }), zombie('h8')];
    expect(play('zombies', pieces, 'end; end', { round: 30 }).winners).toBeNull();
    expect(play('zombies', pieces, 'end; end; end', { round: 30 }).winners).toEqual(['zombies', 'survivor-2']);
  });

  test('survivors: 3 shares three among two seats', () => {
    const { state } = startGame(stomp, setUpFor(stomp, 3, { survivors: 3 }), { chance: seededSource(1) });
    expect(allOfKind(state, 'survivor').map(({ seat, name }) => `${seat} ${name}`)).toEqual([
      'survivor-1 Ann',
      'survivor-1 Cal',
      'survivor-2 Ben',
    ]);
  });
});

describe('set-up', () => {
  test.each([2, 3, 4])('a random board for %i keeps the rules, and either side can begin', (players) => {
    const openers = new Set();
    for (let seed = 0; seed < 30; seed++) {
      const { state } = startGame(stomp, setUpFor(stomp, players), { chance: seededSource(seed) });
      expect(new Set([...state.trees, ...state.pieces.map(({ at }) => at)]).size).toBe(8 + 2 * players);
      expect(Math.min(...state.trees.map(rowOf))).toBeGreaterThan(1);
      expect(waysPastTrees(state.trees, EXITS).has('h1')).toBe(true);
      expect(allOfKind(state, 'survivor').map(({ at }) => rowOf(at))).toEqual(Array(players - 1).fill(1));
      expect(allOfKind(state, 'zombie').filter(({ at }) => rowOf(at) >= 7)).toHaveLength(players + 1);
      openers.add(state.turn);
    }
    expect(openers).toEqual(new Set(['zombies', 'survivor-1']));
  });

  test('by hand, the sides alternate and cannot wall off the exit', () => {
    const around = { chance: seededSource(1) };
    let { state } = startGame(stomp, setUpFor(stomp, 3, { setup: 'manual' }), around);
    const attempt = (verb: string, ...words: string[]) =>
      applyOrder(stomp, state, state.turn, order(verb, ...words), around);
    const give = (verb: string, ...words: string[]) => ({ state } = valueOf(attempt(verb, ...words)));
    const layers = [...'abcdefg'].map((column) => {
      const { turn } = state;
      give('tree', `${column}4`);
      give('end');
      return turn.at(-1);
    });
    expect(layers.join('')).toBe('s1s2s1s');
    expect(reasonOf(attempt('tree', 'h4'))).toMatch(/no way to row 8/);
    expect(reasonOf(attempt('tree', 'h1'))).toMatch(/row 1/);
    give('tree', 'a2');
    expect(reasonOf(attempt('tree', 'b2'))).toMatch(/end your turn/);
    give('end');
    expect(reasonOf(attempt('place', 'a6'))).toBe('Zombies start on rows 7 and 8.');
    for (const orders of [['place', 'a8'], ['end'], ['place', 'c1'], ['end'], ['end']])
      give(orders[0]!, ...orders.slice(1));
    expect(state.stage).toBe('play');
    expect(stomp.scenario.pieces(state)).toContainEqual(expect.objectContaining({ kind: 'survivor', at: 'c1' }));
    expect(state.pieces).toHaveLength(6);
  });

  test.each([
    [[survivor('d4'), zombie('d4')], 'pieces.1.at: d4 already holds a piece'],
    [[survivor('d9')], 'pieces.0.at: expected a square from a1 to h8'],
    [[survivor('d4', { heldBy: ['d6'] }), zombie('d6')], 'pieces.0.heldBy: expected squares of zombies next to d4'],
    [[survivor('d4', { bites: 3 })], 'pieces.0.bites: expected fewer than 3'],
    [[zombie('d4')], 'pieces: expected at least one survivor'],
  ])('a scenario’s mistake is named: %#', (pieces, problem) => {
    expect(reasonOf(scenarioOf(stomp, { pieces }))).toBe(`line 1, ${problem}`);
  });
});
