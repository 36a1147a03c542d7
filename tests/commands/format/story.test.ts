import { expect, test } from 'vitest';
import { storyText } from '../../../src/commands/format/story.js';
import { axe } from '../../../src/games/axe/game.js';
import { zones } from '../../../src/games/zones/game.js';
import { start as startAxe } from '../../games/axe/support.js';
import { ann, bob, cat, start } from '../../games/zones/support.js';

function toldBy(by: string[], orders: string) {
  const { happenings } = start([ann('a1'), bob('a1'), cat('a1')]).do(orders);
  return happenings.map(({ event }, index) => ({ ...zones.narrate(event), by: by[index] ?? by[0] }));
}

test('like moves in a row are one sentence, and the order of events is kept', () => {
  const told = toldBy(['Red'], 'move Ann b1; move Bob b1; noise Ann; move Cat b1; move Ann c1');
  expect(storyText([{ told }], 2000).split('\n')).toEqual([
    'Ann and Bob went a1 → b1 for 1 action each.',
    'Ann made noise on b1.',
    'Cat went a1 → b1 for 1 action.',
    'Ann went b1 → c1 for 1 action.',
  ]);
});

test('the moves of different seats stay under their own headings', () => {
  const told = toldBy(['Red', 'Blue', 'Blue'], 'move Ann b1; move Bob b1; move Cat b1');
  expect(storyText([{ label: 'Blue', told }], 2000).split('\n')).toEqual([
    '**Red**',
    'Ann went a1 → b1 for 1 action.',
    '**Blue**',
    'Bob and Cat went a1 → b1 for 1 action each.',
  ]);
});

test('a crowd of zombies that move one by one, or room by room, takes a line', () => {
  const layout = { zombie: 'u5 u7 k11 ae11', pack: 'l13', campbell: 'u21' };
  const orders = 'move u5 v5; move u7 v7; horde southwest centre; horde southeast centre';
  const told = startAxe('zombies', layout)
    .do(orders)
    .happenings.map(({ event }) => axe.narrate(event));
  expect(storyText([{ told }], 2000).split('\n')).toEqual([
    'Zombies shambled u5 → v5 and u7 → v7.',
    'Zombies shambled towards the centre room: 1 from the southwest room and 1 from the southeast room.',
  ]);
});
