import { describe, expect, test } from 'vitest';
import { cellOf } from '../../../../src/games/apocalypse/rules/board/cells.js';
import { countOf, duel, grunts, profileOf, squad, table, unitOf } from '../table.js';

const ZOMBIES_TURN = { turn: 'zombies' };
const first = (at: string) => ({ kind: 'first-zombie', at });

describe('psychic powers', () => {
  const psyker = (mastery = 1, more: object[] = [], extras = {}) =>
    duel([squad('seer', 'j3', { mastery, w: 3 }), grunts('j13', 3), ...more], { dice: [4], ...extras });

  test('there are no psykers without a zombie player', () => {
    expect(table([squad('seer', 'j3', { mastery: 1 }), grunts('j13')]).why('cast seer ward seer')).toMatch(
      /only in a game with a zombie player/,
    );
  });

  test('each side has the roll and its levels, and the First Zombie adds half of the survivors’', () => {
    expect(psyker(3).state.warpDice).toEqual({ survivors: 7, zombies: 4 });
    expect(psyker(3, [first('a40')]).state.warpDice.zombies).toBe(5);
  });

  test('a power needs its cost in 4s, is tried once, and is denied by as many 6s', () => {
    expect(psyker().do('cast seer mire a 3', [4, 3, 3]).events('cast')[0]!.result).toBe('failed');
    expect(psyker().do('cast seer scorch a 2', [4, 5, 6, 1, 1, 1]).events('cast')[0]!.result).toBe('worked');
    const game = psyker().do('cast seer scorch a 2', [4, 1, 6, 1, 1, 1]);
    expect([game.events('cast')[0]!.result, game.state.warpDice]).toEqual(['denied', { survivors: 3, zombies: 0 }]);
    expect(game.why('cast seer scorch a')).toMatch(/already tried/);
  });

  test('scorch, ward and mire', () => {
    const scorched = psyker().do('cast seer scorch a 1', [4, 1, 1, 1, 1, 2], 2);
    expect([countOf(scorched, 'A'), scorched.state.coming.south]).toEqual([1, 0]);
    const warded = psyker().do('cast seer ward seer 1; end', [4]);
    expect(profileOf(warded, 'seer').invulnerable).toBe(4);
    expect(profileOf(warded.do('hold a; end'), 'seer').invulnerable).toBe(7);
    expect(psyker().do('cast seer mire a 2; end', [4, 4], 1).why('move a j1')).toMatch(/can go 2.5″/);
  });

  test.each([
    [[1, 1, 1], { lost: 1 }],
    [[2], { lost: 1, forgotten: [expect.any(String)] }],
    [[3, 6], { lost: 1 }],
    [[4], { lost: 1 }],
    [[5, 6, 6], { lost: 1 }],
    [[6, 1, 1], { surgesUntil: 1 }],
    [[1, 6, 6], undefined],
  ])('the perils on %j', (dice, model) => {
    const game = psyker().do('cast seer ward seer 2', [6, 6, ...dice]);
    expect(game.state.units.find(({ name }) => name === 'seer')?.models[0]).toEqual(
      model && { kind: 4, at: cellOf('j3'), ...model },
    );
  });

  test('a Brute can cast', () => {
    const game = psyker(1, [{ kind: 'brute', model: 'seer', at: 'a3' }], {
      ...ZOMBIES_TURN,
      standing: { 'player-1': { deny: 'never' } },
    });
    expect(unitOf(game.do('cast b scorch seer 1', [4, 1, 2, 1]), 'seer').models[0]!.lost).toBe(1);
  });
});
