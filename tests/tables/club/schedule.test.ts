import { expect, test } from 'vitest';
import { roundRobin } from '../../../src/tables/club/season/schedule.js';
import { groupedBy, range } from '../../../src/util/lists.js';

test.each(range(14).map((more) => 3 + more))('%i players all meet once, and their sides rotate', (count) => {
  const fixtures = roundRobin(count);
  expect(new Set(fixtures.map(({ players }) => String(players.toSorted()))).size).toBe((count * (count - 1)) / 2);
  for (const round of groupedBy(fixtures, ({ round }) => round).values())
    expect(new Set(round.flatMap(({ players }) => players)).size).toBe(2 * round.length);
  for (const player of range(count)) {
    const sides = fixtures.map(({ players }) => players.indexOf(player)).filter((side) => side >= 0);
    expect(sides).toHaveLength(count - 1);
    expect(Math.abs(2 * sides.filter((side) => side === 0).length - sides.length)).toBeLessThanOrEqual(1);
    expect(sides.join('')).not.toMatch(/000|111/);
  }
});
