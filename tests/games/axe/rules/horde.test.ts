import { expect, test } from 'vitest';
import { squares, start } from '../support.js';

const withZombies = (zombie: string) => start('zombies', { zombie, pack: 'l12', campbell: 'ad12' });

test.each([
  ['horde north centre', 'u25 u26 n21 u35'],
  ['horde t30 center', 'u25 u26 n21 u35'],
  ['horde house centre', 'u25 u26 p21 u35'],
  ['horde all u21', 'u25 u26 p21 u33'],
  ['horde n out', 'u29 u30 n21 u35'],
  ['move u27 t27; horde north centre', 't27 u26 n21 u35'],
])('%s', (orders, after) => {
  expect(squares(withZombies('u27 u28 n21 u35').do(orders), 'zombie').join(' ')).toBe(after);
});

test('a horde goes by the doorways, and a zombie that cannot get closer keeps its act', () => {
  expect(squares(withZombies('r25 u21').do('horde all centre; move u21 u22'), 'zombie')).toEqual(['t25', 'u22']);
  expect(withZombies('u21').why('horde all centre')).toMatch(/^None of those/);
});

test('those in the room make way at its doorways', () => {
  const game = withZombies('u24 u25').do('horde all centre');
  expect(squares(game, 'zombie')).toEqual(['w24', 'u23']);
  expect(game.told).toEqual(['2 zombies shambled towards the centre room.']);
});

test.each([
  ['s19 r21', 'move r21 s21', 'u19'],
  ['s19 r22', 'move r22 r23', 's21'],
  ['s19 r22', 'move r22 r21', 'u19'],
])('of two moves as close, it takes the one apart from other zombies: %s, %s', (zombies, move, end) => {
  expect(squares(withZombies(zombies).do(`${move}; horde all w23`), 'zombie')[0]).toBe(end);
});
