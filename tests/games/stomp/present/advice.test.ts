import { expect, test } from 'vitest';
import { stomp } from '../../../../src/games/stomp/game.js';
import { start, survivor, zombie } from '../support.js';

test('the briefing follows the options, and a seat that has turned', () => {
  const pieces = [survivor('d4', { bites: 1 }), zombie('d5', { seat: 'survivor-2' })];
  const game = start('zombies', pieces, { options: { stamina: 6 } });
  expect(stomp.advice.briefing(game.position('survivor-1')).rules[0]).toMatch(/^You have 6 action points/);
  expect(stomp.advice.briefing(game.position('survivor-2')).goal).toMatch(/^You have turned/);
});
