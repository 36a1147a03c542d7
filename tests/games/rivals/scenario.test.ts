import { describe, expect, test } from 'vitest';
import { rivals } from '../../../src/games/rivals/game.js';
import { playtest } from '../../support/playtest.js';
import { reasonOf, scenarioOf } from '../../support/rules.js';
import { ana, item, mapWith, rex, start, zombie } from './support.js';

describe('scenario files', () => {
  test('a report reads back as the same position', () => {
    const pieces = [
      ana('d5', { down: true, ability: 'smith' }),
      zombie('d5', 2),
      zombie('a1', 1, { name: 'Zed' }),
      item('b2', 'axe'),
    ];
    const report = start(pieces).pieces();
    expect(start(report).pieces()).toEqual(report);
  });

  test('without a map it is played in the town', () => {
    expect(playtest(rivals, { turn: 'team-1', pieces: [ana('l12')] }).state.map.buildings).toHaveLength(7);
  });

  test.each([
    [{ pieces: [ana('j1')] }, 'expected a square from a1 to i9'],
    [{ pieces: [ana('a1'), rex('a1')] }, 'a rival stands on a1'],
    [{ pieces: [ana('a1'), ana('a2')] }, 'Ana is taken'],
    [{ pieces: [ana('a1', { name: 'd4' })] }, 'cannot be misread'],
    [{ pieces: [ana('a1', { name: '@everyone' })] }, 'one word'],
    [{ pieces: [ana('a1', { wounds: 3 })] }, 'expected fewer than 3'],
    [{ pieces: [ana('a1', { down: true })] }, 'expected zombies on a1'],
    [{ pieces: [ana('a1', { items: ['axe', 'spade', 'rifle'] })] }, 'only 2 weapons'],
    [{ pieces: [zombie('a1')] }, 'expected at least one hero'],
    [{ turn: 'team-3' }, 'no hero belongs to team-3'],
    [mapWith({ walls: ['e5 up'] }), 'such as "e5 east"'],
    [mapWith({ doors: ['z5 east'] }), 'expected a square from a1 to i9'],
    [{ hands: { 'team-1': ['grit'] } }, 'expected a mission'],
    [{ mission: 'hold-out', hands: { 'team-1': ['maul'] } }, 'maul is not in the heroes’ deck'],
    [{ mission: 'last-truck' }, 'the square of the truck'],
    [{ mission: 'supply-run' }, 'at least one crate'],
    [{ options: { mission: 'hold-out' } }, 'names its mission here'],
  ])('%j is refused', (fault, message) => {
    expect(reasonOf(scenarioOf(rivals, { ...mapWith(), pieces: [ana('a1')], ...fault }))).toContain(message);
  });
});
