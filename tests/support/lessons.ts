import type { Game } from '../../src/engine/game.js';
import { type CheckedOrder, type CheckedStart, checkStart } from '../../src/engine/orders/checked.js';
import { positionOf } from '../../src/engine/position.js';
import { games } from '../../src/games/list.js';

export const everyLesson = games.flatMap((game) =>
  game.lessons.map((lesson) => ({ game, lesson, name: `${game.id}, ${lesson.id}` })),
);

/** A seat's legal orders of up to `mostWords` words. */
export function legalOrders(game: Game, state: unknown, seat: string, mostWords = 3): CheckedOrder[] {
  const situation = { game, state, position: positionOf(game, state, seat) };
  const from = (start: CheckedStart): CheckedOrder[] => [
    ...[start.asOrder() ?? []].flat(),
    ...(start.words.length < mostWords ? [...start.continuations()].flatMap(from) : []),
  ];
  return game.verbs.flatMap((verb) => {
    const start = checkStart(situation, verb);
    return start.ok ? from(start.value) : [];
  });
}
