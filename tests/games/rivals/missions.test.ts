import { describe, expect, test } from 'vitest';
import { seededSource } from '../../../src/engine/chance/dice.js';
import { startGame } from '../../../src/engine/play.js';
import { rivals } from '../../../src/games/rivals/game.js';
import { layoutOf } from '../../../src/games/rivals/rules/layout.js';
import { sum } from '../../../src/util/lists.js';
import { setUpFor } from '../../support/random-play.js';
import { reasonOf, refereed, scenarioOf } from '../../support/rules.js';
import { ana, bob, item, mapWith, play, played, rex, zombie } from './support.js';

const started = (players: number, options = {}) =>
  startGame(rivals, setUpFor(rivals, players, options), { chance: seededSource(1) });

describe('set-up', () => {
  test.each([
    ['supply-run', 2, [2, 2]],
    ['last-truck', 3, [2, 2, 2]],
    ['hold-out', 1, [4]],
    ['hold-out', 2, [2, 2]],
  ])('%s for %i', (mission, players, sizes) => {
    const { state, happenings } = started(players, { mission });
    expect(
      state.teams.map((team) => state.heroes.filter(({ seat, at }) => seat === team.seat && at === team.home).length),
    ).toEqual(sizes);
    const faces = happenings.flatMap(({ event }) => (event.type === 'spawned' ? event.faces : []));
    expect([faces.length, sum(faces)]).toEqual([2, state.zombies.length]);
    expect(state.zombies.filter(({ at }) => !state.pits.includes(at))).toEqual([]);
    expect(rivals.status(state).awaited[0]?.seat).toBe('zombies');
    expect(
      Math.max(...state.loot.map(({ at }) => layoutOf(state).walkingSteps(at, state.teams[0]!.home))),
    ).toBeLessThan(20);
  });

  test('the teams are offered first, and a bot takes the zombies', () => {
    const offers = rivals.seats({ options: rivals.options.parse({}) });
    expect(offers.map(({ seat, ifEmpty }) => `${seat} ${ifEmpty}`)).toEqual([
      'team-1 wait',
      'team-2 wait',
      'team-3 left-out',
      'zombies bot',
    ]);
  });
});

describe('Supply Run', () => {
  const run = { mission: 'supply-run', homes: ['a1', 'i9'] };
  const spare = [item('e5', 'crate'), item('e5', 'crate')];
  const lastRound = { ...run, round: 12 };

  test('a crate is picked up and carried home, and the most at dawn wins', () => {
    const { told, winners } = played(
      [ana('c1'), rex('h9'), item('b1', 'crate'), ...spare],
      'activate; move b1; move a1; end; end',
      [2],
      lastRound,
    );
    expect(told).toContain('Ana brought 1 crate home: Blue has 1.');
    expect(winners).toEqual(['team-1']);
  });

  test('the zombies win a tie, or when too few crates came home', () => {
    const carrying = { items: ['crate'] };
    expect(played([ana('a1', carrying), rex('i9', carrying), ...spare], 'end; end', [], lastRound).winners).toEqual([
      'zombies',
    ]);
    const needsTwo = { ...lastRound, options: { crates: 2 } };
    expect(played([ana('a1', carrying), rex('i9'), ...spare], 'end; end', [], needsTwo).winners).toEqual(['zombies']);
  });

  test.each([
    ['wounds', 1, 0, 'team-2'],
    ['wounds', 1, 2, 'team-1'],
    ['wounds', 1, 1, 'zombies'],
    ['zombies', 1, 0, 'zombies'],
  ])('with ties: %s, level teams with %i and %i wounds leave the win to %s', (ties, anas, rexs, winner) => {
    const pieces = [ana('a1', { items: ['crate'], wounds: anas }), rex('i9', { items: ['crate'], wounds: rexs })];
    expect(played([...pieces, ...spare], 'end; end', [], { ...lastRound, options: { ties } }).winners).toEqual([
      winner,
    ]);
  });

  test('it ends early only when the crates still out can change nothing', () => {
    const winners = (items: string[]) =>
      played([ana('a1', { items }), rex('i9'), ...spare], 'activate', [1], run).winners;
    expect([winners(['crate', 'crate']), winners(['crate', 'crate', 'crate'])]).toEqual([null, ['team-1']]);
  });

  test('a wounded carrier drops one, for the winner to pick up', () => {
    const { pieces } = played(
      [ana('d5'), rex('e5', { items: ['crate', 'crate', 'torch'] })],
      'activate; move e5; push east',
      [1, 6, 6, 2, 1],
      run,
    );
    expect(pieces).toMatchObject([{ items: ['crate'] }, { items: ['crate', 'torch'] }]);
  });

  test('nothing is picked up until the zombies are gone', () => {
    const pieces = [ana('d5'), zombie('e5'), ...spare];
    expect(played(pieces, 'activate; move e5', [1], run).piece('Ana')?.items).toEqual([]);
    expect(played(pieces, 'activate; move e5; done', [1, 6, 6, 1], run).piece('Ana')?.items).toEqual([
      'crate',
      'crate',
    ]);
  });
});

describe('Last Truck', () => {
  const truck = { mission: 'last-truck', truck: 'e5' };

  test('a team wins at the truck with the keys and the fuel between them', () => {
    const winners = (at: string) =>
      played([ana('d5', { items: ['keys'] }), bob(at, { items: ['fuel'] })], 'activate Ana; move e5', [1], truck)
        .winners;
    expect([winners('e5'), winners('e6')]).toEqual([['team-1'], null]);
  });

  test('a rival at the truck must be pushed off first', () => {
    const pieces = [ana('d5', { items: ['keys', 'fuel'] }), rex('e5')];
    expect(played(pieces, 'activate; move e5', [1, 6, 1, 2, 1], truck).winners).toBeNull();
    expect(played(pieces, 'activate; move e5; push east', [1, 6, 1, 2, 1], truck).winners).toEqual(['team-1']);
  });

  test('at dawn the zombies win; with no mission it is a draw', () => {
    expect(played([ana('d5')], 'end', [], { ...truck, round: 12 }).winners).toEqual(['zombies']);
    expect(played([ana('d5')], 'end', [], { round: 12 }).winners).toEqual([]);
  });
});

describe('Hold Out', () => {
  const hold = { mission: 'hold-out', options: { kills: 2 } };

  test('its seats are one team, who share a space and a win', () => {
    const pieces = [ana('d5'), rex('e5'), zombie('e5', 3)];
    expect(played(pieces, 'activate; move e5; done', [1, 6, 6, 1, 5, 5, 1], hold).winners).toEqual([
      'team-1',
      'team-2',
    ]);
  });

  test('the second death loses it', () => {
    const pieces = [ana('d5', { wounds: 2 }), bob('a1', { wounds: 2 }), zombie('d5'), zombie('a1')];
    expect(played(pieces, 'activate Ana; done', [1, 1, 2, 6], hold).winners).toBeNull();
    expect(played(pieces, 'end', [1, 2, 6, 1, 2, 6], hold).winners).toEqual(['zombies']);
  });
});

describe('scenario files', () => {
  test('a report reads back as the same position', () => {
    const pieces = [
      ana('d5', { down: true, ability: 'smith' }),
      zombie('d5', 2),
      zombie('a1', 1, { name: 'Zed' }),
      item('b2', 'axe'),
    ];
    const report = play(pieces, '').pieces;
    expect(play([...report], '').pieces).toEqual(report);
  });

  test('without a map it is played in the town', () => {
    expect(refereed(rivals, { turn: 'team-1', pieces: [ana('l12')] }).state.map.buildings).toHaveLength(7);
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
