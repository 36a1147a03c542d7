import { type Square, squareAt } from '../../../engine/board/grid.js';
import type { Trick } from '../../../engine/game.js';
import type { Order } from '../../../engine/verb.js';
import { sortedBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { isGoods } from '../content/items.js';
import { type Aim, PRIZES, robberyAim } from '../content/missions/aims.js';
import { missionOf } from '../content/missions/list.js';
import { heroSquares, teamOf } from '../rules/board.js';
import { goodsOf } from '../rules/carrying.js';
import { remoteness } from '../rules/shambling.js';
import { ZOMBIES } from '../rules/sides.js';
import type { Hero, State, Zombie } from '../state.js';
import { dueOrders } from './normal.js';
import { moveTowards } from './spoiling.js';
import { teamOrder } from './team.js';
import { zombiesOrder } from './zombies.js';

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
function moveToPost(state: State, posts: readonly Square[]): Order | undefined {
  const guards = guardsOf(state, posts);
  return moveTowards(state, (zombie) => {
    const post = guards.get(zombie);
    return post ? [post] : heroSquares(state);
  });
}

function guarding(summary: string, postsIn: (state: State) => Square[]): Trick<State> {
  return {
    summary,
    suits: (seat) => seat === ZOMBIES,
    think: (position) => dueOrders(position) ?? [zombiesOrder(position, ({ view }) => moveToPost(view, postsIn(view)))],
  };
}

function aiming(summary: string, aimOf: (state: State, hero: Hero) => Aim): Trick<State> {
  return {
    summary,
    suits: (seat) => seat !== ZOMBIES,
    think: (position) => dueOrders(position) ?? [teamOrder(position, aimOf)],
  };
}

export const tricks: Readonly<Record<string, Trick<State>>> = {
  squat: guarding('Stands zombies on the crates or the fuel.', ({ loot }) =>
    loot.filter(({ item }) => isGoods(item)).map(({ at }) => at),
  ),
  blockade: guarding('Stands its zombies on the truck, or else on the teams’ homes.', ({ truck, teams, zombies }) =>
    zombies.map((_, index) => truck ?? must(teams[index % teams.length]).home),
  ),
  shun: guarding('Keeps its zombies in the corners, so that there are none to kill.', ({ map, zombies }) => {
    const corners = [0, map.columns - 1].flatMap((x) => [0, map.rows - 1].map((y) => squareAt(x, y)));
    return zombies.flatMap(() => corners);
  }),
  rob: aiming('Searches until a rival carries goods, and then goes for them.', (state, hero) => {
    const usual = missionOf(state).aim(state, hero);
    return goodsOf(hero).length > 0 ? usual : robberyAim(state, hero);
  }),
  turtle: aiming('Stays at home, searching and shooting.', (state, { seat }) => ({
    deed: 'search',
    squares: [teamOf(state, seat).home],
    prize: PRIZES.victory,
  })),
};
