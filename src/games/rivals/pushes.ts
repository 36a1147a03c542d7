import { DIRECTIONS, type Direction, directionBetween, type Square } from '../../engine/board/grid.js';
import { leastBy } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { actorOf, hasZombies, heroNamed, stepTowards, zombiesAt } from './board.js';
import { hasHero } from './shambling.js';
import type { Clash, Hero, State } from './state.js';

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

/** It stops before a wall, a hero or the edge, and on zombies. Nothing if its first step is blocked. */
export function pushTowards(state: State, direction: Direction, distance = clashOf(state).distance): Push | undefined {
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

/** By the standing order `push`. Each answer falls back on the next: zombies, back, far. */
export function standingPush(state: State, answer: string): Push {
  const pushes = openPushes(state);
  const ontoZombies = leastBy(
    pushes.filter(({ to }) => hasZombies(state, to)),
    ({ to }) => -zombiesAt(state, to).length,
  );
  const back = directionBetween(actorOf(state).at, clashOf(state).from);
  return must(
    (answer === 'zombies' ? ontoZombies : undefined) ??
      (answer === 'far' ? undefined : pushes.find(({ direction }) => direction === back)) ??
      leastBy(pushes, ({ way }) => -way.length),
  );
}
