import { describe, expect, test } from 'vitest';
import { apocalypse } from '../../../../src/games/apocalypse/game.js';
import { clashesOf, duel, grunts, squad, TRUCK, table } from '../table.js';

const lord = (at: string, piece = {}) => squad('lord', at, {}, { warlord: true, ...piece });

describe('turns and victory', () => {
  const others = (at: string) => squad('other', at, {}, { warlord: true, seat: 'player-2' });

  test('the survivors end in any order, and fights wait for the last', () => {
    const game = table([lord('x24'), others('a1'), squad('men', 'j3'), grunts('j4')]).do('player-2: end');
    expect(game.happenings).toEqual([]);
    expect(game.why('player-2: end')).toMatch(/waits for player-1/);
    const fought = game.do('end', [], 1);
    expect(clashesOf(fought)).toHaveLength(4);
    expect(apocalypse.status(fought.state)).toMatchObject({
      round: 2,
      awaited: [{ seat: 'player-1' }, { seat: 'player-2' }],
    });
  });

  test('each warlord in the zone wins, after both sides have finished round 6', () => {
    const game = duel([lord('s19'), others('r19')], { round: 6 });
    expect(game.preview('player-2: end').ask).toBe('always');
    const survivorsDone = game.do('end; end');
    expect(survivorsDone.outcome).toBeNull();
    expect(survivorsDone.do('end').outcome?.winners).toEqual(['player-1']);
  });

  test('a transport that is partly in the zone is enough', () => {
    expect(
      table([squad('truck', 'q17', TRUCK), lord('a1', { aboard: 'truck' })], { round: 6 }).do('end').outcome?.winners,
    ).toEqual(['player-1']);
  });

  test('otherwise a zombie player wins, at once if no warlord is left', () => {
    expect(table([lord('a1')], { round: 6 }).do('end').outcome).toMatchObject({
      winners: [],
      ending: 'nobody was in the zone',
    });
    expect(duel([lord('j3'), grunts('j4')]).do('end', [1, 1, 1, 5, 4, 1]).outcome).toMatchObject({
      winners: ['zombies'],
      ending: 'every warlord fell',
    });
  });
});
