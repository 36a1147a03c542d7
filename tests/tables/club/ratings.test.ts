import { expect, test } from 'vitest';
import { seededDice } from '../../../src/engine/chance/dice.js';
import { Ratings } from '../../../src/tables/club/ratings.js';
import { range } from '../../../src/util/lists.js';
import { DAY } from '../../../src/util/time.js';

/** Each side is a person, their place and their seat's strength. */
const contest = (day: number, ...sides: [string | null, number, number?][]) => ({
  tableId: String(day),
  gameId: 'stomp',
  endedAt: day * DAY,
  placings: sides.map(([user, place, strength]) => {
    return { seat: '', label: '', user, place, won: place === 0, strength, dice: 0, pips: 0 };
  }),
});

function pointsAfter(contests) {
  const ratings = new Ratings();
  for (const each of contests) ratings.add(each);
  return ratings.pointsOf('a');
}

test('a win from the weak side is worth more than an even one, and that more than one from the strong side', () => {
  const [weak, even, strong] = [0.1, 0.5, 0.9].map(
    (p) => pointsAfter([contest(0, ['a', 0, p], ['b', 1, 1 - p])]) - 1500,
  );
  expect(weak / even).toBeCloseTo(1.8, 1);
  expect(strong / even).toBeCloseTo(0.2, 1);
});

test('someone who always takes the strong side, and wins as often as that side does, stays level', () => {
  const dice = seededDice(1);
  const games = range(600).map((day) => {
    const place = dice.d6() === 1 ? 1 : 0;
    return [3 * day, place];
  });
  const rated = (strong?: number, weak?: number) =>
    pointsAfter(games.map(([day, place]) => contest(day, ['a', place, strong], ['b', 1 - place, weak])));
  expect(Math.abs(rated(5 / 6, 1 / 6) - 1500)).toBeLessThan(40);
  expect(rated()).toBeGreaterThan(1600);
});

test('the same people’s fourth game in a week is not rated, and next week’s is', () => {
  const wins = (...days: number[]) => pointsAfter(days.map((day) => contest(day, ['a', 0], ['alt', 1])));
  expect(wins(0, 1, 2, 3, 4, 5)).toBe(wins(0, 1, 2));
  expect(wins(0, 1, 2, 7)).toBeGreaterThan(wins(0, 1, 2));
});

test('forgetting the loser does not lift that limit', () => {
  const wins = (...days: number[]) => pointsAfter(days.map((day) => contest(day, ['a', 0], [null, 1])));
  expect(wins(0, 1, 2, 3, 4, 5)).toBe(wins(0, 1, 2));
});

test('a game in which nobody did better than another person moves no rating', () => {
  expect(pointsAfter([contest(0, ['a', 0]), contest(1, ['a', 1, 0.9], ['b', 1, 0.1])])).toBe(1500);
});
