import type { Square } from '../../../engine/board/grid.js';
import { stepsTo } from '../../../engine/board/ways.js';
import { unique } from '../../../util/lists.js';
import { listOf } from '../../../util/words.js';
import type { Lure, State } from '../state.js';
import { namesOf, survivorsAt } from './board.js';
import { type Doors, inSightOf, joined, waysOn } from './map.js';

interface Course {
  readonly lures: Lure[];
  /** The equally good first steps: north, east, south, west. None for zombies that stay. */
  readonly towards: Square[];
}

function noisiest(state: State, zones: readonly Square[]): Square[] {
  const noise = zones.map(
    (zone) => (state.noise.find(({ at }) => at === zone)?.count ?? 0) + survivorsAt(state, zone).length,
  );
  return zones.filter((_, index) => noise[index] === Math.max(...noise));
}

function lureAt(state: State, at: Square, seen: boolean): Lure {
  const tokens = seen ? undefined : state.noise.find((noise) => noise.at === at);
  const names = namesOf(survivorsAt(state, at));
  return { at, what: tokens?.cause ?? (names.length > 2 ? `${names.length} survivors` : listOf(names)), seen };
}

function courseTo(state: State, from: Square, zones: readonly Square[], doors: Doors, seen: boolean): Course {
  const targets = noisiest(state, zones);
  if (targets.includes(from)) return { lures: [lureAt(state, from, seen)], towards: [] };
  const fromTargets = targets.map((target) => waysOn(state.map, target, doors));
  return {
    lures: targets.map((target) => lureAt(state, target, seen)),
    towards: joined(state.map, from, doors).filter((next) =>
      fromTargets.some((ways) => stepsTo(ways, next) < stepsTo(ways, from)),
    ),
  };
}

/** Where the zombies in a zone head for, and why. */
export function courseFrom(state: State, from: Square): Course {
  const occupied = unique(state.survivors.map(({ at }) => at));
  const inSight = occupied.filter((zone) => inSightOf(state.map, from).includes(zone));
  if (inSight.length > 0) return courseTo(state, from, inSight, 'open', true);

  const noisy = unique([...occupied, ...state.noise.map(({ at }) => at)]);
  for (const doors of ['open', 'any'] as const) {
    const inReach = noisy.filter((zone) => waysOn(state.map, zone, doors).has(from));
    if (inReach.length > 0) return courseTo(state, from, inReach, doors, false);
  }
  return { lures: [], towards: [] };
}
