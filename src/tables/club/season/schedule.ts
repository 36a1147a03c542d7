import { range } from '../../../util/lists.js';
import type { Fixture } from './season.js';

/**
 * A round robin by the circle method. Everyone meets once, and has each side as often as the other, give or take one.
 * With an odd number, each player sits out one round.
 */
export function roundRobin(players: number): Fixture[] {
  const circle = players % 2 === 1 ? players : players - 1;
  const turned = (pair: Fixture['players'], isTurned: boolean): Fixture['players'] =>
    isTurned ? [pair[1], pair[0]] : pair;
  return range(circle).flatMap((round) => {
    const across = range((circle - 1) / 2).map((index) =>
      turned([(round + index + 1) % circle, (round + circle - index - 1) % circle], index % 2 === 1),
    );
    const centre = circle < players ? [turned([round, circle], round % 2 === 1)] : [];
    return [...centre, ...across].map((pair) => ({ round: round + 1, players: pair }));
  });
}
