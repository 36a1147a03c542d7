import { describe, expect, test } from 'vitest';
import { axe } from '../../../src/games/axe/game.js';
import { reasonOf, scenarioOf } from '../../support/rules.js';
import { start } from './support.js';

describe('scenario files', () => {
  const pieces = [{ kind: 'pack', at: 'l12' }];

  test.each([
    [{ pieces: [{ kind: 'pack', at: 'a1' }] }, 'expected a square of the house or its yard'],
    [{ pieces: [...pieces, { kind: 'zombie', at: 'L12' }] }, 'l12 already holds a piece'],
    [{ pieces: [] }, 'expected at least one piece'],
    [{ pieces, built: ['u21 north'] }, 'expected a side between two rooms'],
    [{ pieces, chopped: ['u24 up and away'] }, 'expected a side between two rooms'],
    [{ pieces, round: 61 }, 'expected at most 60'],
  ])('%j is refused', (scenario, message) => {
    expect(reasonOf(scenarioOf(axe, scenario))).toContain(message);
  });

  test('a changed wall can be named from either side, and built wins over chopped', () => {
    const layout = { zombie: 'u25 q12', pack: 'l12', campbell: 'ad30' };
    expect(start('zombies', layout, { built: ['U25 south'] }).why('move u25 u24')).toMatch(/^A wall/);
    expect(start('zombies', layout, { chopped: ['r12 w'] }).allows('move q12 s12')).toBe(true);
    expect(start('zombies', layout, { chopped: ['r12 w'], built: ['q12 east'] }).why('move q12 s12')).toMatch(
      /^A wall/,
    );
  });
});
