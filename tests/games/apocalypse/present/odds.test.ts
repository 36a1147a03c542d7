import { describe, expect, test } from 'vitest';
import { oddsTool } from '../../../../src/games/apocalypse/present/odds.js';
import { valueOf } from '../../../support/rules.js';

describe('the calculator', () => {
  test.each([
    [{ bs: 4, strength: 4, ap: 5 }, 1 / 18, 7 / 72],
    [{ bs: 4, strength: 4, ap: 5, cover: 5 }, 1 / 18, 7 / 108],
    [{ bs: 4, strength: 4, ap: 5, snap: true }, 1 / 18, 1 / 72],
    [{ bs: 4, strength: 6, ap: 4 }, 11 / 36, 0],
    [{ bs: 4, strength: 4, reroll: true }, 2 / 27, 7 / 54],
    [{ bs: 4, strength: 4, headshots: true }, 4 / 9, 0],
  ])('%j', (input, slain, wounded) => {
    expect(valueOf(oddsTool.run(input)).json).toEqual({
      slain: expect.closeTo(slain, 12),
      wounded: expect.closeTo(wounded, 12),
    });
  });
});
