import type { Square } from '../../../engine/board/grid.js';
import type { Trick } from '../../../engine/game.js';
import { must } from '../../../util/result.js';
import { type Aim, PRIZES, robberyAim } from '../content/missions/aims.js';
import { missionOf } from '../content/missions/list.js';
import { postsInCorners, postsOnGoods } from '../content/missions/posts.js';
import { teamOf } from '../rules/board.js';
import { goodsOf } from '../rules/carrying.js';
import { ZOMBIES } from '../rules/sides.js';
import type { Hero, State } from '../state.js';
import { moveToPost } from './guarding.js';
import { dueOrders } from './normal.js';
import { teamOrder } from './team.js';
import { zombiesOrder } from './zombies.js';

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
  squat: guarding('Stands zombies on the crates or the fuel.', postsOnGoods),
  blockade: guarding('Stands its zombies on the truck, or else on the teams’ homes.', ({ truck, teams, zombies }) =>
    zombies.map((_, index) => truck ?? must(teams[index % teams.length]).home),
  ),
  shun: guarding('Keeps its zombies in the corners, so that there are none to kill.', postsInCorners),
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
