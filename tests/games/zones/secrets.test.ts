import { describe, expect, test } from 'vitest';
import { maySee } from '../../../src/engine/events.js';
import { referee } from '../../../src/engine/scenarios/referee.js';
import { zones } from '../../../src/games/zones/game.js';
import { reasonOf, scenarioOf, valueOf } from '../../support/rules.js';
import { ann, atTable, fat, house, play, runner, walker } from './support.js';

describe('decks', () => {
  const map = { ...house(true), spawns: ['e1'] };
  const pieces = [ann('a2')];

  test('no view tells two stacks apart', () => {
    const view = (searchDeck: string[], spawnDeck: object[]) =>
      play(pieces, 'search', { map, searchDeck, spawnDeck }).position('player-1').view;
    expect(view(['axe', 'smg', 'food'], [{ runner: 2 }])).toEqual(view(['axe'], [{}, { fat: 1 }]));
  });

  test('a draw from a stack cannot be undone', () => {
    const results = atTable({ map, pieces, searchDeck: ['axe'] }, 'move b2; search; discard axe');
    expect(results.map(({ revealing }) => revealing)).toEqual([false, true, false]);
  });

  test('a stack that runs out is an error to the referee, while a table goes on to the standard deck', () => {
    const scenario = { map, pieces, searchDeck: [], spawnDeck: [] };
    const error = (orders: string) => reasonOf(referee(valueOf(scenarioOf(zones, { ...scenario, orders }))));
    expect([error('search'), error('end')]).toEqual([
      'searchDeck: the orders draw more cards than are listed',
      'spawnDeck: the orders draw more cards than are listed',
    ]);
    const { state } = atTable(scenario, 'search; end')[1]!;
    expect([state.survivors[0]!.hands.length, state.spawnDeck.pile.length]).toEqual([1, 35]);
  });
});

describe('fog', () => {
  const map = { rows: ['#...', '#.##', '....'] };
  const fog = { map, options: { fog: true } };
  const known = (ruling: ReturnType<typeof play>) => ({
    view: ruling.position('player-1').view,
    told: ruling.told.filter((_, index) => maySee('player-1', ruling.happenings[index]!)),
  });

  test('nothing that a player gets depends on unseen zombies', () => {
    const after = (unseen: object, card: object) =>
      known(
        play([ann('a1'), walker('d1'), unseen], 'end', { ...fog, map: { ...map, spawns: ['d3'] }, spawnDeck: [card] }),
      );
    const { view, told } = after(fat('d3'), { runner: 2 });
    expect({ view, told }).toEqual(after(walker('c3', 4), {}));
    expect(view.zombies).toEqual({ c1: { walker: 1 } });
  });

  test('those who step into sight are told from there on', () => {
    expect(known(play([ann('a1'), runner('b3')], 'end', fog)).told).toContain('1 runner came into sight on b1.');
  });

  test('a move halts at new zombies, but not at known ones or without fog', () => {
    const end = (zombie: object, more = {}) => play([ann('a1'), zombie], 'move c1', { ...fog, ...more }).who('Ann');
    expect(end(walker('b3'))).toMatchObject({ at: 'b1', actionsLeft: 2 });
    expect([end(walker('d1'))?.at, end(walker('b3'), { options: {} })?.at]).toEqual(['c1', 'c1']);
  });

  test('the way does not swerve round what is unseen', () => {
    const square = { ...fog, map: { rows: ['...', '.#.', '...'] } };
    expect(play([ann('a1', { xp: 7 }), walker('b3')], 'move c3', square).who('Ann')?.at).toBe('a3');
  });

  test('seeing a new zone closes undo, even an empty one', () => {
    const results = atTable({ ...fog, pieces: [ann('d1')] }, 'move c1; move b1');
    expect(results.map(({ revealing }) => revealing)).toEqual([false, true]);
  });

  test('nobody is asked about unseen zombies', () => {
    const ring = { map: { rows: ['...', '.#.', '...'] }, options: { fog: true, reactions: 'ask' } };
    expect(play([ann('c3'), walker('a1')], 'end', ring).state).toMatchObject({ question: null, round: 2 });
  });
});
