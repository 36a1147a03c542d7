import type { Square } from '../../../../engine/board/grid.js';
import { stepsTo, waysFrom } from '../../../../engine/board/ways.js';
import { oncePer } from '../../../../util/memo.js';
import { hasZombies, heroesOfOthers, isCursed } from '../../rules/board.js';
import { goodsOf } from '../../rules/carrying.js';
import { type Layout, layoutOf } from '../../rules/layout.js';
import { squaresIn } from '../../rules/map.js';
import { whyNoSearchAt } from '../../rules/searching.js';
import type { Hero, State } from '../../state.js';
import type { ItemId } from '../items.js';

export const PRIZES = { goods: 4, delivery: 25, victory: 100 };

/** What the mission wants of a hero next. Bots follow it, and the panel lists the steps towards it first. */
export interface Aim {
  readonly deed: 'fetch' | 'deliver' | 'search' | 'hunt';
  readonly squares: readonly Square[];
  /** What stopping there is worth, in steps. */
  readonly prize?: number;
}

const waysIn = oncePer((layout: Layout) =>
  oncePer((squares: Aim['squares']) => waysFrom(squares, (square) => layout.walksFrom(square))),
);

/** 0 for an aim that cannot be reached, so that it sways no choice. */
export function stepsToAim(state: State, from: Square, { squares }: Aim): number {
  const steps = stepsTo(waysIn(layoutOf(state))(squares), from);
  return Number.isFinite(steps) ? steps : 0;
}

export function searchAim(state: State, hero: Hero): Aim {
  const open = state.map.buildings.filter(
    ({ from }) => !whyNoSearchAt(state, hero, from) && !isCursed(state, from, 'seized'),
  );
  return { deed: 'search', squares: open.flatMap(squaresIn) };
}

/** Hunts the other teams' heroes who carry goods, or searches while none does. */
export function robberyAim(state: State, hero: Hero): Aim {
  const carriers = heroesOfOthers(state, hero.seat).filter((rival) => goodsOf(rival).length > 0);
  return carriers.length > 0 ? { deed: 'hunt', squares: carriers.map(({ at }) => at) } : searchAim(state, hero);
}

/** Where such an item lies, and could be picked up now. */
export function squaresWith(state: State, wanted: ItemId): Square[] {
  const isWithinGrasp = (at: Square): boolean => !isCursed(state, at, 'seized') && !hasZombies(state, at);
  return state.loot.filter(({ at, item }) => item === wanted && isWithinGrasp(at)).map(({ at }) => at);
}
