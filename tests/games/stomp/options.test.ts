import { expect, test } from 'vitest';
import { start, survivor, zombie } from './support.js';

test('spawns: 3 allows one a side, a corner counting for either', () => {
  const game = start('zombies', [survivor('d1')], { options: { spawns: 3 } });
  expect(game.do('spawn a8; spawn d8').allows('spawn h4')).toBe(true);
  expect(game.do('spawn a8; spawn a4').why('spawn d8')).toMatch(/pick another side/);
  expect(game.do('spawn a5').why('spawn a4')).toMatch(/pick another side/);
});

test('bites sets the one that turns', () => {
  const game = start('zombies', [survivor('d4'), zombie('d5')], { options: { bites: 1 } });
  expect(game.do('bite d4', [3]).outcome?.winners).toEqual(['zombies']);
});

test('stamina gives survivors more points, and zombies none', () => {
  const game = start('survivor-1', [survivor('a1'), zombie('h1', { seat: 'survivor-1' })], { options: { stamina: 6 } });
  expect(game.do('move a1 a7').why('move a7 a8')).toMatch(/0 action points left/);
  expect(game.do('move h1 h5').why('move h5 h6')).toMatch(/0 action points left/);
});

test('the last round is played out, and then only the zombies win', () => {
  const pieces = [survivor('a1'), zombie('h1', { seat: 'survivor-2' }), zombie('h8')];
  const game = start('zombies', pieces, { round: 30 }).do('end; end');
  expect(game.outcome).toBeNull();
  expect(game.do('end').outcome?.winners).toEqual(['zombies']);
});
