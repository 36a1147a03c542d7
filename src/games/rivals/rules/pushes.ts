import { DIRECTIONS, type Direction, type Square } from '../../../engine/board/grid.js';
import { must } from '../../../util/result.js';
import type { Clash, Hero, State } from '../state.js';
import { actorOf, hasHero, hasZombies, heroNamed, stepTowards } from './board.js';

export interface Push {
  readonly direction: Direction;
  /** From the space of the fight to where the losers land. */
  readonly way: Square[];
  readonly to: Square;
}

export function clashOf(state: State): Clash {
  return must(state.clash, 'a fight between heroes');
}

export function losersOf(state: State): Hero[] {
  return clashOf(state).losers.map((name) => must(heroNamed(state, name)));
}

/** A push stops before a wall, a hero or the edge, and on zombies. Nothing if its first step is blocked. */
function pushTowards(state: State, direction: Direction): Push | undefined {
  const { distance } = clashOf(state);
  let to = actorOf(state).at;
  const way = [to];
  while (way.length <= distance) {
    const next = stepTowards(state, to, direction);
    if (!next || hasHero(state, next)) break;
    to = next;
    way.push(to);
    if (hasZombies(state, to)) break;
  }
  return way.length > 1 ? { direction, way, to } : undefined;
}

/** The full push in each direction that is open. */
export function openPushes(state: State): Push[] {
  return DIRECTIONS.flatMap((direction) => pushTowards(state, direction) ?? []);
}

/** The same push, of no more than so many spaces. */
export function shortened(push: Push, spaces = push.way.length): Push {
  const way = push.way.slice(0, spaces + 1);
  return { ...push, way, to: must(way.at(-1)) };
}
