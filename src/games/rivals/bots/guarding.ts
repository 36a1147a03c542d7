import type { Square } from '../../../engine/board/grid.js';
import { type Order, order } from '../../../engine/verb.js';
import { leastBy, sortedBy } from '../../../util/lists.js';
import { heroSquares } from '../rules/board.js';
import { canShamble, remoteness, zombieWays } from '../rules/shambling.js';
import type { State, Zombie } from '../state.js';

/** The move of the first zombie that can get closer to its goals. Heroes are passed by, except where hunger forbids it. */
export function moveTowards(state: State, goalsOf: (zombie: Zombie) => readonly Square[]): Order | undefined {
  for (const zombie of state.zombies.filter((each) => canShamble(state, each))) {
    const goals = goalsOf(zombie);
    // A relentless zombie that stood still would be moved for its player, so it picks the least bad step.
    const stops = [...zombieWays(state, zombie).keys()].slice(state.options.relentless ? 1 : 0);
    const to = leastBy(stops, (square) => remoteness(square, goals));
    if (to && to !== zombie.at) return order('move', zombie.name ?? zombie.at, to);
  }
  return undefined;
}

/** The post of each zombie that has one. The closest pairs are made first. */
function guardsOf({ zombies }: State, posts: readonly Square[]): Map<Zombie, Square> {
  const pairs = zombies.flatMap((zombie) => posts.map((post, place) => ({ zombie, post, place })));
  const guards = new Map<Zombie, Square>();
  const filled = new Set<number>();
  for (const { zombie, post, place } of sortedBy(pairs, (pair) => remoteness(pair.zombie.at, [pair.post]))) {
    if (guards.has(zombie) || filled.has(place)) continue;
    guards.set(zombie, post);
    filled.add(place);
  }
  return guards;
}

/** One zombie's move to its post, or after the heroes if it has none. A square may be several posts. */
export function moveToPost(state: State, posts: readonly Square[]): Order | undefined {
  const guards = guardsOf(state, posts);
  return moveTowards(state, (zombie) => {
    const post = guards.get(zombie);
    return post ? [post] : heroSquares(state);
  });
}
