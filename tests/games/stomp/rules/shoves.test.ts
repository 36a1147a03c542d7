import { expect, test } from 'vitest';
import { start, survivor, tree, zombie } from '../support.js';

test('a tree right behind stuns, and the stunned can still bite', () => {
  const game = start('survivor-1', [survivor('d4'), zombie('d5'), tree('d6')]).do('shove d5; end; bite d4', [6]);
  expect(game.told[0]).toBe('Ann shoved the zombie on d5 into a tree: stunned.');
  expect(game.why('move d5 e5')).toBe('The zombie on d5 is stunned, and cannot move this turn.');
});

test('each holder must be shoved, even one that cannot move', () => {
  const game = start('survivor-1', [survivor('a7', { heldBy: ['a8', 'b7'] }), zombie('a8'), zombie('b7')]).do(
    'shove a8',
  );
  expect(game.why('move a6')).toBe('Ann on a7 is held by the zombie on b7: shove it first.');
  expect(game.do('shove b7').piece({ at: 'a7' })).toMatchObject({ heldBy: [] });
});

test('a zombie that walks off lets go', () => {
  const game = start('zombies', [survivor('d4'), zombie('d5')]).do('bite d4; move e5; end', [1]);
  expect(game.allows('move d1')).toBe(true);
});

test('a stun from one’s own seat lasts through its next turn', () => {
  const game = start('survivor-1', [survivor('d2'), survivor('d3'), tree('d5'), zombie('h8')]).do(
    'shove d2 d3; end; end',
  );
  expect(game.why('move d4 c4')).toMatch(/is stunned/);
  expect(game.do('end; end').allows('move d4 c4')).toBe(true);
});

test('a shove that may turn one’s own survivor asks first', () => {
  const ask = (seat: string) =>
    start('survivor-1', [survivor('d2'), survivor('d3', { bites: 2, seat }), zombie('d5')]).preview('shove d2 d3').ask;
  expect([ask('survivor-1'), ask('survivor-2')]).toEqual(['always', undefined]);
});
