import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/util/lists.js';
import { ana, bob, mapWith, rex, start, WITH_CARDS, ZOMBIES_TURN, zombie, zombiesIn } from '../support.js';

const FENDED = [6, 5, 1];
const fights = (count: number) => range(count).flatMap(() => FENDED);

describe('steps and hunger', () => {
  const walled = { ...ZOMBIES_TURN, ...mapWith({ walls: ['d5 east'] }) };

  test('each zombie steps once, through walls too', () => {
    const pieces = [ana('a1'), zombie('e5', 2)];
    expect(zombiesIn(start(pieces, walled).do('move e5 d5; move e5 f6'))).toEqual({ d5: 1, f6: 1 });
    expect(start(pieces, walled).do('move e5 d5').why('move d5 c5')).toBe('No step is left to the zombies on d5.');
    expect(start(pieces, walled).why('move e5 g5')).toMatch(/^No zombie on e5 can get to g5/);
  });

  test('one with a hero stays, and one next to a hero steps in, even across a wall', () => {
    expect(start([ana('d5'), zombie('d5')], walled).why('move d5 d6')).toMatch(/stay there/);
    const pieces = [ana('d5'), zombie('e5'), zombie('h8')];
    expect(start(pieces, walled).why('move e5 f5')).toBe('A zombie next to a hero must step in: to d5.');
    expect(zombiesIn(start(pieces, walled).do('end', FENDED))).toEqual({ d5: 1, h8: 1 });
  });

  test('of several heroes its player picks; by default the fewest zombies, then seat order', () => {
    const pieces = [rex('d5'), ana('f5'), zombie('e5')];
    expect(zombiesIn(start(pieces, ZOMBIES_TURN).do('move e5 d5'))).toEqual({ d5: 1 });
    expect(zombiesIn(start(pieces, ZOMBIES_TURN).do('end', fights(1)))).toEqual({ f5: 1 });
    expect(zombiesIn(start([...pieces, zombie('f5')], ZOMBIES_TURN).do('end', fights(2)))).toEqual({ d5: 1, f5: 1 });
  });

  test.each([
    ['horde', { h7: 1, d4: 1, b8: 1 }],
    ['horde Ana', { h7: 1, d4: 1, d6: 1 }],
    ['horde Shed', { h7: 1, d4: 1, c6: 1 }],
    ['horde i7', { h7: 1, d4: 1, d7: 1 }],
  ])('%s moves those that have not moved, and hunger comes first', (line, ends) => {
    const pieces = [ana('d4'), rex('a9'), zombie('h8'), zombie('e5'), zombie('c7')];
    const table = { ...ZOMBIES_TURN, map: WITH_CARDS.map };
    expect(zombiesIn(start(pieces, table).do(`move h8 h7; ${line}`))).toEqual(ends);
  });

  test('a space’s zombies are shared evenly among its heroes', () => {
    const town = start([ana('d5'), bob('d5'), zombie('d5', 5)], ZOMBIES_TURN).do('end', fights(5));
    expect(town.events('zombie-fight').map(({ hero }) => hero.name)).toEqual(['Ana', 'Ana', 'Ana', 'Bob', 'Bob']);
  });

  test('a dead hero gets 1 to 3 steps', () => {
    const pieces = [ana('a1'), zombie('h8', 1, { name: 'Zed' })];
    const turns = range(30).map((seed) => start(pieces, {}, { seed }).do('end'));
    expect(new Set(turns.map(({ state }) => state.zombies[0]?.steps))).toEqual(new Set([1, 2, 3]));
    const fast = turns.find(({ state }) => state.zombies[0]?.steps === 3)!;
    expect(fast.do('move Zed h6; move h6 h5').state.zombies).toMatchObject([{ at: 'h5', steps: 0 }]);
  });

  test('with no zombie on the board their turn passes at once', () => {
    expect(start([ana('a1'), rex('h8')]).do('end; end')).toMatchObject({ turn: 'team-1', state: { round: 2 } });
  });
});

describe('the night', () => {
  const table = { ...WITH_CARDS, ...ZOMBIES_TURN, pits: ['h8', 'h2'] };
  const after = (count: number, spawnRoll: number[], dice: number[] = []) =>
    zombiesIn(start([ana('a9'), zombie('e5', count)], { ...table, dice: spawnRoll }).do('end', dice));

  test('they spawn when 2 dice are above their number, evenly over the pits, from a pool of 14', () => {
    expect(after(7, [3, 4])).toEqual({ e5: 7 });
    expect(after(7, [4, 4], [4])).toEqual({ e5: 7, h8: 2, h2: 2 });
    expect(Object.values(after(7, [4, 4], [5])).sort()).toEqual([2, 3, 7]);
    expect(after(10, [6, 6], [6])).toEqual({ e5: 10, h8: 2, h2: 2 });
  });

  test('the hand is filled to 4', () => {
    const { state, happenings } = start([ana('a9'), zombie('e5')], {
      ...table,
      dice: [1, 1],
      hands: { zombies: ['drag'] },
    });
    expect(state.hands.zombies).toHaveLength(4);
    expect(happenings.find(({ event }) => event.type === 'drew')).toMatchObject({ seenBy: ['zombies'] });
  });
});
