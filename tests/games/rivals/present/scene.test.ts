import { expect, test } from 'vitest';
import { rivals } from '../../../../src/games/rivals/game.js';
import { ana, start } from '../support.js';

test("a token's code keeps whole letters", () => {
  const { state } = start([ana('c3', { name: 'Abc𠮷de' })]);
  expect(rivals.scene(state, null).tokens.map(({ code }) => code)).toEqual(['Abc𠮷']);
});
