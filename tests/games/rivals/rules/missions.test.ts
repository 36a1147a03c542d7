import { describe, expect, test } from 'vitest';
import { seededSource } from '../../../../src/engine/chance/dice.js';
import { startGame } from '../../../../src/engine/play.js';
import { rivals } from '../../../../src/games/rivals/game.js';
import { layoutOf } from '../../../../src/games/rivals/rules/layout.js';
import { sum } from '../../../../src/util/lists.js';
import { setUpFor } from '../../../support/random-play.js';
import { ana, bob, item, rex, start, zombie } from '../support.js';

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
    const { told, outcome } = start([ana('c1'), rex('h9'), item('b1', 'crate'), ...spare], lastRound).do(
      'activate; move b1; move a1; end; end',
      [2],
    );
    expect(told).toContain('Ana brought 1 crate home: Blue has 1.');
    expect(outcome?.winners).toEqual(['team-1']);
  });

  test('the zombies win a tie, or when too few crates came home', () => {
    const carrying = { items: ['crate'] };
    expect(
      start([ana('a1', carrying), rex('i9', carrying), ...spare], lastRound).do('end; end').outcome?.winners,
    ).toEqual(['zombies']);
    const needsTwo = { ...lastRound, options: { crates: 2 } };
    expect(start([ana('a1', carrying), rex('i9'), ...spare], needsTwo).do('end; end').outcome?.winners).toEqual([
      'zombies',
    ]);
  });

  test.each([
    ['wounds', 1, 0, 'team-2'],
    ['wounds', 1, 2, 'team-1'],
    ['wounds', 1, 1, 'zombies'],
    ['teams', 0, 1, 'team-1'],
    ['teams', 1, 1, 'team-2'],
    ['zombies', 1, 0, 'zombies'],
  ])('with ties: %s, level teams with %i and %i wounds leave the win to %s', (ties, anas, rexs, winner) => {
    const pieces = [ana('a1', { items: ['crate'], wounds: anas }), rex('i9', { items: ['crate'], wounds: rexs })];
    expect(start([...pieces, ...spare], { ...lastRound, options: { ties } }).do('end; end').outcome?.winners).toEqual([
      winner,
    ]);
  });

  test('it ends early only when the crates still out can change nothing', () => {
    const winners = (items: string[]) =>
      start([ana('a1', { items }), rex('i9'), ...spare], run).do('activate', [1]).outcome?.winners;
    expect([winners(['crate', 'crate']), winners(['crate', 'crate', 'crate'])]).toEqual([undefined, ['team-1']]);
  });

  test('a wounded carrier drops one, for the winner to pick up', () => {
    const town = start([ana('d5'), rex('e5', { items: ['crate', 'crate', 'torch'] })], run).do(
      'activate; move e5; push east',
      [1, 6, 6, 2, 1],
    );
    expect(town.pieces()).toMatchObject([{ items: ['crate'] }, { items: ['crate', 'torch'] }]);
  });

  test('nothing is picked up until the zombies are gone', () => {
    const pieces = [ana('d5'), zombie('e5'), ...spare];
    expect(start(pieces, run).do('activate; move e5', [1]).piece({ name: 'Ana' })?.items).toEqual([]);
    expect(start(pieces, run).do('activate; move e5; done', [1, 6, 6, 1]).piece({ name: 'Ana' })?.items).toEqual([
      'crate',
      'crate',
    ]);
  });
});

describe('Last Truck', () => {
  const truck = { mission: 'last-truck', truck: 'e5' };

  test('a team wins at the truck with the keys and the fuel between them', () => {
    const winners = (at: string) =>
      start([ana('d5', { items: ['keys'] }), bob(at, { items: ['fuel'] })], truck).do('activate Ana; move e5', [1])
        .outcome?.winners;
    expect([winners('e5'), winners('e6')]).toEqual([['team-1'], undefined]);
  });

  test('a rival at the truck must be pushed off first', () => {
    const pieces = [ana('d5', { items: ['keys', 'fuel'] }), rex('e5')];
    expect(start(pieces, truck).do('activate; move e5', [1, 6, 1, 2, 1]).outcome).toBeNull();
    expect(start(pieces, truck).do('activate; move e5; push east', [1, 6, 1, 2, 1]).outcome?.winners).toEqual([
      'team-1',
    ]);
  });

  test('at dawn the zombies win; with no mission it is a draw', () => {
    expect(start([ana('d5')], { ...truck, round: 12 }).do('end').outcome?.winners).toEqual(['zombies']);
    expect(start([ana('d5')], { round: 12 }).do('end').outcome?.winners).toEqual([]);
  });
});

describe('Hold Out', () => {
  const hold = { mission: 'hold-out', options: { kills: 2 } };

  test('its seats are one team, who share a space and a win', () => {
    const pieces = [ana('d5'), rex('e5'), zombie('e5', 3)];
    expect(start(pieces, hold).do('activate; move e5; done', [1, 6, 6, 1, 5, 5, 1]).outcome?.winners).toEqual([
      'team-1',
      'team-2',
    ]);
  });

  test('the second death loses it', () => {
    const pieces = [ana('d5', { wounds: 2 }), bob('a1', { wounds: 2 }), zombie('d5'), zombie('a1')];
    expect(start(pieces, hold).do('activate Ana; done', [1, 1, 2, 6]).outcome).toBeNull();
    expect(start(pieces, hold).do('end', [1, 2, 6, 1, 2, 6]).outcome?.winners).toEqual(['zombies']);
  });
});
