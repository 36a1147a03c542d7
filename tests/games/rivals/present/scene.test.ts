import { expect, test } from 'vitest';
import { rivals } from '../../../../src/games/rivals/game.js';
import { ana, rex, start, WITH_CARDS } from '../support.js';

test("a token's code keeps whole letters", () => {
  const { state } = start([ana('c3', { name: 'Abc𠮷de' })]);
  expect(rivals.scene(state, null).tokens.map(({ code }) => code)).toEqual(['Abc𠮷']);
});

test('holding a card does not hide how many the others hold', () => {
  const hands = { 'team-1': ['sprint'], 'team-2': ['sprint', 'sprint'], zombies: ['frenzy'] };
  const { view } = start([ana('e5'), rex('g7')], { ...WITH_CARDS, hands }).position('team-1');
  expect(rivals.scene(view, 'team-1').cards.at(-1)).toMatchObject({
    slots: [{ items: [{ name: 'Sprint' }] }],
    lines: expect.arrayContaining(['Orange: 2', 'Zombies: 1']),
  });
});
