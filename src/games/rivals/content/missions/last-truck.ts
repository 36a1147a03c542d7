import { sortedBy } from '../../../../util/lists.js';
import { heroesOf } from '../../rules/board.js';
import { goodsOf } from '../../rules/carrying.js';
import { sideName } from '../../rules/sides.js';
import type { Hero, State } from '../../state.js';
import type { ItemId } from '../items.js';
import { type Aim, PRIZES, robberyAim, searchAim, squaresWith, stepsToAim } from './aims.js';
import { type Mission, type Outcome, zombiesWin } from './mission.js';
import { postsOnGoods } from './posts.js';

const TRUCK_NEEDS: readonly ItemId[] = ['keys', 'fuel'];

function outcome(state: State): Outcome | null {
  const winner = state.teams.find(({ seat }) => {
    const aboard = heroesOf(state, seat).flatMap(({ at, items }) => (at === state.truck ? items : []));
    return TRUCK_NEEDS.every((item) => aboard.includes(item));
  });
  if (!winner) return null;
  return { winners: [winner.seat], ending: 'the truck left', summary: `${sideName(winner.seat)} drove out of town.` };
}

function aim(state: State, hero: Hero): Aim {
  const team = heroesOf(state, hero.seat);
  const missing = TRUCK_NEEDS.filter((item) => !team.some(({ items }) => items.includes(item)));
  if (missing.length === 0 && state.truck) {
    const aboard = team.flatMap(({ name, at, items }) => (at === state.truck || name === hero.name ? items : []));
    const prize = TRUCK_NEEDS.every((item) => aboard.includes(item)) ? PRIZES.victory : PRIZES.goods;
    return goodsOf(hero).length > 0 ? { deed: 'deliver', squares: [state.truck], prize } : robberyAim(state, hero);
  }
  for (const item of missing) {
    const fetch: Aim = { deed: 'fetch', squares: squaresWith(state, item), prize: PRIZES.goods };
    const [runner] = sortedBy(team, ({ at }) => stepsToAim(state, at, fetch));
    if (fetch.squares.length > 0 && runner?.name === hero.name) return fetch;
  }
  return missing.includes('keys') ? searchAim(state, hero) : robberyAim(state, hero);
}

export const lastTruck: Mission = {
  title: 'Last Truck',
  task: 'get the truck going',
  goal: ({ truck }, dawn) =>
    `be first at the truck on ${truck} with the fuel and the keys, which a search may find, before ${dawn}`,
  standings: ({ truck }) => [`Truck on ${truck}`],
  scenario: {
    homes: ['a6', 'l7', 'h12'],
    pits: ['e8', 'h8', 'e4', 'h4'],
    truck: 'f5',
    pieces: ['a12', 'l12', 'a1', 'l1'].map((at) => ({ kind: 'item', item: 'fuel', at })),
  },
  checkScenario({ truck }, problem) {
    if (!truck) problem('expected the square of the truck', 'truck');
  },
  extraCards: ({ keys }) => Array<ItemId>(keys).fill('keys'),
  outcome,
  outcomeAtDawn: () => zombiesWin('dawn', 'The truck never started.'),
  aim,
  zombiesPosts: postsOnGoods,
};
