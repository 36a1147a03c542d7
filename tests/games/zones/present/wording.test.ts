import { expect, test } from 'vitest';
import { ann, bob, runner, start, walker } from '../support.js';

const AXE = { hands: ['axe'] };

test('who takes a hit is asked only where the zombies differ, and can always be typed', () => {
  const alike = start([ann('a1', AXE), walker('a1', 2)]);
  expect(alike.choices('melee Ann axe')).toEqual([]);
  for (const kind of ['walker', 'Walkers']) expect(alike.allows(`melee Ann axe ${kind}`)).toBe(true);
  expect(alike.why('melee Ann axe runner')).toBe('a1 holds only 2 walkers.');
  const mixed = start([ann('a1', AXE), walker('a1'), runner('a1')]);
  expect(mixed.choices('melee Ann axe').map(({ value }) => value)).toEqual(['runner', 'walker']);
});

test('a friend’s survivor is refused as not yours', () => {
  const now = start([ann('a1'), bob('a1', { seat: 'player-2' })]);
  expect(now.why('move Bob b1')).toBe('Bob is not yours. You play Ann.');
});

test('ending a turn names whoever could still fight the zombies in their zone', () => {
  const now = start([ann('a1', AXE), walker('a1')]).do('melee Ann axe', [1]);
  expect(now.preview('end').text).toMatch(/^Ann is among zombies, with 2 actions left\./);
});
