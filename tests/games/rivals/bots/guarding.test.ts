import { expect, test } from 'vitest';
import { order } from '../../../../src/engine/verb.js';
import { moveToPost } from '../../../../src/games/rivals/bots/guarding.js';
import { ana, start, zombie } from '../support.js';

const moveOf = (...zombies: string[]) =>
  moveToPost(start([ana('a5'), ...zombies.map((at) => zombie(at))], { turn: 'zombies' }).state, ['i5']);

test('the nearest zombie takes a post, and the others go for the heroes', () => {
  expect(moveOf('e5')).toEqual(order('move', 'e5', 'f5'));
  expect(moveOf('e5', 'i5')).toEqual(order('move', 'e5', 'd5'));
});
