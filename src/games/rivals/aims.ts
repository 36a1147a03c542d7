import type { Square } from '../../engine/board/grid.js';
import { stepsTo, type Ways, waysFrom } from '../../engine/board/ways.js';
import { leastBy, sortedBy } from '../../util/lists.js';
import { hasZombies, heroesOf, isCursed, rivalsOf, teamOf } from './board.js';
import { goodsOf, has, hasRoom } from './carrying.js';
import type { ItemId } from './content/items.js';
import { TRUCK_NEEDS } from './goals.js';
import { layoutOf } from './layout.js';
import { squaresIn } from './map.js';
import { gunsOf } from './shots.js';
import type { Hero, State } from './state.js';

/** The steps that a hero can count on in a go, with something to spare for trouble. */
const SURE_PACE = 2.8;
/** A carrier goes this far out of its way for one more crate. */
const DETOUR = 7;
const PRIZES = { goods: 4, delivery: 10, victory: 100 };

/** What the mission wants of a hero next. Bots follow it, and the panel lists the steps towards it first. */
export interface Aim {
  readonly deed: 'fetch' | 'deliver' | 'search' | 'hunt' | 'patrol';
  readonly squares: readonly Square[];
  /** What stopping there is worth, in steps. */
  readonly prize?: number;
}

const waysToAims = new WeakMap<Aim['squares'], Ways>();

/** 0 where it cannot be reached, so that it counts for nothing. */
export function stepsToAim(state: State, from: Square, { squares }: Aim): number {
  const layout = layoutOf(state);
  const ways = waysToAims.get(squares) ?? waysFrom(squares, (square) => layout.walksFrom(square));
  waysToAims.set(squares, ways);
  const steps = stepsTo(ways, from);
  return Number.isFinite(steps) ? steps : 0;
}

export function whyNoSearchAt(state: State, hero: Hero, square: Square): string | undefined {
  const building = layoutOf(state).buildingAt(square);
  if (!building) return `${hero.name} can search only indoors.`;
  const unlit = isCursed(state, square, 'dark') && !has(hero, 'seesInDark');
  return unlit ? `The ${building.name} is dark, and ${hero.name} has no torch.` : undefined;
}

function search(state: State, hero: Hero): Aim {
  const open = state.map.buildings.filter(
    ({ from }) => !whyNoSearchAt(state, hero, from) && !isCursed(state, from, 'seized'),
  );
  return { deed: 'search', squares: open.flatMap(squaresIn) };
}

function lying(state: State, wanted: ItemId): Square[] {
  const isWithinGrasp = (at: Square): boolean => !isCursed(state, at, 'seized') && !hasZombies(state, at);
  return state.loot.filter(({ at, item }) => item === wanted && isWithinGrasp(at)).map(({ at }) => at);
}

function robbery(state: State, hero: Hero): Aim {
  const carriers = rivalsOf(state, hero.seat).filter((rival) => goodsOf(rival).length > 0);
  return carriers.length > 0 ? { deed: 'hunt', squares: carriers.map(({ at }) => at) } : search(state, hero);
}

function supplyRun(state: State, hero: Hero): Aim {
  const layout = layoutOf(state);
  const { home } = teamOf(state, hero.seat);
  const steps = (state.options.rounds - state.round) * SURE_PACE + (state.go?.steps ?? SURE_PACE);
  const trip = (crate: Square): number => layout.walkingSteps(hero.at, crate) + layout.walkingSteps(crate, home);
  const carrying = hero.items.includes('crate');
  const longest = Math.min(steps, carrying ? layout.walkingSteps(hero.at, home) + DETOUR : steps);
  const crates = hasRoom(hero, 'crate') ? lying(state, 'crate').filter((crate) => trip(crate) <= longest) : [];
  // Of two heroes, the one further from a crate looks for another first.
  const isMates = (crate: Square): boolean =>
    heroesOf(state, hero.seat).some(
      (mate) => hasRoom(mate, 'crate') && layout.walkingSteps(mate.at, crate) < layout.walkingSteps(hero.at, crate),
    );
  const best = leastBy(crates, (crate) => layout.walkingSteps(hero.at, crate) + (isMates(crate) ? 3 : 0));
  if (best) return { deed: 'fetch', squares: [best], prize: PRIZES.goods };
  return carrying ? { deed: 'deliver', squares: [home], prize: PRIZES.delivery } : robbery(state, hero);
}

function lastTruck(state: State, hero: Hero): Aim {
  const team = heroesOf(state, hero.seat);
  const missing = TRUCK_NEEDS.filter((item) => !team.some(({ items }) => items.includes(item)));
  if (missing.length === 0 && state.truck) {
    const aboard = team.flatMap(({ name, at, items }) => (at === state.truck || name === hero.name ? items : []));
    const prize = TRUCK_NEEDS.every((item) => aboard.includes(item)) ? PRIZES.victory : PRIZES.goods;
    return goodsOf(hero).length > 0 ? { deed: 'deliver', squares: [state.truck], prize } : robbery(state, hero);
  }
  for (const item of missing) {
    const aim: Aim = { deed: 'fetch', squares: lying(state, item), prize: PRIZES.goods };
    const [runner] = sortedBy(team, ({ at }) => stepsToAim(state, at, aim));
    if (aim.squares.length > 0 && runner?.name === hero.name) return aim;
  }
  return missing.includes('keys') ? search(state, hero) : robbery(state, hero);
}

function holdOut(state: State, hero: Hero): Aim {
  const unarmed = gunsOf(hero).length === 0 && hasRoom(hero, 'revolver');
  return unarmed ? search(state, hero) : { deed: 'patrol', squares: [] };
}

const AIMS = { 'supply-run': supplyRun, 'last-truck': lastTruck, 'hold-out': holdOut };

export function aimOf(state: State, hero: Hero): Aim {
  if (state.mission) return AIMS[state.mission](state, hero);
  return { deed: 'hunt', squares: rivalsOf(state, hero.seat).map(({ at }) => at) };
}
