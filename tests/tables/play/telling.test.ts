import { expect, test } from 'vitest';
import { storyText } from '../../../src/commands/format/story.js';
import { toldOf } from '../../../src/tables/play/telling.js';
import { duel, squad, TRUCK } from '../../games/apocalypse/table.js';
import { ana, start, zombie } from '../../games/rivals/support.js';

function told(before, order: string, faces: number[] = []) {
  const seats = [{ seat: before.turn, label: 'Blue' }];
  const rolls = faces.map((value) => ({ chance: 'roll', value }));
  const open = { table: { seats }, game: before.game, state: before.state };
  return toldOf(open as never, before.do(order, faces), rolls as never, before.turn);
}

test('the die of a weapon that did not break is kept for Why?, and left out of the panel', () => {
  const story = told(
    start([ana('d5', { items: ['axe'] }), zombie('d5'), zombie('i9')]).do('activate Ana', [1]),
    'done Ana',
    [5, 2, 2, 5],
  );
  expect(story.map(({ text }) => text)).toEqual([
    'Ana [5 2] fended off a zombie [2] on d5.',
    'Other dice that were rolled along the way: 5.',
  ]);
  expect(storyText([{ told: story }], 2000, { reader: { label: 'Blue' } as never })).toBe(
    'Ana \\[5 2] fended off a zombie \\[2] on d5.',
  );
});

test('so is a test for dangerous terrain that was passed, but no die is listed twice', () => {
  const crossing = (stats: object) => duel([squad('men', 'a1', stats), { kind: 'wood', at: 'a5', to: 'z6' }]);
  expect(told(crossing(TRUCK), 'move men b12', [4]).at(-1)!.text).toMatch(/^Other dice .*: 4\.$/);
  expect(told(crossing({}), 'move men a6', [4, 6])).toHaveLength(1);
});

test('models that have joined an ally’s unit are still their seat’s pieces', () => {
  const players = { 'player-2': { alliance: 'battle-brothers' } };
  const game = duel([squad('guest', 'c3'), squad('hosts', 'c5', {}, { seat: 'player-2' })], { players });
  const count = (now) => now.game.threats.ownSquares(now.position('player-1')).length;
  expect(count(game.do('attach guest hosts'))).toBe(count(game));
});
