import { describe, expect, test } from 'vitest';
import { seededSource } from '../../../src/engine/chance/dice.js';
import { applyOrder } from '../../../src/engine/play.js';
import { order } from '../../../src/engine/verb.js';
import { rivals } from '../../../src/games/rivals/game.js';
import { range } from '../../../src/util/lists.js';
import { valueOf } from '../../support/rules.js';
import { ana, bob, goOn, mapWith, play, played, rex, WITH_CARDS, ZOMBIES_TURN, zombie } from './support.js';

const FENDED = [6, 5, 1];
const fights = (count: number) => range(count).flatMap(() => FENDED);

describe('steps and hunger', () => {
  const walled = { ...ZOMBIES_TURN, ...mapWith({ walls: ['d5 east'] }) };

  test('each zombie steps once, through walls too', () => {
    const pieces = [ana('a1'), zombie('e5', 2)];
    expect(played(pieces, 'move e5 d5; move e5 f6', [], walled).zombies).toEqual({ d5: 1, f6: 1 });
    expect(play(pieces, 'move e5 d5; move d5 c5', [], walled).reason).toBe('No step is left to the zombies on d5.');
    expect(play(pieces, 'move e5 g5', [], walled).reason).toMatch(/^No zombie on e5 can get to g5/);
  });

  test('one with a hero stays, and one next to a hero steps in, even across a wall', () => {
    expect(play([ana('d5'), zombie('d5')], 'move d5 d6', [], walled).reason).toMatch(/stay there/);
    const pieces = [ana('d5'), zombie('e5'), zombie('h8')];
    expect(play(pieces, 'move e5 f5', [], walled).reason).toBe('A zombie next to a hero must step in: to d5.');
    expect(played(pieces, 'end', FENDED, walled).zombies).toEqual({ d5: 1, h8: 1 });
  });

  test('of several heroes its player picks; by default the fewest zombies, then seat order', () => {
    const pieces = [rex('d5'), ana('f5'), zombie('e5')];
    expect(played(pieces, 'move e5 d5', [], ZOMBIES_TURN).zombies).toEqual({ d5: 1 });
    expect(played(pieces, 'end', fights(1), ZOMBIES_TURN).zombies).toEqual({ f5: 1 });
    expect(played([...pieces, zombie('f5')], 'end', fights(2), ZOMBIES_TURN).zombies).toEqual({ d5: 1, f5: 1 });
  });

  test.each([
    ['horde', { h7: 1, d4: 1, b8: 1 }],
    ['horde Ana', { h7: 1, d4: 1, d6: 1 }],
    ['horde Shed', { h7: 1, d4: 1, c6: 1 }],
    ['horde i7', { h7: 1, d4: 1, d7: 1 }],
  ])('%s moves those that have not moved, and hunger comes first', (line, ends) => {
    const pieces = [ana('d4'), rex('a9'), zombie('h8'), zombie('e5'), zombie('c7')];
    const table = { ...ZOMBIES_TURN, map: WITH_CARDS.map };
    expect(played(pieces, `move h8 h7; ${line}`, [], table).zombies).toEqual(ends);
  });

  test('a space’s zombies are shared evenly among its heroes', () => {
    const { told } = played([ana('d5'), bob('d5'), zombie('d5', 5)], 'end', fights(5), ZOMBIES_TURN);
    expect(told.map((text) => text.slice(0, 3))).toEqual(['Ana', 'Ana', 'Ana', 'Bob', 'Bob']);
  });

  test('a dead hero gets 1 to 3 steps', () => {
    const { state } = played([ana('a1'), zombie('h8', 1, { name: 'Zed' })], '');
    const turns = range(30).map(
      (seed) => valueOf(applyOrder(rivals, state, 'team-1', order('end'), { chance: seededSource(seed) })).state,
    );
    expect(new Set(turns.map(({ zombies }) => zombies[0]?.steps))).toEqual(new Set([1, 2, 3]));
    const fast = turns.find(({ zombies }) => zombies[0]?.steps === 3)!;
    expect(goOn(fast, 'move Zed h6; move h6 h5').state.zombies).toMatchObject([{ at: 'h5', steps: 0 }]);
  });

  test('with no zombie on the board their turn passes at once', () => {
    expect(played([ana('a1'), rex('h8')], 'end; end')).toMatchObject({ turn: 'team-1', state: { round: 2 } });
  });
});

describe('the night', () => {
  const table = { ...WITH_CARDS, ...ZOMBIES_TURN, pits: ['h8', 'h2'] };
  const after = (count: number, dice: number[]) => played([ana('a9'), zombie('e5', count)], 'end', dice, table).zombies;

  test('they spawn when 2 dice are above their number, evenly over the pits, from a pool of 14', () => {
    expect(after(7, [3, 4])).toEqual({ e5: 7 });
    expect(after(7, [4, 4, 4])).toEqual({ e5: 7, h8: 2, h2: 2 });
    expect(Object.values(after(7, [4, 4, 5])).sort()).toEqual([2, 3, 7]);
    expect(after(10, [6, 6, 6])).toEqual({ e5: 10, h8: 2, h2: 2 });
  });

  test('the hand is filled to 4', () => {
    const { state, happenings } = played([ana('a9'), zombie('e5')], '', [1, 1], {
      ...table,
      hands: { zombies: ['drag'] },
    });
    expect(state.hands.zombies).toHaveLength(4);
    expect(happenings.find(({ event }) => event.type === 'drew')).toMatchObject({ seenBy: ['zombies'] });
  });
});
