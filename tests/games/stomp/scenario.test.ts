import { expect, test } from 'vitest';
import { stomp } from '../../../src/games/stomp/game.js';
import { reasonOf, scenarioOf } from '../../support/rules.js';
import { survivor, zombie } from './support.js';

test.each([
  [[survivor('d4'), zombie('d4')], 'pieces.1.at: d4 already holds a piece'],
  [[survivor('d9')], 'pieces.0.at: expected a square from a1 to h8'],
  [[survivor('d4', { heldBy: ['d6'] }), zombie('d6')], 'pieces.0.heldBy: expected squares of zombies next to d4'],
  [[survivor('d4', { bites: 3 })], 'pieces.0.bites: expected fewer than 3'],
  [[zombie('d4')], 'pieces: expected at least one survivor'],
])('a scenario’s mistake is named: %#', (pieces, problem) => {
  expect(reasonOf(scenarioOf(stomp, { pieces }))).toBe(`line 1, ${problem}`);
});
