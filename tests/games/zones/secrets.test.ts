import { describe, expect, test } from 'vitest';
import { maySee } from '../../../src/engine/events.js';
import { referee } from '../../../src/engine/scenarios/referee.js';
import { zones } from '../../../src/games/zones/game.js';
import { reasonOf, scenarioOf, valueOf } from '../../support/rules.js';
import { ann, fat, house, type Now, runner, start, walker, who } from './support.js';

describe('decks', () => {
  const map = { ...house(true), spawns: ['e1'] };
  const pieces = [ann('a2')];

  test('no view tells two stacks apart', () => {
    const view = (searchDeck: string[], spawnDeck: object[]) =>
      start(pieces, { map, searchDeck, spawnDeck }).do('search').position('player-1').view;
    expect(view(['axe', 'smg', 'food'], [{ runner: 2 }])).toEqual(view(['axe'], [{}, { fat: 1 }]));
  });

  test('a draw from a stack cannot be undone', () => {
    const moved = start(pieces, { map, searchDeck: ['axe'] }).do('move b2');
    const searched = moved.do('search');
    expect([moved, searched, searched.do('discard axe')].map(({ revealing }) => revealing)).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('a stack that runs out is an error to the referee, while a table goes on to the standard deck', () => {
    const scenario = { map, pieces, searchDeck: [], spawnDeck: [] };
    const error = (orders: string) => reasonOf(referee(valueOf(scenarioOf(zones, { ...scenario, orders }))));
    expect([error('search'), error('end')]).toEqual([
      'searchDeck: the orders draw more cards than are listed',
      'spawnDeck: the orders draw more cards than are listed',
    ]);
    const { state } = start(pieces, scenario).do('search; end');
    expect([state.survivors[0]!.hands.length, state.spawnDeck.pile.length]).toEqual([1, 35]);
  });
});

describe('fog', () => {
  const map = { rows: ['#...', '#.##', '....'] };
  const fog = { map, options: { fog: true } };
  const known = (now: Now) => ({
    view: now.position('player-1').view,
    told: now.told.filter((_, index) => maySee('player-1', now.happenings[index]!)),
  });

  test('nothing that a player gets depends on unseen zombies', () => {
    const after = (unseen: object, card: object) =>
      known(
        start([ann('a1'), walker('d1'), unseen], { ...fog, map: { ...map, spawns: ['d3'] }, spawnDeck: [card] }).do(
          'end',
        ),
      );
    const { view, told } = after(fat('d3'), { runner: 2 });
    expect({ view, told }).toEqual(after(walker('c3', 4), {}));
    expect(view.zombies).toEqual({ c1: { walker: 1 } });
  });

  test('those who step into sight are told from there on', () => {
    expect(known(start([ann('a1'), runner('b3')], fog).do('end')).told).toContain('1 runner came into sight on b1.');
  });

  test('a move halts at new zombies, but not at known ones or without fog', () => {
    const end = (zombie: object, more = {}) =>
      who(start([ann('a1'), zombie], { ...fog, ...more }).do('move c1'), 'Ann');
    expect(end(walker('b3'))).toMatchObject({ at: 'b1', actionsLeft: 2 });
    expect([end(walker('d1'))?.at, end(walker('b3'), { options: {} })?.at]).toEqual(['c1', 'c1']);
  });

  test('the way does not swerve round what is unseen', () => {
    const square = { ...fog, map: { rows: ['...', '.#.', '...'] } };
    expect(who(start([ann('a1', { xp: 7 }), walker('b3')], square).do('move c3'), 'Ann')?.at).toBe('a3');
  });

  test('seeing a new zone closes undo, even an empty one', () => {
    const first = start([ann('d1')], fog).do('move c1');
    expect([first.revealing, first.do('move b1').revealing]).toEqual([false, true]);
  });

  test('nobody is asked about unseen zombies', () => {
    const ring = { map: { rows: ['...', '.#.', '...'] }, options: { fog: true, reactions: 'ask' } };
    expect(start([ann('c3'), walker('a1')], ring).do('end').state).toMatchObject({ question: null, round: 2 });
  });
});
